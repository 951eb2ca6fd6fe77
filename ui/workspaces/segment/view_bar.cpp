#include "ui/workspaces/segment/view_bar.h"

#include "ui/panels/class_styles.h"
#include "ui/widgets/box_layout.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/strings.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace segscope {

using Kind = SegmentView::Kind;

ViewBar::ViewBar(SegmentPanes& panes, QMenu& menu)
    : kinds_(new QComboBox), labels_(new QComboBox), displayed_(new QComboBox), compared_(new QComboBox),
      comparisonRow_(new QWidget)
{
    makeBox<QHBoxLayout>(this, {labels_, kinds_});
    addViews(menu);
    addLayouts(panes, menu);
    addComparison(menu);
    connect(&panes, &SegmentPanes::pixelClicked, this, &ViewBar::pickPixel);
}

void ViewBar::addViews(QMenu& menu)
{
    const std::pair<QString, QKeySequence> views[] = {{tr("Labels"), Qt::Key_R},
                                                      {tr("Probability"), Qt::Key_P},
                                                      {tr("Uncertainty"), Qt::Key_U},
                                                      {tr("Changed pixels"), Qt::Key_C},
                                                      {tr("Kernel weights"), Qt::Key_K}};
    for (const auto& [name, key] : views) {
        const auto kind = static_cast<Kind>(kinds_->count());
        kinds_->addItem(name);
        kindActions_.push_back(
            menu.addAction(name, key, this, [this, kind] { setKind(view_.kind == kind ? Kind::Labels : kind); }));
        kindActions_.back()->setCheckable(true);
    }
    kindActions_.front()->setChecked(true);
    kinds_->setAccessibleName(tr("View"));
    kinds_->setToolTip(tr("What the result's pane shows (R, P, U, C, K)"));
    connect(kinds_, &QComboBox::activated, this, [this](int index) { setKind(static_cast<Kind>(index)); });

    labels_->setAccessibleName(tr("Label whose probability is shown"));
    labels_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    labels_->hide();
    connect(labels_, &QComboBox::activated, this, [this](int index) {
        view_.probabilityLabel = index == 0 ? std::nullopt : std::optional(labelIds_[index - 1]);
        Q_EMIT viewChanged();
    });
}

void ViewBar::addLayouts(SegmentPanes& panes, QMenu& menu)
{
    auto* layouts = new QComboBox;
    layouts->setAccessibleName(tr("Panes"));
    layouts->setToolTip(tr("How many panes to show. Double-click one to enlarge it."));
    layouts->addItems({tr("Auto panes"), tr("One pane"), tr("Two panes"), tr("Four panes")});
    QMenu* layoutMenu = menu.addMenu(tr("Pa&nes"));
    for (int index = 0; index < layouts->count(); ++index)
        layoutMenu->addAction(layouts->itemText(index), layouts, [layouts, index] { layouts->setCurrentIndex(index); });
    connect(layouts, &QComboBox::currentIndexChanged, &panes,
            [&panes](int index) { panes.setPaneLayout(static_cast<SegmentPanes::Layout>(index)); });
    layout()->addWidget(layouts);
}

void ViewBar::addComparison(QMenu& menu)
{
    swap_ = menu.addAction(tr("Swap"), Qt::Key_F, this, &ViewBar::swapToggled);
    swap_->setCheckable(true);
    setActionToolTip(*swap_, tr("Show the compared result in the result pane"));
    displayed_->setAccessibleName(tr("Result to show"));
    compared_->setAccessibleName(tr("Result to compare with"));
    makeBox<QHBoxLayout>(comparisonRow_, {{compared_, 1}, makeButton(*swap_), {displayed_, 1}}, 4);
    for (QComboBox* comboBox : {displayed_, compared_}) {
        comboBox->setToolTip(comboBox->accessibleName());
        comboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(comboBox, &QComboBox::activated, this, [this] {
            view_.displayedPin = pins_[displayed_->currentIndex()];
            view_.comparedPin = pins_[compared_->currentIndex()];
            Q_EMIT viewChanged();
        });
    }
}

bool ViewBar::isSwapped() const
{
    return swap_->isChecked();
}

void ViewBar::setKind(Kind kind)
{
    view_.kind = kind;
    swap_->setChecked(false);
    kinds_->setCurrentIndex(static_cast<int>(kind));
    labels_->setVisible(kind == Kind::Probability);
    for (size_t index = 0; index < kindActions_.size(); ++index)
        kindActions_[index]->setChecked(static_cast<Kind>(index) == kind);
    Q_EMIT viewChanged();
}

// A second click near the same pixel restores the previous view.
void ViewBar::pickPixel(QPoint pixel)
{
    const bool isSamePixel =
        view_.kind == Kind::KernelWeights && view_.pixel && (*view_.pixel - pixel).manhattanLength() <= 2;
    if (view_.kind != Kind::KernelWeights)
        previousKind_ = view_.kind;
    view_.pixel = pixel;
    setKind(isSamePixel ? previousKind_ : Kind::KernelWeights);
}

void ViewBar::onProjectChanged(const Project& project, const Project& before)
{
    if (project.scene.image.pixels != before.scene.image.pixels)
        view_.pixel.reset();
    if (project.classes != before.classes)
        labelIds_.clear();
    // An edit switches back to the live result, so that its effect is visible.
    if (project.settings != before.settings || project.models != before.models ||
        project.scene.strokes != before.scene.strokes) {
        view_.displayedPin = nullptr;
        swap_->setChecked(false);
    }
    if (project.scene.results != before.scene.results || pins_.empty()) {
        pins_ = {nullptr};
        QStringList names;
        for (const Segmentation& pin : project.scene.results) {
            pins_.push_back(pin.labels);
            names << toQString(pin.name);
        }
        for (const auto& [comboBox, first] :
             {std::pair(displayed_, tr("Live result")), std::pair(compared_, tr("Input"))}) {
            comboBox->clear();
            comboBox->addItems(QStringList(first) + names);
        }
        comparisonRow_->setVisible(!names.isEmpty());
    }
    for (const auto& [comboBox, pin] :
         {std::pair(displayed_, &view_.displayedPin), std::pair(compared_, &view_.comparedPin)}) {
        const auto found = std::ranges::find(pins_, *pin);
        comboBox->setCurrentIndex(found == pins_.end() ? 0 : static_cast<int>(found - pins_.begin()));
        *pin = pins_[comboBox->currentIndex()];
    }
}

void ViewBar::setLabels(const Project& project, const std::vector<Label>& ids)
{
    if (std::exchange(labelIds_, ids) == ids)
        return;
    labels_->clear();
    labels_->addItem(tr("Most probable label"));
    for (const Label id : ids) {
        labels_->addItem(getClassName(project, id));
        if (id == view_.probabilityLabel)
            labels_->setCurrentIndex(labels_->count() - 1);
    }
    if (labels_->currentIndex() == 0 && std::exchange(view_.probabilityLabel, std::nullopt))
        Q_EMIT viewChanged();
}

}  // namespace segscope
