#pragma once

#include "core/metrics/boundary.h"
#include "ui/figures/raster/layers.h"
#include "ui/figures/raster/legend.h"

// Rendering of candidates and boundary matches, shared by all views that score them.
namespace segscope {

/// Draws `labels` over `image`, coloured like the matching regions of `reference`, which may be null. The time is
/// proportional to the thumbnail's area. Thread-safe.
QImage renderRegionThumbnail(const std::shared_ptr<const Image>& image, const LabelMap& labels,
                             const LabelMap* reference, int side);

/// Draws BoundaryPixel values over the dimmed image. Every boundary stays visible when zoomed out.
std::shared_ptr<const Layer> makeBoundaryLayer(const LabelMap& boundaries);
Legend makeBoundaryLegend();

/// Returns a uniform background for label maps without an image.
std::shared_ptr<const Image> makeBlankImage(Size size);

}  // namespace segscope
