#pragma once

#include "core/base/random.h"
#include "core/image/contrast.h"

namespace segscope {

/// Fixed-point values with a border of `outlineKernelSize` pixels on every side.
using OutlinePlane = Raster<int16_t>;
/// One plane for each of `neighborOffsets`.
using OutlinePairPlanes = std::array<OutlinePlane, neighborOffsets.size()>;

inline constexpr int outlineKernelSize = 16;
inline constexpr int levelSetUnitsPerPixel = 64;
inline constexpr int energyUnitsPerNat = 256;
/// The prior standard deviation of a coefficient, in level-set units.
inline constexpr int coefficientSigma = 2 * levelSetUnitsPerPixel;
/// The prior is truncated here, so that the level set cannot overflow.
inline constexpr int maxCoefficient = 8 * coefficientSigma;

/// The posterior of one region's outline: ψ = ψ₀ + Σ aⱼ·h(x − xⱼ), where the region is ψ < 0. The energy is the sum of
/// `costs` over the region, and of the pair costs across its boundary.
struct OutlineLayer {
    struct Coefficient {
        int offset = 0;  ///< The index in the planes of the kernel's top-left pixel
        int value = 0;   ///< aⱼ
    };

    OutlinePlane levelSet;  ///< ψ
    OutlinePlane costs;
    std::vector<Coefficient> coefficients;
};

/// Returns h at (x, y) in Q15. It is 0 on the kernel's border, so a move changes no pair that leaves the kernel.
int16_t getOutlineKernel(int x, int y);

/// Proposes a Metropolis move of every coefficient `sweepCount` times.
void sweepOutlineLayer(OutlineLayer& layer, const OutlinePairPlanes& pairCosts, int sweepCount, Random& random);

}  // namespace segscope
