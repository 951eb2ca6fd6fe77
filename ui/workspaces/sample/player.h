#pragma once

#include "ui/document/latest_job_worker.h"
#include "ui/workspaces/sample/session.h"

namespace segscope {

/// Plays, pauses and steps a sampling run. By default a run stops at the command line's draw count, so that a reopened
/// project shows identical samples.
class SamplePlayer : public QObject {
    Q_OBJECT

public:
    explicit SamplePlayer(Engine& engine) : engine_(engine)
    {
        connect(&worker_, &Worker::failed, this, &SamplePlayer::onFailed);
    }

    /// The frame in progress is still delivered unless the image has changed, so that a drag shows intermediate
    /// results.
    void restartRun(const Project& project);
    void play();
    void pause();
    void stepOnce();
    bool isPlaying() const { return advance_ != Advance::None; }
    /// Suspends the run while the workspace is hidden.
    void setSuspended(bool suspended);

    const SampleView& getView() const { return request_.view; }
    void setView(const SampleView& view);

    /// Returns null before the first frame.
    const std::shared_ptr<const SampleFrame>& getFrame() const { return frame_; }
    /// Returns whether the frame was computed for a previous model.
    bool isStale() const { return isStale_; }
    /// Calls `callback` with the next frame that has a summary.
    void requestSummary(std::function<void(const SampleFrame&)> callback);

Q_SIGNALS:
    void frameChanged();
    void playingChanged();
    void failed(const QString& message);

private:
    using Advance = SamplingRequest::Advance;

    void setAdvance(Advance advance);
    void requestFrame();
    void sendRequest();
    void onFrameReady(SampleFrame frame);
    void onFailed(const QString& message);

    Engine& engine_;
    std::shared_ptr<const Image> image_;
    std::shared_ptr<SampleSession> session_;  ///< Null while there is no run
    SamplingRequest request_;
    Advance advance_ = Advance::None;
    int requestedSteps_ = 0;
    std::vector<std::function<void(const SampleFrame&)>> summaryCallbacks_;
    std::shared_ptr<const SampleFrame> frame_;
    bool isFrameRequested_ = false;
    bool isWaiting_ = false;
    bool isSuspended_ = false;
    bool isStale_ = false;
    LatestJobWorker worker_{Priority::Background};
};

}  // namespace segscope
