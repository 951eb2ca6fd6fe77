#include "ui/shell/status_bar.h"

#include "ui/widgets/theme.h"

#include <QLabel>
#include <QLocale>
#include <QProgressBar>
#include <QToolButton>

#include <cmath>

namespace segscope {
namespace {

constexpr int progressSteps = 1000;

QLabel* makeField()
{
    QLabel* label = makeLabel();
    label->setWordWrap(false);
    label->setContentsMargins(6, 0, 6, 0);
    return label;
}

QString formatStoredValues(const Image& image, QPoint pixel)
{
    constexpr int maxChannelCount = 4;
    QStringList values;
    for (int channel = 0; channel < std::min(image.channels(), maxChannelCount); ++channel) {
        const double stored = image.scale.offset + image.scale.step * image.at(pixel.x(), pixel.y(), channel);
        values << (image.scale.floatingPoint ? QLocale().toString(stored, 'g', 4)
                                             : QString::number(std::llround(stored)));
    }
    return values.join(' ') + (image.channels() > maxChannelCount ? QStringLiteral(" …") : QString());
}

JobQueue& getDisplayedQueue(WorkspaceContext& context)
{
    return context.exportQueue.isRunning() ? context.exportQueue : context.batchQueue;
}

}  // namespace

StatusBar::StatusBar(WorkspaceContext& context)
    : context_(context), pixel_(makeField()), status_(makeField()), activity_(makeField()), progress_(new QProgressBar),
      cancel_(new QToolButton)
{
    setSizeGripEnabled(false);
    setFixedHeight(fontMetrics().height() + 12);
    // Ignore the size hint, so that a text change does not trigger a window relayout.
    pixel_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    status_->setForegroundRole(QPalette::PlaceholderText);
    progress_->setFixedWidth(140);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress"));
    cancel_->setText(tr("Cancel"));
    addWidget(pixel_, 1);
    for (QWidget* field : std::initializer_list<QWidget*>{status_, activity_, progress_, cancel_})
        addPermanentWidget(field);

    connect(&context.viewport, &Viewport::cursorMoved, this, &StatusBar::showPixel);
    for (const JobQueue* queue : {&context.batchQueue, &context.exportQueue}) {
        connect(queue, &Worker::runningChanged, this, &StatusBar::showJobProgress);
        connect(queue, &JobQueue::progressChanged, this, &StatusBar::showJobProgress);
    }
    connect(cancel_, &QToolButton::clicked, this, [this] { getDisplayedQueue(context_).cancelRunningJob(); });
    showJobProgress();
}

void StatusBar::setWorkspace(Workspace* workspace)
{
    if (workspace == workspace_)
        return;
    if (workspace_)
        workspace_->disconnect(status_);
    status_->clear();
    workspace_ = workspace;
    if (workspace_)
        connect(workspace_, &Workspace::statusChanged, status_, &QLabel::setText);
}

void StatusBar::showPixel()
{
    const auto cursor = context_.viewport.getCursor();
    if (!cursor) {
        pixel_->clear();
        return;
    }
    const QPoint pixel = toPixel(*cursor);
    pixel_->setText(tr("x %1, y %2     value %3     %4")
                        .arg(pixel.x())
                        .arg(pixel.y())
                        .arg(formatStoredValues(*context_.viewport.getPhoto()->getImage(), pixel),
                             workspace_ ? workspace_->describePixel(pixel) : QString()));
}

void StatusBar::showJobProgress()
{
    const JobQueue& queue = getDisplayedQueue(context_);
    for (QWidget* field : std::initializer_list<QWidget*>{activity_, progress_, cancel_})
        field->setVisible(queue.isRunning());
    const auto seconds = queue.estimateRemainingSeconds();
    activity_->setText(!seconds ? queue.getActivity()
                       : *seconds < 100
                           ? tr("%1, %2 s left").arg(queue.getActivity()).arg(std::ceil(*seconds))
                           : tr("%1, %2 min left").arg(queue.getActivity()).arg(std::round(*seconds / 60)));
    progress_->setMaximum(queue.getProgress() ? progressSteps : 0);
    progress_->setValue(static_cast<int>(queue.getProgress().value_or(0) * progressSteps));
}

}  // namespace segscope
