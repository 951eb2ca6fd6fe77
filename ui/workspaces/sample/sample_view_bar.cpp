#include "ui/workspaces/sample/sample_view_bar.h"

#include "core/image/palette.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/workspaces/sample/sample_panes.h"

#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace segscope {

using Kind = SampleView::Kind;

SampleViewBar::SampleViewBar(SamplePlayer& player, QMenu& menu) : player_(player), labels_(new QComboBox)
{
    auto* row = new FlowLayout(this, 1);
    addView(menu, tr("Sample"), Qt::Key_R, tr("One segmentation at a time"));
    addView(menu, tr("Outlines"), Qt::Key_O, tr("The outlines of many samples, coloured by chain"));
    addView(menu, tr("Boundaries"), Qt::Key_G, tr("The posterior probability of a boundary at each pixel"));
    addView(menu, tr("Contours"), Qt::Key_C, tr("Where a label's probability is 5, 50 and 95%"));
    addView(menu, tr("Probability"), Qt::Key_P, tr("The marginal probability of a label at each pixel"));
    addView(menu, tr("Entropy"), Qt::Key_U, tr("The entropy of each pixel's marginal distribution"));
    addView(menu, tr("Same region"), Qt::Key_K,
            tr("The probability that each pixel has the same label as the clicked pixel"));
    addView(menu, tr("Consensus"), Qt::Key_M, tr("Each pixel's most frequent label"));
    addView(menu, tr("Level Set φ"), Qt::Key_F, tr("The field whose zero crossing is a label's outline"));
    kinds_.back()->setIconText(QStringLiteral("φ"));
    kinds_.front()->setChecked(true);
    menu.addAction(tr("Follow the Next Chain"), Qt::Key_N, this,
                   [this] { editView([](SampleView& view) { ++view.chain; }); });
    menu.addAction(tr("Unmark the Pixel"), this, [this] { editView([](SampleView& view) { view.pixel.reset(); }); });

    labels_->setAccessibleName(tr("Label shown"));
    labels_->setToolTip(tr("The displayed label. You can also click it in the image."));
    labels_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    labels_->setMinimumContentsLength(6);
    labels_->hide();
    connect(labels_, &QComboBox::activated, this,
            [this](int label) { editView([label](SampleView& view) { view.label = label; }); });
    row->addStretch();
    row->addWidget(labels_);
}

void SampleViewBar::addView(QMenu& menu, const QString& name, const QKeySequence& key, const QString& toolTip)
{
    const auto kind = static_cast<Kind>(kinds_.size());
    QAction* action = kinds_.emplace_back(menu.addAction(name, key, this, [this, kind] { setKind(kind); }));
    action->setCheckable(true);
    setActionToolTip(*action, toolTip);
    QToolButton* button = makeButton(*action);
    button->setAutoRaise(true);
    layout()->addWidget(button);
}

void SampleViewBar::editView(const std::function<void(SampleView&)>& edit)
{
    SampleView view = player_.getView();
    edit(view);
    player_.setView(view);
}

void SampleViewBar::setKind(Kind kind)
{
    for (size_t index = 0; index < kinds_.size(); ++index)
        kinds_[index]->setChecked(index == static_cast<size_t>(kind));
    editView([kind](SampleView& view) { view.kind = kind; });
}

void SampleViewBar::pickPixel(QPoint pixel)
{
    const std::shared_ptr frame = player_.getFrame();
    if (!frame)
        return;
    const auto [x, y] = frame->run->space.mapToSample(frame->current.labels->size(), pixel.x(), pixel.y());
    const std::vector fractions = computeLabelFractions(frame->retainedSamples, x, y);
    editView([&](SampleView& view) {
        view.pixel = view.pixel == pixel ? std::nullopt : std::optional(pixel);
        view.label = static_cast<int>(std::ranges::max_element(fractions) - fractions.begin());
    });
}

void SampleViewBar::showFrame(const SampleFrame& frame, const Project& project)
{
    const RunMetadata& run = *frame.run;
    const bool hasLevelSet = run.sampler->hasLevelSets;
    setDisabledReason(*kinds_.back(),
                      hasLevelSet ? QString() : tr("Only the one-stage level-set sampler has a field φ."));
    if (!hasLevelSet && player_.getView().kind == Kind::LevelSet)
        setKind(Kind::Sample);

    const Kind kind = frame.view.kind;
    labels_->setVisible(kind == Kind::Contours || kind == Kind::Probability || kind == Kind::LevelSet);
    if (labels_->isHidden() || QApplication::activePopupWidget() != nullptr)
        return;
    const LabelColors colors = getSampleStyle(run, project).colors;
    QPixmap swatch(12, 12);
    labels_->setMaxCount(run.plan.labelCount);
    for (int label = 0; label < run.plan.labelCount; ++label) {
        if (label == labels_->count())
            labels_->addItem({});
        swatch.fill(colors ? colors(run.space.ids[label]) : getLabelColor(label));
        labels_->setItemIcon(label, swatch);
        labels_->setItemText(label, getSampledLabelName(run, project, label));
    }
    labels_->setCurrentIndex(*frame.view.label);
}

}  // namespace segscope
