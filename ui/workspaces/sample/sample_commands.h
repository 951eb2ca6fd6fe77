#pragma once

#include "ui/panels/workspace.h"
#include "ui/workspaces/sample/gallery.h"
#include "ui/workspaces/sample/player.h"

namespace segscope {

/// The toolbar for playback, the brush, pinning and export. Adds its actions to `menu`.
class SampleCommandBar : public QWidget {
    Q_OBJECT

public:
    SampleCommandBar(WorkspaceContext& context, SamplePlayer& player, SampleGallery& gallery, QMenu& menu);

Q_SIGNALS:
    void stepped();

private:
    QAction* addCommand(QMenu& menu, const QString& name, const QKeySequence& key, const QString& toolTip,
                        const std::function<void()>& run);
    void updateActions();
    void pinSample();
    void pinConsensus();
    void pinLabels(const QString& description, const SampleMap& labels, const SampleFrame& frame);
    void exportAll();

    WorkspaceContext& context_;
    SamplePlayer& player_;
    SampleGallery& gallery_;
    QAction* play_ = nullptr;
    QAction* step_ = nullptr;
    std::vector<QAction*> resultCommands_;
};

}  // namespace segscope
