#pragma once

#include "ui/workspaces/sample/sample_panes.h"
#include "ui/workspaces/sample/sample_statistics.h"

class QLabel;
class QToolButton;

namespace segscope {

/// A row of sample thumbnails, grouped into alternatives with each group's medoid first.
class SampleGallery : public QWidget {
    Q_OBJECT

public:
    explicit SampleGallery(Document& document);

    /// A null `statistics` clears the gallery.
    void setStatistics(std::shared_ptr<const SampleStatistics> statistics);
    const std::optional<SelectedSample>& getSelection() const { return selection_; }
    /// Cycles through all retained samples in group order. `direction` is ±1.
    void selectNext(int direction);
    void clearSelection();

Q_SIGNALS:
    void selectionChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { updateSlots(); }

private:
    struct Entry {
        size_t sample = 0;
        size_t group = 0;
        size_t rank = 0;  ///< Within its group
    };
    struct Slot {
        QLabel* caption = nullptr;
        QToolButton* button = nullptr;
        size_t entry = 0;
    };

    void updateSlots();
    void fillSlot(Slot& slot, size_t entry, QSize bounds);
    QString formatGroupCaption(size_t group) const;
    void selectEntry(size_t entry);
    void markSelection();
    bool isSelected(const Entry& entry) const;

    Document& document_;
    QLabel* hint_;
    std::vector<Slot> slots_;
    std::shared_ptr<const SampleStatistics> statistics_;
    std::vector<Entry> entries_;
    QRectF cropRect_;  ///< The thumbnails' region, in normalised image coordinates
    std::optional<SelectedSample> selection_;
    std::optional<DisplayImage> photo_;  ///< Retained, because it caches its last resampling
};

}  // namespace segscope
