#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QLabel;
class QListView;
class QStringListModel;

namespace segscope {

/// Lists the scenes of a multi-image project. Hidden for a single image.
class SceneListPanel : public QWidget {
    Q_OBJECT

public:
    explicit SceneListPanel(Document& document);

    /// `offset` is relative to the selected scene, which differs from the open one after a read error.
    void moveSelection(int offset);

Q_SIGNALS:
    void sceneSelected(int sceneIndex);

private:
    void onProjectChanged(const Project& before);

    Document& document_;
    QLabel* heading_;
    QListView* list_;
    QStringListModel* names_;
    bool isUpdating_ = false;
};

}  // namespace segscope
