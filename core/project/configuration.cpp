#include "core/project/configuration.h"

#include "core/base/strings.h"
#include "core/crf/compatibility.h"
#include "core/learning/boundary_model.h"
#include "core/learning/metric/learned_metric.h"

namespace segscope {
namespace {

constexpr const char* rankedMetricsKey = "ranked-metrics";

template <class Model>
void encodeModel(const std::shared_ptr<const Model>& model, Settings& stored)
{
    if (model)
        stored[Model::settingKey] = model->toText();
}

template <class Model>
void decodeModel(Settings& stored, std::shared_ptr<const Model>& model)
{
    const auto found = stored.find(Model::settingKey);
    if (found == stored.end())
        return;
    if (const std::string text = toString(found->second); !text.empty())
        model = std::make_shared<const Model>(Model::fromText(text));
    stored.erase(found);
}

/// Passes the Error of each model that cannot be read to `onError`.
Configuration decodeWithHandler(Settings stored, const std::function<void(const Error&)>& onError)
{
    Configuration configuration;
    Models& models = configuration.models;
    const auto tryDecoding = [&](const auto& decode) {
        try {
            decode();
        } catch (const Error& error) {
            onError(error);
        }
    };
    tryDecoding([&] { decodeModel(stored, models.compatibility); });
    tryDecoding([&] { decodeModel(stored, models.features); });
    tryDecoding([&] { decodeModel(stored, models.boundaries); });
    tryDecoding([&] {
        if (const std::optional<LearnedMetric> metric = LearnedMetric::loadFrom(stored)) {
            models.setMetric(*metric);
            LearnedMetric::eraseFrom(stored);
        }
    });
    if (const auto keys = stored.extract(rankedMetricsKey))
        configuration.view.rankedMetricKeys =
            toString(keys.mapped()) | std::views::split(',') | std::ranges::to<std::vector<std::string>>();
    configuration.settings = std::move(stored);
    return configuration;
}

}  // namespace

void Models::setMetric(const LearnedMetric& definition)
{
    metricDefinition = std::make_shared<const LearnedMetric>(definition);
    metric = std::make_shared<const Metric>(definition.toMetric());
}

Configuration mergeConfigurations(Configuration base, const Configuration& overrides)
{
    const auto assignIfSet = [](auto& target, const auto& source) {
        if (source)
            target = source;
    };
    base.settings = mergeSettings(std::move(base.settings), overrides.settings);
    assignIfSet(base.models.compatibility, overrides.models.compatibility);
    assignIfSet(base.models.features, overrides.models.features);
    assignIfSet(base.models.boundaries, overrides.models.boundaries);
    assignIfSet(base.models.metricDefinition, overrides.models.metricDefinition);
    assignIfSet(base.models.metric, overrides.models.metric);
    assignIfSet(base.view.rankedMetricKeys, overrides.view.rankedMetricKeys);
    return base;
}

Settings encodeConfiguration(const Configuration& configuration)
{
    Settings stored = configuration.settings;
    const Models& models = configuration.models;
    encodeModel(models.compatibility, stored);
    encodeModel(models.features, stored);
    encodeModel(models.boundaries, stored);
    if (models.metricDefinition)
        models.metricDefinition->saveTo(stored);
    if (const auto& keys = configuration.view.rankedMetricKeys)
        stored[rankedMetricsKey] = joinStrings(*keys, ",");
    return stored;
}

Configuration decodeConfiguration(Settings stored)
{
    return decodeWithHandler(std::move(stored), [](const Error& error) { throw error; });
}

Configuration decodeReadableConfiguration(Settings stored)
{
    return decodeWithHandler(std::move(stored), [](const Error&) {});
}

std::vector<Text> findUnreadableModels(const Settings& settings)
{
    std::vector<Text> warnings;
    decodeWithHandler(settings, [&](const Error& error) {
        warnings.push_back(Text::tr("A model in the project cannot be read, and is not used. %1").arg(error.what()));
    });
    return warnings;
}

}  // namespace segscope
