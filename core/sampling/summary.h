#pragma once

#include "core/sampling/chains.h"
#include "core/sampling/retained_samples.h"

namespace segscope {

/// Posterior statistics of a run's draws, in memory that does not grow with the draw count.
class Summary {
public:
    Summary(Size size, const ChainPlan& plan);

    /// Accumulates the current draw of every chain.
    void add(Chains& chains);
    /// Discards the samples, but retains the reference for label matching.
    void restart();

    Size size() const { return boundaryCounts_.size(); }
    int64_t sampleCount() const { return sampleCount_; }
    int labelCount() const { return plan_.labelCount; }
    /// Returns evenly spaced draws, ordered by draw and then by chain.
    std::vector<RetainedSample> getRetainedSamples() const;
    /// The latest draw, by chain.
    const std::vector<RetainedSample>& getLatestSamples() const { return latest_; }

    /// Returns each label's interval of the area fraction. It uses more samples than are retained.
    std::vector<CredibleInterval> computeAreaIntervals() const;

    /// Returns the probability that the 2×2 block whose top-left corner is the pixel holds more than one label.
    Raster<float> computeBoundaryProbability() const;
    Raster<float> computeLabelProbability(int label) const;
    /// Returns each pixel's label entropy in bits.
    Raster<float> computeEntropy() const;
    /// Each pixel's most frequent label.
    SampleMap computeConsensus() const;

private:
    RetainedSample alignSample(const SampleMap& labels) const;
    void accumulateSample(const RetainedSample& sample);
    /// Calls `visit(pixel, count)` with the number of samples that gave each pixel this label.
    void forEachCount(int label, auto visit) const;

    ChainPlan plan_;
    int64_t sampleCount_ = 0;
    Raster<int32_t> boundaryCounts_;
    /// By label, the difference of the counts of consecutive pixels, so that a run of pixels takes two additions.
    std::vector<std::vector<int32_t>> countDeltas_;
    Raster<float> thumbnailCounts_;  ///< One channel per label; its argmax is the matching reference
    bool hasReference_ = false;
    ThinnedSeries<std::vector<RetainedSample>> retained_;
    ThinnedSeries<std::vector<std::vector<double>>> areaFractions_{1024};  ///< By draw, chain and label
    std::vector<RetainedSample> latest_;
};

}  // namespace segscope
