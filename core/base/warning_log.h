#pragma once

#include "core/base/text.h"

#include <map>
#include <mutex>
#include <set>

namespace segscope {

/// Collects the warnings of a run from any thread. Warnings that differ only in their file and their numbers form a
/// group, so that a summary of a thousand images stays short.
class WarningLog {
public:
    /// Returns whether `warning` is the first of its group. A repeated warning is stored once.
    bool add(const Text& warning);

    /// Returns every distinct warning, group by group.
    std::vector<std::string> getWarnings() const;
    /// Returns one line for each group of at least `minGroupSize` warnings.
    std::vector<std::string> summarizeGroups(size_t minGroupSize = 1) const;

private:
    mutable std::mutex mutex_;
    /// For each group, pairs of a subject and the full warning.
    std::map<std::string, std::set<std::pair<std::string, std::string>>> groups_;
};

}  // namespace segscope
