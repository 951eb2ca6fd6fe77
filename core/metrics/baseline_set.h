#pragma once

#include "core/metrics/ground_truth_set.h"
#include "core/metrics/score.h"

namespace segscope {

/// The ground truths of a set of images, from which NPRI estimates the PRI expected by chance.
class BaselineSet {
public:
    void addImage(std::span<const GroundTruth> groundTruths);
    int getImageCount() const { return static_cast<int>(images_.size()); }

    /// Returns NPRI's E: the mean PRI over the baseline images of the same or transposed size, weighted equally.
    Score computeExpectedPri(const GroundTruthSet& groundTruths, const RunContext& context = {}) const;

private:
    struct Orientations {
        RunMap upright;
        RunMap transposed;
    };

    std::vector<std::vector<Orientations>> images_;
};

}  // namespace segscope
