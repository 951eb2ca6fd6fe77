#pragma once

#include "core/engine/ranking.h"

// A pairwise preference. It includes both candidates' scores, so that its CSV file is self-contained.
namespace segscope {

struct Preference {
    struct ScoredCandidate {
        std::string name;
        std::vector<double> scores;  ///< One per fittable metric; NaN if undefined
    };

    std::string judge;
    std::string image;
    ScoredCandidate better;
    ScoredCandidate worse;
};

/// Returns one preference per pair of `ordered`, which runs from best to worst.
std::vector<Preference> makePreferences(const Ranking& ranking, std::span<const Candidate> ordered,
                                        const std::string& judge, const RunContext& context = {});

/// A judge's later preference for a pair replaces the earlier one, so merging a file twice changes nothing.
std::vector<Preference> mergePreferences(std::vector<Preference> earlier, std::span<const Preference> later);

void writePreferences(const std::filesystem::path& path, std::span<const Preference> preferences);
/// Also reads a table without scores, whose columns `truth`, `better` and `worse` hold paths relative to it. The judge
/// defaults to the file's stem. Throws an Error that names the row.
std::vector<Preference> readPreferences(const std::filesystem::path& path, const RunContext& context = {});

}  // namespace segscope
