#include "core/lessons/internal/tiny_posterior.h"

#include "core/base/parallel.h"

#include <cmath>

namespace segscope {

std::vector<double> TinyDistribution::computeMarginals() const
{
    std::vector<double> sums(size.area());
    for (size_t labeling = 0; labeling < probabilities.size(); ++labeling)
        for (size_t pixel = 0; pixel < sums.size(); ++pixel)
            sums[pixel] += static_cast<double>(labeling >> pixel & 1) * probabilities[labeling];
    return sums;
}

std::vector<Point> TinyDistribution::computeAreaDistribution() const
{
    std::vector<Point> points;
    for (size_t area = 0; area <= size.area(); ++area)
        points.push_back({static_cast<double>(area), 0});
    for (size_t labeling = 0; labeling < probabilities.size(); ++labeling)
        points[std::popcount(labeling)].y += probabilities[labeling];
    return points;
}

double TinyDistribution::computeMaxError(const TinyDistribution& exact) const
{
    const std::vector<double> exactMarginals = exact.computeMarginals();
    double maxError = 0;
    for (size_t pixel = 0; const double marginal : computeMarginals())
        maxError = std::max(maxError, std::abs(marginal - exactMarginals[pixel++]));
    return maxError;
}

TinyPosterior::TinyPosterior(Size gridSize, const std::function<double(const SampleMap&)>& energy)
    : TinyDistribution{gridSize}
{
    SampleMap labels(size);
    for (size_t labeling = 0; labeling < size_t{1} << size.area(); ++labeling) {
        for (size_t pixel = 0; pixel < size.area(); ++pixel)
            labels[pixel] = labeling >> pixel & 1;
        energies.push_back(energy(labels));
    }
    const double minEnergy = std::ranges::min(energies);
    double sum = 0;
    for (const double labelingEnergy : energies)
        sum += std::exp(minEnergy - labelingEnergy);
    logPartition = std::log(sum) - minEnergy;
    for (const double labelingEnergy : energies)
        probabilities.push_back(std::exp(-labelingEnergy - logPartition));
}

TinyDistribution sampleDistribution(const SamplerFactory& factory, int count)
{
    constexpr int chainCount = 4;
    constexpr int warmUp = 50;
    std::array<Size, chainCount> sizes;
    std::vector<size_t> labelings(count);
    parallelFor(chainCount, [&](int chain) {
        Random random(1, chain);
        const std::unique_ptr sampler = factory(chain, random);
        sizes[chain] = sampler->labels().size();
        for (int step = 0; step < warmUp; ++step)
            sampler->transition(random);
        for (int sample = count * chain / chainCount; sample < count * (chain + 1) / chainCount; ++sample) {
            sampler->transition(random);
            for (size_t pixel = 0; const size_t label : sampler->labels().values())
                labelings[sample] |= label << pixel++;
        }
    });
    TinyDistribution visits{sizes.front(), std::vector<double>(size_t{1} << sizes.front().area())};
    for (const size_t labeling : labelings)
        visits.probabilities[labeling] += 1.0 / count;
    return visits;
}

}  // namespace segscope
