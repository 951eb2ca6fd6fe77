#pragma once

#include "core/image/raster.h"

#include <algorithm>
#include <vector>

namespace segscope {

/// One term of φ = Σₛ hₛ ∗ aₛ: a grid of N(0, 1) coefficients, each spread by a Gaussian filter.
class ShapeScale {
public:
    /// The side of the block of coefficients that one proposal chooses its points from.
    static constexpr int windowSide = 3;

    /// A `spacing` of 0 gives one coefficient to each pixel, and no filter.
    ShapeScale(Size imageSize, int spacing, float amplitude);

    Size getGridSize() const { return gridSize_; }
    int getSpacing() const { return spacing_; }
    float getAmplitude() const { return amplitude_; }
    /// The filter is zero from this distance on.
    int getRadius() const { return radius_; }
    /// The centre of the filter's cross-section, with enough zeros on both sides to span a window.
    const float* getProfile() const { return &profile_[profile_.size() / 2]; }
    int getPixelX(int column) const { return std::min(column * spacing_ + spacing_ / 2, imageSize_.width - 1); }
    int getPixelY(int row) const { return std::min(row * spacing_ + spacing_ / 2, imageSize_.height - 1); }

    void addField(const Raster<float>& coefficients, Raster<float>& field) const;

private:
    Size imageSize_;
    int spacing_;
    Size gridSize_;
    float amplitude_;
    int radius_;
    std::vector<float> profile_;
};

/// Up to four octaves, from `maxSpacing` down.
std::vector<ShapeScale> makeShapeScales(Size imageSize, int maxSpacing);

}  // namespace segscope
