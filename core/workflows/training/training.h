#pragma once

#include "core/base/run_context.h"
#include "core/metrics/metric.h"
#include "core/project/project.h"
#include "core/reports/text_table.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace segscope {

/// The progress of a training run, and finally its result.
struct TrainingReport {
    struct Curve {
        Text xTitle;
        Text yTitle;
        std::array<Text, 2> names;
        std::vector<std::array<double, 3>> points;  ///< The step, and a value for each name
    };
    struct Preview {
        std::string key;  ///< The stem of the output file
        Text title;
        std::shared_ptr<const Image> image;
        std::shared_ptr<const LabelMap> labels;  ///< Drawn over the image; may be null
    };

    Text stage;
    std::vector<Curve> curves;
    std::vector<Preview> previews;

    Configuration learned = Configuration();
    TextTable table;  ///< Held-out scores
    std::vector<Text> findings;
    double baselineScore = NAN;
    double learnedScore = NAN;
    bool isImprovement = false;

    /// Replaces any preview with the same key.
    void setPreview(Preview preview);
    /// Sets the two scores and `isImprovement`, and prepends a finding.
    void compareWithBaseline(const Text& scoreName, bool higherIsBetter, double baseline, double score);
};

uint64_t readSeed(const Settings& settings);

struct TrainingRequest {
    Project project = Project();
    Settings options;  ///< Values of the learner's parameters
    MetricPointer metric;
    /// Called on the training thread after each update of the report. May be empty.
    std::function<void(const TrainingReport&)> onProgress;

    uint64_t getSeed() const { return readSeed(options); }
    void reportProgress(const TrainingReport& report) const;
};

/// A model that can be trained on a project's images. It defines a page of the window and a command.
struct Learner {
    std::string key;
    Text summary;
    std::vector<Parameter> parameters;
    std::string defaultMetric;  ///< Empty if the learner has a fixed objective
    /// The options that a result sets.
    std::vector<std::string> settingKeys;
    /// Copies the model that this learner trains, or its absence. Null if it learns only settings.
    void (*copyModel)(const Models& source, Models& target) = nullptr;
    /// The keys of all images that a run may produce, except its input.
    std::vector<std::string> imageKeys;
    /// Describes the input that the project lacks; empty if training can start.
    Text (*findMissingInput)(const Project&);
    TrainingReport (*train)(const TrainingRequest&, const RunContext&);

    /// Returns this learner's model and `settingKeys`, as far as `configuration` has them.
    Configuration extractResult(const Configuration& configuration) const;
    /// Returns `configuration` with `result`, which may be empty, in place of any earlier result.
    Configuration replaceResult(Configuration configuration, const Configuration& result) const;
    bool hasResult(const Configuration& configuration) const;
};

const Learner& getFeatureLearner();
const Learner& getEnergyLearner();
const Learner& getCalibrationLearner();
const Learner& getCrfLearner();

/// Appends the seed parameter.
std::vector<Parameter> withSeed(std::vector<Parameter> parameters);

struct TrainingSplit {
    std::vector<int> training;
    std::vector<int> heldOut;
};
/// Holds out a fifth of two or more scenes. Both parts are shuffled, so any prefix is a random sample.
TrainingSplit splitForTraining(std::vector<int> sceneIndices, uint64_t seed);
std::vector<int> takeFirst(std::vector<int> sceneIndices, size_t count);

/// Loads the scene with its ground truths, downscaled to at most `maxPixels`.
Project loadTrainingScene(const Project& dataset, int sceneIndex, size_t maxPixels, const RunContext& context);

std::vector<TextTable::Cell> makeScoreRow(const Text& name, std::span<const double> scores);

}  // namespace segscope
