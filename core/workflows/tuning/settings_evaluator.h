#pragma once

#include "core/engine/assessment.h"
#include "core/metrics/class_metrics.h"

namespace segscope {

/// Accumulates a metric over images. Accuracy, IoU and Dice pool their class counts and covering pools areas, as
/// benchmarks do; any other score is a mean.
class ScoreTotal {
public:
    void add(const ScoreTotal& other);
    /// Returns NaN if no image had a score.
    double getValue(const Metric& metric) const;

    static ScoreTotal fromLabels(Engine& engine, const Project& project, const LabelMap& labels, bool classesAreShared,
                                 const MetricPointer& metric, const RunContext& context);

private:
    double sum_ = 0;
    double weight_ = 0;
    PerClassCounts classes_;
};

/// Returns the indices of the scenes that have a ground truth and an input, without loading them.
std::vector<int> findTunableScenes(const Project& project);

/// One loaded scene, with the cached stages that all settings share.
struct TuningScene {
    TuningScene(const Project& dataset, int sceneIndex, const RunContext& context);

    Project project;
    Engine engine{size_t{512} << 20};
    bool classesAreShared;
    std::shared_ptr<const LabelMap> unsmoothed;
};

/// Scores settings on some of a project's images, holding one image in memory at a time.
class SettingsEvaluator {
public:
    SettingsEvaluator(Project getProject, std::vector<int> sceneIndices, MetricPointer getMetric);

    const Project& getProject() const { return project_; }
    const MetricPointer& getMetric() const { return metric_; }
    int getImageCount() const { return static_cast<int>(sceneIndices_.size()); }

    /// Each candidate overrides the project's settings. Throws an Error that names any unusable image.
    std::vector<double> scoreCandidates(std::span<const Settings> candidates, const RunContext& context);
    std::vector<double> scoreCandidates(std::span<const Configuration> candidates, const RunContext& context);
    /// Returns the metric value of the unrefined input. Valid after `scoreCandidates`.
    double getInputScore() const { return inputScore_; }

private:
    Project project_;
    std::vector<int> sceneIndices_;
    MetricPointer metric_;
    std::unique_ptr<TuningScene> image_;
    double inputScore_ = NAN;
};

/// The scene need not be loaded.
std::string getImageName(const Project& project, int sceneIndex);
/// Calls `action`, and prefixes the message of any Error with the image's name.
void runWithErrorContext(const Project& project, int sceneIndex, const std::function<void()>& action);

}  // namespace segscope
