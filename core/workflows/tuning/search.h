#pragma once

#include "core/workflows/tuning/settings_evaluator.h"

namespace segscope {

/// The result of a multiplicative pattern search over the method's real-valued parameters. The search starts from the
/// best of the project's settings, the presets and the method's starting points.
struct SearchResult {
    Settings settings;
    double score = NAN;
};
SearchResult searchSettings(SettingsEvaluator& evaluator, const RunContext& context = {});

struct TuningSplit {
    std::vector<int> tuning;
    std::vector<int> heldOut;
};
inline constexpr int defaultTuningImageCount = 40;
/// Selects half of the scenes at random for tuning, but at most `maxTuningCount`. A single scene leaves none held out.
TuningSplit splitImages(std::vector<int> sceneIndices, int maxTuningCount, uint64_t seed);

}  // namespace segscope
