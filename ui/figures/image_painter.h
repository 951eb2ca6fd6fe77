#pragma once

#include "core/reports/figure.h"
#include "ui/figures/raster/layers.h"

#include <QPainter>

namespace segscope {

/// Paints `diagram` at the top center of `area`, as large as fits. `textColor` is the default color of its marks.
void paintDiagram(QPainter& painter, const QRectF& area, const DiagramFigure& diagram, const QColor& textColor);

/// Returns the overlays of `figure`, including its marks.
Layers makeLayers(const ImageFigure& figure);
/// Paints `figure` at the top center of `area`, as large as fits. Its marks stay vectors in SVG and PDF.
void paintImageFigure(QPainter& painter, const QRectF& area, const ImageFigure& figure);

}  // namespace segscope
