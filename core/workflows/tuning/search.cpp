#include "core/workflows/tuning/search.h"

#include "core/base/random.h"
#include "core/engine/segmentation.h"

namespace segscope {
namespace {

constexpr int maxRoundCount = 14;
constexpr double firstFactor = 2.5;
constexpr double lastFactor = 1.2;

Settings scaleSetting(Settings settings, const Parameter& parameter, double factor)
{
    // A multiplicative step cannot leave 0, so it starts from `minNonZero`.
    const double minNonZero = parameter.slider.high / 100;
    const double old = std::get<double>(settings.at(parameter.key));
    const double value =
        std::clamp((old == 0 && factor > 1 ? minNonZero : old) * factor, parameter.slider.low, parameter.slider.high);
    settings[parameter.key] = parameter.slider.low == 0 && value < minNonZero ? 0 : roundToDigits(value, 3);
    return settings;
}

std::vector<Settings> getStartingPoints(const Project& project, const std::vector<Parameter>& parameters)
{
    const auto selectParameters = [&](const Settings& all) {
        Settings values;
        for (const Parameter& parameter : parameters)
            parameter.validate(values[parameter.key] = parameter.getValue(all));
        return values;
    };
    std::vector<Settings> starts{selectParameters(getSegmentSettings(project))};
    const Method& method = getSelectedMethod(project.settings);
    for (const Preset& preset : method.presets)
        starts.push_back(selectParameters(preset.settings));
    for (const Settings& start : method.searchStarts)
        starts.push_back(selectParameters(start));
    return starts;
}

}  // namespace

SearchResult searchSettings(SettingsEvaluator& evaluator, const RunContext& context)
{
    std::vector<Parameter> parameters = getSelectedMethod(evaluator.getProject().settings).parameters;
    std::erase_if(parameters, [](const Parameter& parameter) { return parameter.kind != Parameter::Kind::Real; });

    const Metric& metric = *evaluator.getMetric();
    std::map<Settings, double> evaluated;
    SearchResult best;
    int round = 0;
    const auto evaluateCandidates = [&](std::vector<Settings> candidates) {
        std::erase_if(candidates, [&](const Settings& candidate) { return !evaluated.emplace(candidate, NAN).second; });
        const std::vector<double> scores = evaluator.scoreCandidates(
            candidates, context.withProgressRange(round / (maxRoundCount + 1.0), 1 / (maxRoundCount + 1.0)));
        for (size_t index = 0; index < candidates.size(); ++index) {
            evaluated[candidates[index]] = scores[index];
            if (best.settings.empty() || metric.isBetter(scores[index], best.score))
                best = {candidates[index], scores[index]};
        }
    };

    evaluateCandidates(getStartingPoints(evaluator.getProject(), parameters));
    // Combines all moves that improved the score in the last round.
    Settings patternMove = best.settings;
    for (double factor = firstFactor; factor >= lastFactor && ++round <= maxRoundCount;) {
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): evaluateCandidates changes `best`.
        const SearchResult center = best;
        std::vector<Settings> candidates{patternMove};
        for (const Parameter& parameter : parameters)
            for (const double move : {factor, 1 / factor})
                candidates.push_back(scaleSetting(center.settings, parameter, move));
        evaluateCandidates(candidates);

        patternMove = center.settings;
        for (const Parameter& parameter : parameters)
            for (const double move : {factor, 1 / factor})
                if (metric.isBetter(evaluated.at(scaleSetting(center.settings, parameter, move)), center.score))
                    patternMove = scaleSetting(patternMove, parameter, move);
        constexpr double minImprovement = 2e-4;
        if (!(std::abs(best.score - center.score) > minImprovement))
            factor = std::sqrt(factor);
    }
    return best;
}

TuningSplit splitImages(std::vector<int> sceneIndices, int maxTuningCount, uint64_t seed)
{
    Random(seed).shuffle(sceneIndices);
    const auto middle = sceneIndices.begin() + std::min<ptrdiff_t>(maxTuningCount, (std::ssize(sceneIndices) + 1) / 2);
    TuningSplit split{{sceneIndices.begin(), middle}, {middle, sceneIndices.end()}};
    std::ranges::sort(split.tuning);
    std::ranges::sort(split.heldOut);
    return split;
}

}  // namespace segscope
