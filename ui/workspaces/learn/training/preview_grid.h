#pragma once

#include "core/workflows/training/training.h"
#include "ui/document/document.h"

#include <QWidget>

namespace segscope {

/// Shows titled previews of any size, in the grid that maximises their area.
class PreviewGrid : public QWidget {
    Q_OBJECT

public:
    explicit PreviewGrid(const Document& document);

    void setPreviews(std::vector<TrainingReport::Preview> previews);
    const std::vector<TrainingReport::Preview>& getPreviews() const { return previews_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSize getCellSize(int columns) const;
    QSize getFittedSize(const TrainingReport::Preview& preview, int columns) const;
    int findBestColumnCount() const;

    const Document& document_;
    std::vector<TrainingReport::Preview> previews_;
};

}  // namespace segscope
