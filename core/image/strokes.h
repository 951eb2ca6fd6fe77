#pragma once

#include "core/image/raster.h"

namespace segscope {

/// In pixels; the centre of the first pixel is (0.5, 0.5).
struct Point {
    double x = 0;
    double y = 0;
};

/// Assigns `label` to the pixels that a round brush covers along the segment from `from` to `to`.
void paintStroke(LabelMap& strokes, Point from, Point to, double diameter, Label label);

/// Assigns `label` to the unlabelled pixels outside the box with these opposite corners.
void paintOutsideBox(LabelMap& strokes, Point corner, Point opposite, Label label);
/// Whether the strokes cover one full image border and leave some pixels unlabelled, as `paintOutsideBox` does.
bool isBoxAnnotation(const LabelMap& strokes);
/// Downsamples to `size` without losing single-pixel strokes.
LabelMap reduceStrokes(const LabelMap& strokes, Size size);

}  // namespace segscope
