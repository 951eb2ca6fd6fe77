#include "ui/workspaces/segment/runner.h"

namespace segscope {
namespace {

using namespace std::chrono_literals;

constexpr double slowSeconds = 0.15;

}  // namespace

SegmentRunner::SegmentRunner(Engine& engine) : engine_(engine)
{
    lagTimer_.setSingleShot(true);
    lagTimer_.setInterval(150ms);
    connect(&lagTimer_, &QTimer::timeout, this, &SegmentRunner::lagging);
    for (LatestJobWorker* worker : {&liveWorker_, &fullSizeWorker_}) {
        connect(worker, &Worker::failed, this, [this, worker](const QString& message) {
            lagTimer_.stop();
            if (!worker->hasPendingJob())
                Q_EMIT failed(message);
        });
    }
}

void SegmentRunner::requestFrame(const Project& project, const SegmentView& view)
{
    const Scene& scene = project.scene;
    const bool isSameInput = scene.image.pixels == project_.scene.image.pixels && scene.input == project_.scene.input;
    if (!isSameInput) {
        cancelJobs();
        isSlow_ = false;
    }
    // The result is cached, so another view of it needs no preview.
    const bool isSameRun = isSameInput && project.settings == project_.settings && project.models == project_.models &&
                           scene.strokes == project_.scene.strokes && view.steps == view_.steps &&
                           !liveWorker_.isRunning() && !fullSizeWorker_.isRunning();
    project_ = project;
    view_ = view;
    ++requestId_;
    fullSizeWorker_.cancelJobs();
    if (!lagTimer_.isActive())
        lagTimer_.start();
    if (!isSlow_ && !needsPreview(scene))
        liveWorker_.submitJob(makeFrameJob(Resolution::Full));
    else if (isSameRun)
        fullSizeWorker_.submitJob(makeFrameJob(Resolution::Full));
    else
        liveWorker_.submitJob(makeFrameJob(Resolution::Preview));
}

void SegmentRunner::cancelJobs()
{
    liveWorker_.cancelJobs();
    fullSizeWorker_.cancelJobs();
    lagTimer_.stop();
    project_ = {};
}

Job SegmentRunner::makeFrameJob(Resolution resolution)
{
    return makeJob([&engine = engine_, project = project_, view = view_, resolution](
                       const RunContext& context) { return computeFrame(engine, project, view, resolution, context); },
                   [this, serial = requestId_](const SegmentFrame& frame) { onFrameComputed(frame, serial); });
}

void SegmentRunner::onFrameComputed(const SegmentFrame& frame, int requestId)
{
    const bool isLatest = requestId == requestId_;
    isLatest ? lagTimer_.stop() : lagTimer_.start();
    if (!frame.isPreview && frame.seconds > 1e-3)
        isSlow_ = frame.seconds > slowSeconds;
    Q_EMIT frameReady(frame);
    if (isLatest && frame.isPreview)
        fullSizeWorker_.submitJob(debounceJob(makeFrameJob(Resolution::Full)));
    else if (isLatest)
        Q_EMIT settled();
}

}  // namespace segscope
