#pragma once

#include "core/filter/lattice.h"
#include "core/image/contrast.h"
#include "core/image/image.h"
#include "core/unary/unary.h"

// Unary costs from strokes: a colour density term plus the geodesic distance to each label's strokes. Regions and
// colour densities are estimated alternately.
namespace segscope {

struct StrokeOptions {
    float colorWeight = 1;
    float distanceWeight = 6;

    bool operator==(const StrokeOptions&) const = default;
};
const ParameterTable<StrokeOptions>& getStrokeParameters();

/// The data that depends only on the image, at a fixed working resolution.
struct StrokeFeatures {
    /// The channels of `texture`, which may have any size or be null, are appended to the colour channels.
    explicit StrokeFeatures(const Image& image, const Raster<float>* texture = nullptr, const RunContext& context = {});
    size_t byteCount() const { return lab.byteCount() + steps.byteCount() + colors.byteCount(); }

    Raster<float> lab;
    EdgeMap steps;   ///< The geodesic step cost between neighbours
    Lattice colors;  ///< The kernel of the colour density estimate
};

/// Returns costs at the size of `strokes`, which are hard constraints. Strokes of a single label mark the outside of a
/// bounding box, whose object gets the next label.
Unary makeUnaryFromStrokes(const StrokeFeatures& features, const LabelMap& strokes, const StrokeOptions& options,
                           const RunContext& context = {});

}  // namespace segscope
