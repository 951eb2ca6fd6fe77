#include "ui/shell/project_panel.h"

#include "core/image/labels.h"
#include "core/image/resample.h"
#include "ui/figures/raster/layers.h"
#include "ui/panels/class_styles.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QScrollBar>
#include <QTimer>

namespace segscope {
namespace {

using ItemKind = ProjectPanel::ItemKind;

constexpr QSize thumbnailSize(54, 40);
constexpr int kindRole = Qt::UserRole;
/// The index into the ground truths or results; unset for headings and links.
constexpr int indexRole = Qt::UserRole + 1;

ItemKind getItemKind(const QListWidgetItem* item)
{
    return static_cast<ItemKind>(item->data(kindRole).toInt());
}

bool isEntry(const QListWidgetItem* item)
{
    return item != nullptr && item->data(indexRole).isValid();
}

std::vector<Segmentation>& getSegmentations(Scene& scene, ItemKind kind)
{
    return kind == ItemKind::GroundTruth ? scene.groundTruths : scene.results;
}

std::shared_ptr<const LabelMap> computeInputPreview(const SceneInput& input)
{
    if (!input.scores)
        return input.labels;
    const Raster<float> scores = resizeNearest(*input.scores, limitSize(input.scores->size(), 4096));
    LabelMap labels = input.kind == SceneInput::Kind::Costs ? argmin(scores) : argmax(scores);
    if (scores.channels() == 1)
        for (size_t i = 0; i < labels.pixelCount(); ++i)
            labels[i] = scores[i] > (input.kind == SceneInput::Kind::Logits ? 0 : 0.5) ? 1 : 0;
    return std::make_shared<LabelMap>(std::move(labels));
}

}  // namespace

ProjectPanel::ProjectPanel(Document& document) : document_(document)
{
    setAccessibleName(tr("Project"));
    setFrameShape(QFrame::NoFrame);
    setIconSize(thumbnailSize);
    setSpacing(2);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    QAction* rename = addAction(tr("Rename"), this, [this] { editItem(currentItem()); });
    QAction* restore = addAction(tr("Restore Its Settings"), this, &ProjectPanel::restoreSettings);
    QAction* remove = addAction(tr("Remove"), QKeySequence::Delete, this, &ProjectPanel::removeCurrentItem);
    remove->setShortcutContext(Qt::WidgetShortcut);
    const auto updateActions = [=, this] {
        const ItemKind kind = isEntry(currentItem()) ? getItemKind(currentItem()) : ItemKind::Image;
        rename->setVisible(kind == ItemKind::GroundTruth || kind == ItemKind::Result);
        restore->setVisible(kind == ItemKind::Result);
        remove->setVisible(kind != ItemKind::Image);
    };
    updateActions();
    connect(this, &QListWidget::currentItemChanged, this, updateActions);
    connect(this, &QListWidget::itemChanged, this, &ProjectPanel::onItemChanged);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(this, signal, this, [this](const QListWidgetItem* item) {
            if (!isEntry(item) && item->data(kindRole).isValid())
                Q_EMIT addRequested(getItemKind(item));
        });

    // Deferred, because an item's own signal handler may have made the edit.
    auto* rebuildTimer = new QTimer(this);
    rebuildTimer->setSingleShot(true);
    connect(rebuildTimer, &QTimer::timeout, this, &ProjectPanel::rebuildItems);
    connect(&document, &Document::changed, rebuildTimer, qOverload<>(&QTimer::start));
    connect(&document, &Document::gestureEnded, rebuildTimer, qOverload<>(&QTimer::start));
}

void ProjectPanel::rebuildItems()
{
    displayedProject_.settings = document_.getProject().settings;
    if (displayedProject_ == document_.getProject() || document_.isInGesture())
        return;
    displayedProject_ = document_.getProject();
    const Scene& scene = displayedProject_.scene;
    const int row = currentRow();
    const int scrollPosition = verticalScrollBar()->value();
    clear();
    if (!scene.image.pixels)
        return;

    addHeading(tr("Image"));
    addEntry(ItemKind::Image, 0, scene.image.name + "\n" + scene.image.pixels->size().str(), nullptr);
    addHeading(tr("Input"));
    if (scene.input.kind != SceneInput::Kind::None)
        addEntry(ItemKind::Input, 0, scene.input.name, computeInputPreview(scene.input));
    if (scene.strokes)
        addEntry(ItemKind::Strokes, 0, tr("Strokes").toStdString(), scene.strokes);
    if (scene.input.kind == SceneInput::Kind::None)
        addLink(ItemKind::Input, tr("Add scores or labels…"));
    addHeading(tr("Ground truths"));
    for (int index = 0; const Segmentation& groundTruth : scene.groundTruths) {
        QListWidgetItem* entry = addEntry(ItemKind::GroundTruth, index++, groundTruth.name, groundTruth.labels);
        const QSignalBlocker blocker(this);
        entry->setCheckState(groundTruth.enabled ? Qt::Checked : Qt::Unchecked);
    }
    addLink(ItemKind::GroundTruth, tr("Add ground truths…"));
    addHeading(tr("Results"));
    for (int index = 0; const Segmentation& result : scene.results)
        addEntry(ItemKind::Result, index++, result.name, result.labels);
    addLink(ItemKind::Result, tr("Add results…"));

    setCurrentRow(row, QItemSelectionModel::NoUpdate);
    doItemsLayout();
    verticalScrollBar()->setValue(scrollPosition);
}

void ProjectPanel::addHeading(const QString& title)
{
    auto* heading = new QListWidgetItem(title);
    heading->setFont(makeBold(font()));
    heading->setFlags(Qt::ItemIsEnabled);
    heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
    heading->setSizeHint({0, fontMetrics().height() + 8});
    addItem(heading);
}

void ProjectPanel::addLink(ItemKind kind, const QString& text)
{
    auto* link = new QListWidgetItem(text);
    // Legible in the light and the dark theme alike.
    link->setForeground(QColor(0x2f86d6));
    link->setFlags(Qt::ItemIsEnabled);
    link->setData(kindRole, static_cast<int>(kind));
    addItem(link);
}

QListWidgetItem* ProjectPanel::addEntry(ItemKind kind, int index, const std::string& name,
                                        const std::shared_ptr<const LabelMap>& labels)
{
    const QImage thumbnail = renderThumbnail(displayedProject_.scene.image.pixels,
                                             {makeLabelLayer(labels, {.colors = getClassColors(displayedProject_)})},
                                             thumbnailSize, devicePixelRatio());
    auto* entry = new QListWidgetItem(QPixmap::fromImage(thumbnail), toQString(name));
    entry->setToolTip(toPlainToolTip(toQString(name)));
    entry->setData(kindRole, static_cast<int>(kind));
    entry->setData(indexRole, index);
    if (kind == ItemKind::GroundTruth || kind == ItemKind::Result)
        entry->setFlags(entry->flags() | Qt::ItemIsEditable);
    addItem(entry);
    return entry;
}

void ProjectPanel::onItemChanged(const QListWidgetItem* item)
{
    const ItemKind kind = getItemKind(item);
    const int index = item->data(indexRole).toInt();
    const std::string name = item->text().toStdString();
    const bool isRenamed = name != getSegmentations(displayedProject_.scene, kind)[index].name;
    document_.editProject(isRenamed ? tr("Rename") : tr("Toggle Ground Truth"), [&](Project& project) {
        Segmentation& segmentation = getSegmentations(project.scene, kind).at(index);
        segmentation.name = name;
        if (kind == ItemKind::GroundTruth)
            segmentation.enabled = item->checkState() == Qt::Checked;
    });
}

void ProjectPanel::removeCurrentItem()
{
    rebuildItems();
    if (!isEntry(currentItem()))
        return;
    const ItemKind kind = getItemKind(currentItem());
    document_.editProject(tr("Remove"), [&](Project& project) {
        std::vector<Segmentation>& list = getSegmentations(project.scene, kind);
        if (kind == ItemKind::Input)
            project.scene.input = {};
        else if (kind == ItemKind::Strokes)
            project.scene.strokes.reset();
        else if (kind != ItemKind::Image)
            list.erase(list.begin() + currentItem()->data(indexRole).toInt());
    });
}

void ProjectPanel::restoreSettings()
{
    document_.applyConfiguration(
        tr("Restore Settings"),
        decodeReadableConfiguration(displayedProject_.scene.results[currentItem()->data(indexRole).toInt()].settings));
}

}  // namespace segscope
