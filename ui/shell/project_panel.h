#pragma once

#include "ui/document/document.h"

#include <QListWidget>

namespace segscope {

/// Lists the scene's image, input, ground truths and pinned results, which can be enabled, renamed and removed.
class ProjectPanel : public QListWidget {
    Q_OBJECT

public:
    enum class ItemKind { Image, Input, Strokes, GroundTruth, Result };

    explicit ProjectPanel(Document& document);

Q_SIGNALS:
    /// Emitted when the "Add…" link for `kind` is clicked.
    void addRequested(segscope::ProjectPanel::ItemKind kind);

private:
    void rebuildItems();
    void addHeading(const QString& title);
    void addLink(ItemKind kind, const QString& text);
    QListWidgetItem* addEntry(ItemKind kind, int index, const std::string& name,
                              const std::shared_ptr<const LabelMap>& labels);
    void onItemChanged(const QListWidgetItem* item);
    void removeCurrentItem();
    void restoreSettings();

    Document& document_;
    Project displayedProject_;
};

}  // namespace segscope
