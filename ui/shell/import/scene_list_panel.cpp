#include "ui/shell/import/scene_list_panel.h"

#include "core/project/loading.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QScopedValueRollback>
#include <QStringListModel>

namespace segscope {
namespace {

bool haveSameImages(const SceneList& first, const SceneList& second)
{
    return std::ranges::equal(first, second, [](const auto& one, const auto& other) {
        return one == other || one->image.source.path == other->image.source.path;
    });
}

}  // namespace

SceneListPanel::SceneListPanel(Document& document)
    : document_(document), heading_(makeHeading({})), list_(new QListView), names_(new QStringListModel(this))
{
    list_->setAccessibleName(tr("Images of the project"));
    list_->setToolTip(tr("PageUp and PageDown step through the images. Each keeps its strokes and pinned results."));
    list_->setModel(names_);
    list_->setUniformItemSizes(true);
    list_->setEditTriggers(QListView::NoEditTriggers);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFixedHeight(7 * fontMetrics().height());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 8, 4, 0);
    layout->addWidget(heading_);
    layout->addWidget(list_);
    hide();

    connect(&document, &Document::changed, this, &SceneListPanel::onProjectChanged);
    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (!isUpdating_ && index.isValid())
            Q_EMIT sceneSelected(index.row());
    });
}

void SceneListPanel::moveSelection(int offset)
{
    if (const QModelIndex next = names_->index(list_->currentIndex().row() + offset); next.isValid())
        list_->setCurrentIndex(next);
}

void SceneListPanel::onProjectChanged(const Project& before)
{
    const Project& project = document_.getProject();
    if (project.scenes == before.scenes && project.sceneIndex == before.sceneIndex)
        return;
    const QScopedValueRollback updateGuard(isUpdating_, true);
    setVisible(project.scenes != nullptr);
    if (!project.scenes || !before.scenes || !haveSameImages(*project.scenes, *before.scenes)) {
        QStringList names;
        for (int sceneIndex = 0; project.scenes && sceneIndex < getSceneCount(project); ++sceneIndex)
            names << toQString(getScene(project, sceneIndex).image.source.path.stem());
        names_->setStringList(names);
    }
    heading_->setText(tr("Image %L1 of %L2").arg(project.sceneIndex + 1).arg(getSceneCount(project)));
    list_->setCurrentIndex(names_->index(project.sceneIndex));
}

}  // namespace segscope
