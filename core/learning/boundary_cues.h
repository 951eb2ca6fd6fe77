#pragma once

#include "core/features/network.h"

namespace segscope {

/// Per-pixel features for boundary detection: the contrast of lightness, colour, their distributions and texture at
/// five scales, normal and tangential to the local edge, and the edge strength relative to its neighbours.
class BoundaryCues {
public:
    /// Adds the contrast of the features of `network`, unless it is null.
    BoundaryCues(const Image& image, const FeatureNetwork* network, const RunContext& context = {});

    static int getCueCount(bool hasNetwork);
    int getCount() const { return count_; }
    Size getSize() const { return guide_.size(); }
    /// Writes `getCount()` values of about unit magnitude to `cues`.
    void computeCues(int x, int y, float* cues) const;

private:
    int count_;

    std::vector<Raster<float>> tensors_;  ///< Structure tensors (xx, xy, yy) by channel group and octave
    Raster<float> guide_;                 ///< The tensor that defines the edge orientation
    Raster<float> strength_;              ///< The contrast at the finest scales
    Raster<float> localContext_;          ///< The Lab colour, and `strength_` blurred at two scales
};

}  // namespace segscope
