#include "core/reports/sample_files.h"

#include "core/engine/sample_statistics.h"
#include "core/image/resample.h"
#include "core/io/csv.h"
#include "core/project/settings_file.h"
#include "core/sampling/alternatives.h"
#include "core/sampling/boundary_map.h"

#include <ranges>

namespace segscope {
namespace {

constexpr auto samplesName = "samples.npy";
constexpr auto boundaryName = "boundary.png";
constexpr auto consensusName = "consensus.png";
constexpr auto alternativesName = "alternatives.npy";
constexpr auto areasName = "areas.csv";
constexpr auto settingsName = "used-settings.json";
constexpr auto diagnosticsName = "diagnostics.csv";
constexpr auto probabilitiesName = "probabilities.npy";
constexpr auto entropyName = "entropy.npy";
constexpr auto boundaryMapName = "boundary.npy";

Paths getReplaceablePaths(const std::filesystem::path& directory, SampleFiles::Maps maps, const OutputPolicy& policy)
{
    Paths paths = SampleFiles::getPaths(directory, maps);
    policy.requireReplaceable(paths);
    return paths;
}

ProbabilityMap getLabelProbabilities(const Summary& summary)
{
    ProbabilityMap probabilities(summary.size(), summary.labelCount());
    for (int label = 0; label < summary.labelCount(); ++label) {
        const Raster<float> channel = summary.computeLabelProbability(label);
        for (size_t pixel = 0; pixel < channel.pixelCount(); ++pixel)
            probabilities.pixel(pixel)[label] = channel[pixel];
    }
    return probabilities;
}

}  // namespace

Paths SampleFiles::getPaths(const std::filesystem::path& directory, Maps maps)
{
    Paths paths;
    for (const char* name :
         {samplesName, boundaryName, consensusName, alternativesName, areasName, settingsName, diagnosticsName})
        paths.push_back(directory / name);
    for (const char* name : {probabilitiesName, entropyName, boundaryMapName})
        if (maps == Maps::Yes || getOutputState(directory / name) == OutputState::Unchanged)
            paths.push_back(directory / name);
    return paths;
}

SampleFiles::SampleFiles(std::filesystem::path directory, Maps maps, const OutputPolicy& policy, SampleSpace space)
    : directory_(std::move(directory)), policy_(policy), paths_(getReplaceablePaths(directory_, maps, policy)),
      space_(std::move(space)), samples_(makeTarget(samplesName), space_.imageSize, space_.ids.back())
{
}

void SampleFiles::finish(const Summary& summary, const Diagnosis& diagnosis, const Project& project,
                         const RunContext& context)
{
    samples_.finish();
    writeBytePng(makeTarget(boundaryName), thinBoundaryMap(summary.computeBoundaryProbability(), space_.imageSize));
    writeLabels(makeTarget(consensusName), space_.convertToImageLabels(summary.computeConsensus()),
                getCustomClassColors(project));

    const std::vector retainedSamples = summary.getRetainedSamples();
    const bool costsAreFixed = hasFixedCosts(project.scene);
    LabelStackWriter alternatives(makeTarget(alternativesName), space_.imageSize, space_.ids.back());
    for (const Alternative& group : groupAlternatives(retainedSamples, !costsAreFixed).groups)
        alternatives.append(space_.convertToImageLabels(*retainedSamples[group.medoid].labels));
    alternatives.finish();

    // Without fixed unary costs, labels are exchangeable, so their areas are meaningless.
    std::vector<CsvRow> areas{{"label", "low", "median", "high"}};
    if (costsAreFixed)
        for (const auto& [id, area] : std::views::zip(space_.ids, computeLabelAreaIntervals(summary, space_)))
            areas.push_back({1.0 * id, area.low, area.median, area.high});
    writeCsv(makeTarget(areasName), areas);

    Configuration configuration = getSamplingConfiguration(project);
    for (const Parameter& parameter : getPosteriorParameters())
        if (const auto setting = project.settings.find(parameter.key); setting != project.settings.end())
            configuration.settings.insert(*setting);
    writeSettings(makeTarget(settingsName), configuration);
    const MixingStatistics& worst = diagnosis.worst;
    writeCsv(makeTarget(diagnosticsName),
             {CsvRow{"verdict", "converged", "rhat", "ess", "ess_tail"},
              CsvRow{getConvergenceKey(diagnosis.convergenceStatus), diagnosis.isConverged() ? "true" : "false",
                     worst.rHat, worst.effectiveSize, worst.tailEffectiveSize}});

    writeMap(entropyName, [&] { return summary.computeEntropy(); }, context);
    writeMap(boundaryMapName, [&] { return summary.computeBoundaryProbability(); }, context);
    writeMap(probabilitiesName, [&] { return getLabelProbabilities(summary); }, context);
}

void SampleFiles::writeMap(const char* name, const std::function<Raster<float>()>& computeMap,
                           const RunContext& context) const
{
    const std::filesystem::path path = directory_ / name;
    if (!std::ranges::contains(paths_, path)) {
        if (std::filesystem::exists(path))
            context.reportWarnings(std::array{
                Text::tr("This file is kept, and does not describe these samples.").withSubject(toUtf8(path))});
        return;
    }
    const Raster<float> values = computeMap();
    requireMemory(2.0 * sizeof(float) * values.channels() * static_cast<double>(space_.imageSize.area()),
                  Text::fromVerbatim(name));
    writeArray(makeTarget(name), resizeNearest(values, space_.imageSize));
}

}  // namespace segscope
