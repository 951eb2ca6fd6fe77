#include "ui/workspaces/rank/ground_truth_page.h"

#include "core/engine/ranking.h"
#include "core/image/palette.h"
#include "core/io/write.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/pane_grid.h"
#include "ui/widgets/box_layout.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/window_services.h"
#include "ui/workspaces/rank/combo_boxes.h"

#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace segscope {
namespace {

QPixmap makeMergeIcon(const MergeSuggestion& suggestion, QSize size)
{
    QPixmap pixmap(size);
    pixmap.fill(getLabelColor(suggestion.retained));
    QPainter(&pixmap).fillRect(pixmap.rect().translated(size.width() / 2, 0),
                               QColor(getLabelColor(suggestion.absorbed)));
    return pixmap;
}

}  // namespace

GroundTruthPage::GroundTruthPage(WorkspaceContext& context, QMenu& menu)
    : context_(context), groundTruths_(makeComboBox(tr("Ground truth to edit"))), editor_(new Canvas(context.viewport)),
      disagreement_(new Canvas(context.viewport)), hint_(makeHint()), list_(new QListWidget)
{
    actions_ << menu.addAction(tr("Split Ground Truth into Com&ponents"), this, [this] {
        replaceLabels(tr("Split Ground Truth into Components"), splitIntoComponents(*getGroundTruth()->labels));
    }) << menu.addAction(tr("Save Ground Truth &As…"), this, &GroundTruthPage::saveGroundTruth);
    actions_[0]->setIconText(tr("Split into components"));
    actions_[1]->setIconText(tr("Save as…"));
    setActionToolTip(*actions_[0], tr("Assign a separate label to each connected component."));
    setActionToolTip(*actions_[1],
                     tr("Write this ground truth to a new file. The project stores your edits either way."));
    createLayout();
    updatePage();

    connect(&context.document, &Document::changed, this, &GroundTruthPage::updatePage);
    connect(groundTruths_, &QComboBox::activated, this, &GroundTruthPage::updatePage);
    connect(editor_, &Canvas::pixelClicked, this, &GroundTruthPage::pickRegion);
    connect(list_, &QListWidget::itemEntered, list_, qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            highlightRegions({suggestions_[row].retained, suggestions_[row].absorbed});
    });
    connect(&context.viewport, &Viewport::cursorMoved, this, [this] {
        if (list_->currentRow() >= 0 && context_.viewport.getCursor()) {
            list_->setCurrentRow(-1);
            highlightRegions({});
        }
    });
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(list_, signal, this, [this](const QModelIndex& index) {
            if (index.row() < std::ssize(suggestions_))
                mergeRegionPair(suggestions_[index.row()].retained, suggestions_[index.row()].absorbed);
        });
    for (const Worker* worker : {&suggestionWorker_, &disagreementWorker_})
        connect(worker, &Worker::failed, this, makeErrorHandler(this));
}

void GroundTruthPage::createLayout()
{
    editor_->setTitle(tr("Ground truth"));
    disagreement_->setTitle(tr("Ground-truth disagreement"));
    list_->setAccessibleName(tr("Suggested merges"));
    list_->setMouseTracking(true);
    list_->setIconSize(QSize(2, 1) * fontMetrics().height());
    list_->setMinimumHeight(fontMetrics().height() * 3);
    list_->setMaximumHeight(fontMetrics().height() * 7);

    groundTruths_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    groundTruths_->setMinimumContentsLength(16);
    auto* bar = new FlowLayout;
    bar->addWidget(groundTruths_);
    bar->addStretch();
    for (QAction* action : actions_)
        bar->addWidget(makeButton(*action));
    auto* panes = new PaneGrid(context_.viewport);
    panes->showPanes({editor_, disagreement_});
    makeBox<QVBoxLayout>(
        this, {bar, hint_, {panes, 1}, makeHeading(tr("Suggested merges: hover to highlight, click to merge")), list_});
}

const Segmentation* GroundTruthPage::getGroundTruth() const
{
    return groundTruths_->currentIndex() < 0
               ? nullptr
               : &context_.document.getScene().groundTruths[groundTruths_->currentIndex()];
}

void GroundTruthPage::updatePage()
{
    setEntries(*groundTruths_, context_.document.getScene().groundTruths, &Segmentation::name);
    for (QAction* action : actions_)
        setDisabledReason(*action, getGroundTruth() == nullptr ? tr("Add a ground truth first.") : QString());
    suggestionWorker_.cancelJobs();
    list_->clear();
    suggestions_.clear();
    if (!isVisible() || getGroundTruth() == nullptr)
        return;
    highlightRegions({});
    updateSuggestions();
    showDisagreement();
}

void GroundTruthPage::updateSuggestions()
{
    constexpr size_t count = 5;
    suggestionWorker_.replaceJobs(
        makeJob([image = context_.document.getScene().image.pixels, labels = getGroundTruth()->labels](
                    const RunContext&) { return suggestMerges(*image, *labels, count); },
                [this](std::vector<MergeSuggestion> suggestions) {
                    suggestions_ = std::move(suggestions);
                    for (const MergeSuggestion& suggestion : suggestions_)
                        new QListWidgetItem(makeMergeIcon(suggestion, list_->iconSize()),
                                            tr("Regions %1 and %2 differ by %L3 in Lab colour")
                                                .arg(suggestion.retained)
                                                .arg(suggestion.absorbed)
                                                .arg(suggestion.difference, 0, 'f', 1),
                                            list_);
                }));
}

void GroundTruthPage::showDisagreement()
{
    const Project& project = context_.document.getProject();
    const bool hasSeveral = getEnabledGroundTruths(project.scene.groundTruths).size() > 1;
    disagreement_->setPlaceholder(hasSeveral ? QString() : tr("This requires at least 2 enabled ground truths."));
    if (!hasSeveral)
        return disagreementWorker_.cancelJobs();
    disagreementWorker_.replaceJobs(makeJob(
        [&engine = context_.engine, project](const RunContext& run) {
            auto fractions = std::make_shared<Raster<float>>(
                computeGroundTruthDisagreement(*getGroundTruthSet(engine, project, run), run));
            return std::pair(fractions, std::ranges::max(fractions->values()));
        },
        [this](const auto& result) {
            const ColorScale scale({0, std::max(1.0, std::ceil(10.0 * result.second)) / 10},
                                   ColorScale::Colors::Inferno);
            disagreement_->setLayers({makeHeatLayer(result.first, {scale})},
                                     {.scale = scale, .caption = tr("Disputed pairs")});
        }));
}

void GroundTruthPage::highlightRegions(std::vector<Label> regions)
{
    selectedRegion_ = regions.size() == 1 ? regions.front() : noLabel;
    hint_->setText(
        selectedRegion_ == noLabel
            ? tr("Click two regions to merge them. The ground-truth file is not modified.")
            : tr("Click the region to merge into region %1, or the same region to deselect it.").arg(selectedRegion_));
    const auto colors = [regions = std::move(regions)](Label label) {
        return QColor(regions.empty() || std::ranges::contains(regions, label) ? getLabelColor(label) : 0x101010).rgb();
    };
    editor_->setLayers({makeLabelLayer(getGroundTruth()->labels, {.colors = colors, .mode = LabelMode::Fill})});
}

void GroundTruthPage::pickRegion(QPoint pixel)
{
    if (getGroundTruth() == nullptr || !getGroundTruth()->labels->size().contains(pixel.x(), pixel.y()))
        return;
    const Label region = getGroundTruth()->labels->at(pixel.x(), pixel.y());
    if (region == noLabel || region == selectedRegion_)
        highlightRegions({});
    else if (selectedRegion_ == noLabel)
        highlightRegions({region});
    else
        mergeRegionPair(selectedRegion_, region);
}

void GroundTruthPage::mergeRegionPair(Label target, Label source)
{
    replaceLabels(tr("Merge Regions"), mergeRegions(*getGroundTruth()->labels, target, source));
}

void GroundTruthPage::replaceLabels(const QString& description, LabelMap labels)
{
    if (labels == *getGroundTruth()->labels)
        return getWindowServices(this).showStatus(tr("Every region is already connected."));
    context_.document.editProject(description, [&](Project& project) {
        Segmentation& edited = project.scene.groundTruths[groundTruths_->currentIndex()];
        edited.labels = std::make_shared<LabelMap>(std::move(labels));
        // The file's boundaries would still separate the merged regions.
        edited.boundaries.reset();
    });
}

void GroundTruthPage::saveGroundTruth()
{
    exportFile(this, tr("Save Ground Truth As"), tr("%1-edited").arg(groundTruths_->currentText().section('.', 0, 0)),
               tr("Label map (*.png);;TIFF (*.tif);;NumPy array (*.npy)"),
               [labels = getGroundTruth()->labels](const std::filesystem::path& path, const RunContext&) {
                   writeLabels(path, *labels);
               });
}

}  // namespace segscope
