#pragma once

#include "core/workflows/tuning/search.h"

namespace segscope {

/// A small ground-truth component that the input mostly contains and the result does not.
struct VanishedObject {
    int sceneIndex = 0;
    Label label = 0;
    int area = 0;
    int x = 0;
    int y = 0;
};

struct TunedImageScore {
    int sceneIndex = 0;
    bool isHeldOut = false;
    double inputScore = NAN;
    double score = NAN;
};

struct ScorePair {
    int imageCount = 0;
    double inputScore = NAN;
    double score = NAN;
};

/// The per-image scores of one configuration, and those of the unrefined input.
struct TuningReport {
    Settings settings;  ///< All settings that affect the result
    MetricPointer metric;
    ScorePair tuning;
    ScorePair heldOut;
    std::vector<TunedImageScore> images;   ///< By ascending gain over the input
    std::vector<VanishedObject> vanished;  ///< By descending area

    /// Uses the held-out images if there are any.
    bool improvesOnInput() const;
    std::span<const TunedImageScore> getDegradedImages() const;
    std::vector<Text> getSummary() const;
};

TuningReport evaluateSettings(Project project, const Settings& settings, const TuningSplit& split,
                              const MetricPointer& metric, const RunContext& context = {});

/// Searches on the tuning images, and evaluates the best settings on all images.
TuningReport findBestSettings(const Project& project, const TuningSplit& split, const MetricPointer& metric,
                              const RunContext& context = {});

/// Considers components from 16 pixels to 1% of the image. All three maps must use the same label ids.
std::vector<VanishedObject> findVanishedObjects(const LabelMap& groundTruth, const LabelMap& input,
                                                const LabelMap& result);

/// Writes one CSV row per image.
void writeTuningReport(const std::filesystem::path& path, const TuningReport& report, const Project& project);

}  // namespace segscope
