#pragma once

#include "core/sampling/chains.h"
#include "core/sampling/retained_samples.h"

namespace segscope {

/// A cluster of similar samples, which approximates one mode of the posterior.
struct Alternative {
    size_t medoid = 0;  ///< Like `members`, an index into the samples
    std::vector<size_t> members;
    double fraction = 0;       ///< Of the samples
    double standardError = 0;  ///< The Monte Carlo error of `fraction`
};

struct Alternatives {
    std::vector<Alternative> groups;  ///< Largest first
    /// Whether the chains move between the groups. If not, group sizes reflect the initial states, not the posterior.
    bool chainsCross = false;
};

/// Clusters `samples`, given oldest first. They are compared as partitions if `labelsSwitch`, and otherwise by label.
Alternatives groupAlternatives(std::span<const RetainedSample> samples, bool labelsSwitch, int maxGroupCount = 6);

/// For the samples of `plan`. Independent samples have no chains that could fail to cross.
inline Alternatives groupAlternatives(std::span<const RetainedSample> samples, const ChainPlan& plan)
{
    Alternatives alternatives = groupAlternatives(samples, plan.labelsSwitch);
    alternatives.chainsCross |= plan.isIndependent;
    return alternatives;
}

}  // namespace segscope
