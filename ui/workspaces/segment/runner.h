#pragma once

#include "ui/document/latest_job_worker.h"
#include "ui/workspaces/segment/frame.h"

#include <QTimer>

namespace segscope {

/// Computes the frame for the latest request. Slow requests are first previewed at a reduced size.
class SegmentRunner : public QObject {
    Q_OBJECT

public:
    explicit SegmentRunner(Engine& engine);

    void requestFrame(const Project& project, const SegmentView& view);
    void cancelJobs();

Q_SIGNALS:
    void frameReady(const segscope::SegmentFrame& frame);
    /// The full-size frame for the latest request has been delivered.
    void settled();
    /// Emitted when the displayed frame has been stale for 150 ms.
    void lagging();
    void failed(const QString& message);

private:
    Job makeFrameJob(Resolution resolution);
    void onFrameComputed(const SegmentFrame& frame, int requestId);

    Engine& engine_;
    Project project_;
    SegmentView view_;
    int requestId_ = 0;
    bool isSlow_ = false;
    QTimer lagTimer_;
    LatestJobWorker liveWorker_;
    LatestJobWorker fullSizeWorker_;
};

}  // namespace segscope
