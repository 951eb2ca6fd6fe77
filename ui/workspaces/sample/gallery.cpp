#include "ui/workspaces/sample/gallery.h"

#include "core/image/resample.h"
#include "ui/widgets/theme.h"
#include "ui/workspaces/sample/sample_panes.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace segscope {
namespace {

constexpr size_t maxSlotCount = 14;
constexpr int slotMargin = 12;

QChar getGroupLetter(size_t group)
{
    return QChar('A' + static_cast<int>(group));
}

/// Returns the bounding box of the samples' boundaries in normalised coordinates, with the image's aspect ratio.
QRectF computeCropRect(std::span<const RetainedSample> samples)
{
    QRectF outlined;
    for (const RetainedSample& sample : selectEvenlySpaced(samples, 16)) {
        const SampleMap& labels = *sample.thumbnail;
        const QSizeF pixel(1.0 / labels.width(), 1.0 / labels.height());
        for (int y = 1; y < labels.height(); ++y)
            for (int x = 1; x < labels.width(); ++x)
                if (labels.at(x, y) != labels.at(x - 1, y) || labels.at(x, y) != labels.at(x, y - 1))
                    outlined |= QRectF(QPointF((x - 1) * pixel.width(), (y - 1) * pixel.height()), 2 * pixel);
    }
    const double side =
        outlined.isEmpty() ? 1 : std::clamp(1.15 * std::max(outlined.width(), outlined.height()), 0.2, 1.0);
    const auto getOrigin = [side](double center) { return std::clamp(center - side / 2, 0.0, 1 - side); };
    return {getOrigin(outlined.center().x()), getOrigin(outlined.center().y()), side, side};
}

}  // namespace

SampleGallery::SampleGallery(Document& document) : document_(document), hint_(makeHint()), slots_(maxSlotCount)
{
    setAccessibleName(tr("Gallery of samples"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().height() * 8);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(1);
    for (int column = 0; Slot& slot : slots_) {
        slot = {makeHeading({}), new QToolButton};
        slot.caption->setIndent(3);
        slot.caption->setWordWrap(false);
        slot.caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        slot.button->setAutoRaise(true);
        slot.button->setCheckable(true);
        connect(slot.button, &QToolButton::clicked, this, [this, &slot] { selectEntry(slot.entry); });
        grid->addWidget(slot.caption, 0, column);
        grid->addWidget(slot.button, 1, column++);
    }
    grid->setColumnStretch(maxSlotCount, 1);
    grid->setRowStretch(1, 1);
    hint_->setWordWrap(false);
    hint_->setIndent(3);
    grid->addWidget(hint_, 2, 0, 1, maxSlotCount + 1);
    updateSlots();
}

void SampleGallery::setStatistics(std::shared_ptr<const SampleStatistics> statistics)
{
    statistics_ = std::move(statistics);
    entries_.clear();
    cropRect_ = statistics_ ? computeCropRect(statistics_->frame->retainedSamples) : QRectF();
    for (size_t group = 0; statistics_ && group < statistics_->alternatives.groups.size(); ++group) {
        const Alternative& alternative = statistics_->alternatives.groups[group];
        std::vector members = alternative.members;
        std::ranges::stable_partition(members, [&](size_t member) { return member == alternative.medoid; });
        for (size_t rank = 0; rank < members.size(); ++rank)
            entries_.push_back({members[rank], group, rank});
    }
    updateSlots();
}

void SampleGallery::updateSlots()
{
    for (const Slot& slot : slots_) {
        slot.caption->hide();
        slot.button->hide();
    }
    hint_->clear();
    update();
    if (!statistics_) {
        photo_.reset();
        return;
    }
    const SampleFrame& frame = *statistics_->frame;
    const auto& [groups, chainsCross] = statistics_->alternatives;
    if (const auto& image = frame.run->project.scene.image.pixels; !photo_ || photo_->getImage() != image)
        photo_.emplace(image);
    const Size size = frame.run->space.imageSize;
    const int line = fontMetrics().height();
    const QSize bounds = QSize(size.width, size.height)
                             .scaled(std::min(width() / static_cast<int>(groups.size()) - slotMargin, 7 * line),
                                     height() - 2 * line - slotMargin - 4, Qt::KeepAspectRatio)
                             .expandedTo({1, 1});
    const size_t slotCount = std::clamp<size_t>(width() / (std::max(bounds.width(), 9 * line / 2) + slotMargin),
                                                groups.size(), maxSlotCount);

    // The larger groups get the spare slots.
    auto slot = slots_.begin();
    for (size_t group = 0, first = 0; group < groups.size(); first += groups[group++].members.size()) {
        const size_t memberCount = groups[group].members.size();
        const size_t count = std::min(memberCount, (slotCount + groups.size() - 1 - group) / groups.size());
        for (size_t index = 0; index < count; ++index)
            fillSlot(*slot++, first + index * memberCount / count, bounds);
    }
    markSelection();
    hint_->setText(
        frame.isWarmingUp()  ? tr("Warm-up: these are not yet posterior samples.")
        : groups.size() == 1 ? tr("The samples differ only in detail. Click one, or press ← and →.")
        : chainsCross
            ? tr("%1 alternatives, with their fractions of the samples. Click one, or press ← and →.")
                  .arg(groups.size())
            : tr("%1 alternatives. The chains rarely switch between them, so their probabilities are unknown.")
                  .arg(groups.size()));
}

void SampleGallery::paintEvent(QPaintEvent*)
{
    std::map<size_t, QRect> groupRects;
    for (const Slot& slot : slots_)
        if (!slot.button->isHidden())
            groupRects[entries_[slot.entry].group] |= slot.caption->geometry() | slot.button->geometry();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    for (const auto& [group, groupRect] : groupRects)
        painter.drawRoundedRect(QRectF(groupRect).adjusted(0.5, 0.5, -0.5, 0.5), 4, 4);
}

void SampleGallery::fillSlot(Slot& slot, size_t entry, QSize bounds)
{
    const SampleFrame& frame = *statistics_->frame;
    const auto [sample, group, rank] = entries_[entry];
    const QSize pixels = bounds * devicePixelRatio();
    const QSize fullSize = pixels / cropRect_.width();
    const auto labels = std::make_shared<const LabelMap>(frame.run->space.convertToIds(
        resizeNearest(*frame.retainedSamples[sample].labels, {fullSize.width(), fullSize.height()})));
    QImage thumbnail =
        renderFrame(*photo_, {makeLabelLayer(labels, getSampleStyle(*frame.run, document_.getProject()))},
                    {pixels, cropRect_}, {.opacity = 0.55});
    thumbnail.setDevicePixelRatio(devicePixelRatio());

    slot.entry = entry;
    slot.caption->setText(rank == 0 ? formatGroupCaption(group) : QString());

    slot.button->setIcon(QPixmap::fromImage(thumbnail));
    slot.button->setIconSize(bounds);
    slot.button->setMinimumWidth(std::min(9 * fontMetrics().height() / 2 + slotMargin / 2, width() / 7));
    slot.button->setAccessibleName(tr("Sample %1 of alternative %2").arg(rank + 1).arg(getGroupLetter(group)));
    slot.button->setToolTip(slot.button->accessibleName());
    slot.caption->show();
    slot.button->show();
}

QString SampleGallery::formatGroupCaption(size_t group) const
{
    const auto& [groups, chainsCross] = statistics_->alternatives;
    if (groups.size() == 1)
        return tr("Samples");
    if (!chainsCross || statistics_->frame->isWarmingUp())
        return getGroupLetter(group);
    return tr("%1  %2 ± %3%")
        .arg(getGroupLetter(group))
        .arg(std::lround(100 * groups[group].fraction))
        .arg(std::ceil(100 * groups[group].standardError));
}

bool SampleGallery::isSelected(const Entry& entry) const
{
    return selection_ && statistics_->frame->retainedSamples[entry.sample].labels == selection_->sample.labels;
}

void SampleGallery::selectNext(int direction)
{
    if (entries_.empty())
        return;
    const auto current = std::ranges::find_if(entries_, [this](const Entry& entry) { return isSelected(entry); });
    selectEntry(
        current == entries_.end() ? 0 : (current - entries_.begin() + direction + entries_.size()) % entries_.size());
}

void SampleGallery::selectEntry(size_t entry)
{
    const auto [sample, group, rank] = entries_[entry];
    const RetainedSample& retainedSample = statistics_->frame->retainedSamples[sample];
    selection_ = {retainedSample, tr("%1 of %2 in alternative %3: %4")
                                      .arg(rank + 1)
                                      .arg(statistics_->alternatives.groups[group].members.size())
                                      .arg(getGroupLetter(group))
                                      .arg(describeDraw(*statistics_->frame->run, retainedSample))};
    markSelection();
    Q_EMIT selectionChanged();
}

void SampleGallery::clearSelection()
{
    selection_.reset();
    markSelection();
}

void SampleGallery::markSelection()
{
    for (const Slot& slot : slots_)
        slot.button->setChecked(!slot.button->isHidden() && isSelected(entries_[slot.entry]));
}

}  // namespace segscope
