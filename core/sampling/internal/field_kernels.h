#pragma once

#include "core/sampling/model.h"

// The level-set sampler's passes over pixels.
namespace segscope {

/// For each pixel, the label with the highest field apart from the active label.
struct CompetingLabel {
    Raster<float> fieldValue;  ///< Infinite where the costs exclude the active label
    SampleMap label;
    Raster<float> gain;  ///< The competitor's cost minus the active label's
};

/// Fills `competitor` for the active `label`, and sets `labels` to the highest field among the labels not excluded.
void findCompetingLabels(const std::vector<Raster<float>>& fields, const CostPlanes& costs, int label,
                         CompetingLabel& competitor, SampleMap& labels);

/// A filtered point. Its value at pixel (x, y) is height · profile[x − this.x] · profile[y − this.y].
struct Bump {
    int x = 0;
    int y = 0;
    float height = 0;
};

/// f = h ∗ (c∘n)
struct Perturbation {
    /// The maximum number of bumps.
    static constexpr int capacity = 9;
    /// Vector loads may overrun the bumps' support by this many pixels.
    static constexpr int overrun = 16;

    std::span<const Bump> bumps;
    const float* profile = nullptr;  ///< Points at the centre; zero from `radius` out to the window's extent
    int radius = 0;

    float at(int x, int y) const
    {
        float sum = 0;
        for (const Bump& bump : bumps)
            sum += bump.height * profile[y - bump.y] * profile[x - bump.x];
        return sum;
    }
};

/// Lists the pixels at which adding `perturbation` would take `field` across `competitorValues`. Returns their number.
size_t findCrossings(const Perturbation& perturbation, const Raster<float>& field,
                     const Raster<float>& competitorValues, Buffer<uint32_t>& crossings);
void addPerturbation(const Perturbation& perturbation, Raster<float>& field);

}  // namespace segscope
