#pragma once

#include "core/engine/sampling.h"

namespace segscope {

/// How well the samples of one or more images describe their ground truths. Objects are the classes of a ground truth
/// other than its largest.
struct CalibrationScores {
    struct ReliabilityBin {
        double probabilitySum = 0;
        double positiveCount = 0;
        double pixelCount = 0;
    };

    std::vector<CredibleInterval> relativeAreas;   ///< By object: the samples' area over the true one
    std::array<ReliabilityBin, 10> reliability{};  ///< Of the objects' probabilities
    double wrongPixelCount = 0;                    ///< In the consensus
    double confidentWrongPixelCount = 0;           ///< Those on which at least 95% of the samples agree

    void add(const CalibrationScores& other);
    /// Returns the fraction of the 90% intervals that contain the true area.
    double computeCoverage() const;
    double computeMeanWidth() const;
    /// Returns the mean of Gneiting and Raftery's score: the width, plus 20 times the distance to a missed area.
    double computeIntervalScore() const;
};

/// Scores the samples of `run` against the first ground truth of `project`, which must have fixed unary costs.
CalibrationScores scoreCalibration(Engine& engine, const Project& project, const SamplingRun& run);

}  // namespace segscope
