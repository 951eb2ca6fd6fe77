#include "core/metrics/pair_prior.h"

#include <cmath>

namespace segscope {

std::vector<PairFactors> computePairFactors(std::span<const int32_t> areas, const PairPrior& prior)
{
    std::vector<PairFactors> factors(areas.size());
    long double earlierFirst = 0;
    long double earlierSecond = 0;
    long double total = 0;
    for (size_t region = 0; region < areas.size(); ++region) {
        const double area = areas[region];
        if (area == 0)
            continue;
        const double first = std::pow(area, prior.firstPower);
        const double second = std::pow(area, prior.secondPower);
        total += (first * earlierSecond + second * earlierFirst) / 2;
        earlierFirst += first;
        earlierSecond += second;
        factors[region] = {first / area / 2, second / area};
        if (area > 1) {
            const double within = prior.withinRegion * first * second *
                                  std::pow((area - 1) / (2 * area), prior.firstPower * prior.secondPower);
            total += within;
            factors[region].within = within / (area * (area - 1) / 2);
        }
    }
    for (PairFactors& region : factors) {
        region.first /= static_cast<double>(total);
        region.within /= static_cast<double>(total);
    }
    return factors;
}

}  // namespace segscope
