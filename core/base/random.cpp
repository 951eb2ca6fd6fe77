#include "core/base/random.h"

#include <cmath>

namespace segscope {
namespace {

uint64_t advanceSplitMix(uint64_t& state)
{
    uint64_t mixed = state += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
}

}  // namespace

Random::Random(uint64_t seed, uint64_t stream)
{
    uint64_t state = advanceSplitMix(seed) + stream;
    state = advanceSplitMix(state);
    for (uint64_t& word : state_)
        word = advanceSplitMix(state);
}

// Marsaglia's polar method.
double Random::drawNormal()
{
    while (true) {
        const double x = drawUniform(-1, 1);
        const double y = drawUniform(-1, 1);
        const double radiusSquared = x * x + y * y;
        if (radiusSquared > 0 && radiusSquared < 1)
            return x * std::sqrt(-2 * std::log(radiusSquared) / radiusSquared);
    }
}

// Marsaglia and Tsang's method.
double Random::drawGamma(double shape)
{
    if (shape < 1) {
        const double boosted = drawGamma(shape + 1);
        return boosted * std::pow(1 - drawUniform(), 1 / shape);
    }
    const double offset = shape - 1.0 / 3;
    const double scale = 1 / std::sqrt(9 * offset);
    while (true) {
        const double x = drawNormal();
        const double root = 1 + scale * x;
        const double cube = root * root * root;
        if (cube > 0 && std::log(1 - drawUniform()) < x * x / 2 + offset * (1 - cube + std::log(cube)))
            return offset * cube;
    }
}

}  // namespace segscope
