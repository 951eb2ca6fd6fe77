#pragma once

#include "core/sampling/sample_map.h"

#include <memory>

namespace segscope {

struct RetainedSample {
    std::shared_ptr<const SampleMap> labels;     ///< Relabelled to match the other samples
    std::shared_ptr<const SampleMap> thumbnail;  ///< `labels` downsampled, for comparing samples
    std::vector<int> labelMapping;               ///< Maps the chain's labels to those of `labels`
    int chain = 0;
    int64_t draw = 0;
    std::vector<double> areaFractions;  ///< By label
};

/// Returns at most `count` of `samples`, evenly spaced over the chains and the draws.
std::vector<RetainedSample> selectEvenlySpaced(std::span<const RetainedSample> samples, size_t count);

/// Returns, for each label, the fraction of `samples` that assign it to pixel (x, y).
std::vector<double> computeLabelFractions(std::span<const RetainedSample> samples, int x, int y);

/// The number of pixels in the 4-connected region around pixel (x, y).
size_t computeConnectedArea(const SampleMap& labels, int x, int y);

/// Returns the fraction of `samples` in which each pixel has the same label as pixel (x, y).
Raster<float> computeSameRegionProbability(std::span<const RetainedSample> samples, int x, int y);

/// The 5th, 50th and 95th percentiles: a 90% credible interval and its median.
struct CredibleInterval {
    double low = 0;
    double median = 0;
    double high = 0;
};
/// `values` must not be empty.
CredibleInterval computeCredibleInterval(std::vector<double> values);

}  // namespace segscope
