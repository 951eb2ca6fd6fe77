#pragma once

#include "core/sampling/sampler.h"
#include "tests/support/extrema.h"

#include <cmath>
#include <functional>

// Compares a sampler with a posterior that is small enough to enumerate.
namespace segscope::test {

using Energy = std::function<double(const SampleMap&)>;

/// Adds `weight` to the events that hold: each pixel's label, and each pair of pixels with equal labels.
inline void addEvents(const SampleMap& labels, int labelCount, double weight, std::vector<double>& sums)
{
    const size_t pixelCount = labels.pixelCount();
    sums.resize(pixelCount * labelCount + pixelCount * (pixelCount - 1) / 2);
    double* pair = &sums[pixelCount * labelCount];
    for (size_t pixel = 0; pixel < pixelCount; ++pixel) {
        sums[pixel * labelCount + labels[pixel]] += weight;
        for (size_t other = 0; other < pixel; ++other)
            *pair++ += labels[pixel] == labels[other] ? weight : 0;
    }
}

/// Weights the labelings that `next` generates, until it returns false, by exp(−`energy`).
inline std::vector<double> computeEventProbabilities(SampleMap labels, int labelCount, const Energy& energy,
                                                     const std::function<bool(SampleMap&)>& next)
{
    std::vector<double> sums;
    const double offset = energy(labels);
    double total = 0;
    do {
        const double weight = std::exp(offset - energy(labels));
        addEvents(labels, labelCount, weight, sums);
        total += weight;
    } while (next(labels));
    for (double& sum : sums)
        sum /= total;
    return sums;
}

inline std::vector<double> enumerateEvents(Size size, int labelCount, const Energy& energy)
{
    return computeEventProbabilities(SampleMap(size, 1, 0), labelCount, energy, [&](SampleMap& labels) {
        for (uint8_t& label : labels.values()) {
            if (++label < labelCount)
                return true;
            label = 0;
        }
        return false;
    });
}

/// The largest error of any event's frequency, in standard errors estimated from the means of batches.
inline double computeMaxZScore(const SamplerFactory& factory, int labelCount, const std::vector<double>& expected,
                               int transitions)
{
    Random random(7);
    const std::unique_ptr sampler = factory(1, random);
    for (int transition = 1; transition <= 500; ++transition) {
        sampler->adapt(transition / 500.0);
        sampler->transition(random);
    }
    constexpr int batchCount = 50;
    const int batchLength = transitions / batchCount;
    std::vector<double> sums(expected.size());
    std::vector<double> squares(expected.size());
    for (int batch = 0; batch < batchCount; ++batch) {
        std::vector<double> means;
        for (int transition = 0; transition < batchLength; ++transition) {
            sampler->transition(random);
            addEvents(sampler->labels(), labelCount, 1.0 / batchLength, means);
        }
        for (size_t event = 0; event < means.size(); ++event) {
            sums[event] += means[event] / batchCount;
            squares[event] += means[event] * means[event] / batchCount;
        }
    }
    double maxZScore = 0;
    for (size_t event = 0; event < expected.size(); ++event) {
        const double variance = maxOrNan(0.0, squares[event] - sums[event] * sums[event]) / (batchCount - 1);
        // An event that never occurred has zero sample variance.
        const double standardError = std::sqrt(variance) + 1.0 / transitions;
        maxZScore = maxOrNan(maxZScore, std::abs(sums[event] - expected[event]) / standardError);
    }
    return maxZScore;
}

}  // namespace segscope::test

#define VERIFY_EXACT(z)                                                                                                \
    do {                                                                                                               \
        const double measured = z;                                                                                     \
        qInfo("z = %.1f", measured);                                                                                   \
        QVERIFY(measured < 6);                                                                                         \
    } while (false)

#define VERIFY_CAUGHT(z)                                                                                               \
    do {                                                                                                               \
        const double measured = z;                                                                                     \
        qInfo("z = %.1f with the injected fault", measured);                                                           \
        QVERIFY(measured > 8);                                                                                         \
    } while (false)
