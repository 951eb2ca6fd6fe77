#pragma once

#include "core/base/parameter.h"

#include <memory>
#include <optional>

namespace segscope {

struct BoundaryModel;
struct FeatureNetwork;
struct LabelCompatibility;
struct LearnedMetric;
struct Metric;

/// Learned or user-supplied models. Each is immutable and compared by identity, and may be null.
struct Models {
    std::shared_ptr<const LabelCompatibility> compatibility;
    std::shared_ptr<const FeatureNetwork> features;
    std::shared_ptr<const BoundaryModel> boundaries;
    std::shared_ptr<const LearnedMetric> metricDefinition;
    std::shared_ptr<const Metric> metric;  ///< Computes `metricDefinition`

    void setMetric(const LearnedMetric& definition);
    bool operator==(const Models&) const = default;
};

/// Choices that affect only what the window displays.
struct ViewState {
    std::optional<std::vector<std::string>> rankedMetricKeys;

    bool operator==(const ViewState&) const = default;
};

/// The contents of a settings file.
struct Configuration {
    Settings settings;
    Models models = Models();
    ViewState view = ViewState();

    bool operator==(const Configuration&) const = default;
};

/// Returns `base` with each setting, model and view option that `overrides` sets replaced.
Configuration mergeConfigurations(Configuration base, const Configuration& overrides);

/// Files store a configuration as one flat object, in which each model is text.
Settings encodeConfiguration(const Configuration& configuration);
/// Throws an Error for a model that cannot be read.
Configuration decodeConfiguration(Settings stored);
/// Like `decodeConfiguration`, but an unreadable model remains in the settings as text, so that a project still opens.
Configuration decodeReadableConfiguration(Settings stored);
/// Returns a warning for each such model in `settings`.
std::vector<Text> findUnreadableModels(const Settings& settings);

}  // namespace segscope
