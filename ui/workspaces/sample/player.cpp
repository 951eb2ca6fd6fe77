#include "ui/workspaces/sample/player.h"

#include <utility>

namespace segscope {

void SamplePlayer::restartRun(const Project& project)
{
    if (std::exchange(image_, project.scene.image.pixels) != image_) {
        worker_.cancelJobs();
        isWaiting_ = false;
        session_ = nullptr;
        frame_ = nullptr;
        request_.view = {request_.view.kind};
    }
    summaryCallbacks_.clear();
    requestedSteps_ = 0;
    isStale_ = true;
    if (image_) {
        session_ = session_ ? session_ : std::make_shared<SampleSession>(engine_);
        request_.restartProject = project;
        setAdvance(advance_ == Advance::Run ? Advance::Run : Advance::RunToDefaultEnd);
    }
    Q_EMIT frameChanged();
}

void SamplePlayer::play()
{
    setAdvance(Advance::Run);
}

void SamplePlayer::pause()
{
    setAdvance(Advance::None);
}

void SamplePlayer::stepOnce()
{
    constexpr int maxQueuedSteps = 2;
    requestedSteps_ = std::min(requestedSteps_ + 1, maxQueuedSteps);
    pause();
}

void SamplePlayer::setSuspended(bool suspended)
{
    isSuspended_ = suspended;
    sendRequest();
}

void SamplePlayer::setView(const SampleView& view)
{
    request_.view = view;
    requestFrame();
}

void SamplePlayer::requestSummary(std::function<void(const SampleFrame&)> callback)
{
    summaryCallbacks_.push_back(std::move(callback));
    requestFrame();
}

void SamplePlayer::setAdvance(Advance advance)
{
    advance_ = session_ ? advance : Advance::None;
    Q_EMIT playingChanged();
    requestFrame();
}

void SamplePlayer::requestFrame()
{
    isFrameRequested_ = true;
    sendRequest();
}

void SamplePlayer::sendRequest()
{
    if (!session_ || isWaiting_ || isSuspended_ || !(isFrameRequested_ || isPlaying() || requestedSteps_ > 0))
        return;
    request_.advance = requestedSteps_ > 0 ? Advance::Step : advance_;
    request_.needsSummary = !summaryCallbacks_.empty();
    requestedSteps_ = std::max(0, requestedSteps_ - 1);
    isFrameRequested_ = false;
    isWaiting_ = true;
    worker_.replaceJobs(makeJob([session = session_, orders = request_](
                                    const RunContext& context) { return session->executeRequest(orders, context); },
                                [this](SampleFrame frame) { onFrameReady(std::move(frame)); }));
    request_.restartProject.reset();
}

void SamplePlayer::onFrameReady(SampleFrame frame)
{
    isWaiting_ = false;
    isStale_ = request_.restartProject.has_value();
    frame_ = std::make_shared<const SampleFrame>(std::move(frame));
    if (advance_ == Advance::RunToDefaultEnd && !isStale_ && frame_->isFinished) {
        advance_ = Advance::None;
        Q_EMIT playingChanged();
    }
    const auto callbacks = frame_->summary ? std::exchange(summaryCallbacks_, {}) : decltype(summaryCallbacks_)();
    sendRequest();
    Q_EMIT frameChanged();
    for (const auto& callback : callbacks)
        callback(*frame_);
}

void SamplePlayer::onFailed(const QString& message)
{
    isWaiting_ = false;
    if (request_.restartProject)
        return sendRequest();
    session_ = nullptr;
    frame_ = nullptr;
    pause();
    Q_EMIT frameChanged();
    Q_EMIT failed(message);
}

}  // namespace segscope
