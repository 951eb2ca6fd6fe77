#pragma once

#include "core/base/text.h"

#include <limits>
#include <span>
#include <vector>

namespace segscope {

/// One quantity over time, for each chain. All have the same length.
using Traces = std::vector<std::vector<double>>;

/// NaN if the traces are too short or constant.
struct MixingStatistics {
    double rHat = std::numeric_limits<double>::quiet_NaN();
    double effectiveSize = std::numeric_limits<double>::quiet_NaN();
    double tailEffectiveSize = std::numeric_limits<double>::quiet_NaN();  ///< Of the 5% and 95% quantiles
    bool isStuck = false;  ///< Some chain did not change during its first or its second half
};

/// Rank-normalised split R-hat, the larger of bulk and tail, and the bulk and tail effective sample sizes (Vehtari et
/// al. 2021).
MixingStatistics measureMixing(const Traces& traces);

enum class Convergence { Settling, Disagree, NotMoving, Enough, OneChain, Independent };
inline constexpr double maxAcceptableRHat = 1.05;
inline constexpr double minEffectiveSizePerChain = 100;

struct Diagnosis {
    Convergence convergenceStatus = Convergence::Settling;
    MixingStatistics worst = MixingStatistics();  ///< Over the quantities
    double requiredEffectiveSize = 0;

    bool isConverged() const
    {
        return convergenceStatus == Convergence::Enough || convergenceStatus == Convergence::Independent;
    }
    /// Returns the smaller of the bulk and tail effective sizes over the required one, or 0 if they are unknown.
    double getEffectiveFraction() const;
};

/// Classifies convergence from the traces after warm-up, one entry of `quantities` for each monitored quantity. Of
/// `secondStage`, which has fewer draws, only R-hat counts.
Diagnosis diagnoseConvergence(std::span<const Traces> quantities, std::span<const Traces> secondStage = {});

/// Returns the value used in JSON output.
const char* getConvergenceKey(Convergence convergenceStatus);
/// Returns the display name, such as "Chains disagree".
Text getConvergenceName(Convergence convergenceStatus);
/// Returns an explanation and the recommended action.
Text getConvergenceAdvice(Convergence convergenceStatus);

}  // namespace segscope
