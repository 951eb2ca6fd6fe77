#include "core/sampling/shape_prior.h"

#include "core/base/numbers.h"
#include "core/sampling/internal/field_kernels.h"

#include <cmath>

namespace segscope {

ShapeScale::ShapeScale(Size imageSize, int spacing, float amplitude)
    : imageSize_(imageSize), spacing_(std::max(spacing, 1)),
      gridSize_{divideRoundingUp(imageSize.width, spacing_), divideRoundingUp(imageSize.height, spacing_)},
      amplitude_(amplitude), radius_(std::max(2 * spacing, 1)),
      profile_(2 * (radius_ + windowSide * spacing_ + Perturbation::overrun) + 1)
{
    const auto gaussian = [&](int distance) { return std::exp(-0.5 * std::pow(distance / (0.7 * spacing_), 2)); };
    // Offset to reach zero at `radius_`: a discontinuity there would produce straight boundary segments.
    for (int distance = 1 - radius_; distance < radius_; ++distance)
        profile_[profile_.size() / 2 + distance] =
            static_cast<float>((gaussian(distance) - gaussian(radius_)) / (1 - gaussian(radius_)));
}

void ShapeScale::addField(const Raster<float>& coefficients, Raster<float>& field) const
{
    for (int row = 0; row < gridSize_.height; ++row) {
        for (int column = 0; column < gridSize_.width; ++column) {
            const Bump bump{getPixelX(column), getPixelY(row), amplitude_ * coefficients.at(column, row)};
            addPerturbation({{&bump, 1}, getProfile(), radius_}, field);
        }
    }
}

std::vector<ShapeScale> makeShapeScales(Size imageSize, int maxSpacing)
{
    constexpr size_t octaveCount = 4;
    std::vector<ShapeScale> scales{{imageSize, maxSpacing, 1}};
    for (int spacing = maxSpacing / 2; spacing >= 2 && scales.size() < octaveCount; spacing /= 2)
        scales.emplace_back(imageSize, spacing,
                            std::pow(static_cast<float>(spacing) / static_cast<float>(maxSpacing), 0.75F));
    return scales;
}

}  // namespace segscope
