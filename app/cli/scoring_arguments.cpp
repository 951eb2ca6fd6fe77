#include "app/cli/scoring_arguments.h"

#include "app/arguments/project_arguments.h"
#include "core/engine/candidates.h"
#include "core/project/loading.h"
#include "core/workflows/metric_learning.h"

namespace segscope {

void declareLearnedMetric(Arguments& arguments)
{
    arguments.addParsedInput(
        "--learned", [](const std::filesystem::path& file) { registerMetric(readLearnedMetric(file).toMetric()); },
        "A file written by `learn metric`; adds the metric with the key `learned`");
}

void ScoringArguments::declare(Arguments& arguments)
{
    arguments.add("CANDIDATE", candidates_, "Label maps, or directories of them; a file may hold several");
    arguments.add("--truth", groundTruths_, "A ground-truth segmentation; repeat for several",
                  Arguments::Presence::Required);
    arguments.add("--image", image_, "The image, for the baseline candidates that depend on it");
    arguments.addParameters(getCandidateParameters(), settings_);
    arguments.addParameters({&getCutParameter(), 1}, settings_);
    arguments.addParameters(getScoringParameters().getParameters(), settings_);
    arguments.add("--baseline", baseline_, "A directory of other images' ground truths, for npri");
    declareLearnedMetric(arguments);
    declareReadOptions(arguments, readOptions_);
}

Project ScoringArguments::loadProject(Report& report, OutputPolicy& policy)
{
    const auto isEnabled = [&](const Parameter& parameter) { return std::get<bool>(parameter.getValue(settings_)); };
    if (candidates_.empty() && std::ranges::none_of(getCandidateParameters(), isEnabled))
        throw UsageError(Text::tr("Name at least one candidate, or give --humans or a baseline such as --with-grid."));
    const auto listInputs = [&](const Paths& paths) {
        Paths files;
        for (const std::filesystem::path& path : paths)
            files.append_range(listFiles(path));
        policy.addInputs(files);
        return files;
    };
    const Paths groundTruthFiles = listInputs(groundTruths_);
    const Paths candidateFiles = listInputs(candidates_);
    baselineFiles_ = listInputs(baseline_.empty() ? Paths() : Paths{baseline_});
    Paths paths = groundTruths_;
    paths.append_range(candidates_);
    paths.push_back(baseline_);
    readOptions_ = adaptReadOptions(readOptions_, paths);
    Project project{.settings = settings_};
    Scene& scene = project.scene;
    std::vector<Text> warnings;
    if (!image_.empty())
        scene.image = loadImage({image_}, warnings);
    for (const std::filesystem::path& file : groundTruthFiles)
        scene.groundTruths.append_range(loadSegmentations({file, readOptions_}, scene.image, warnings));
    if (isEnabled(getCandidateParameters().back()) && scene.groundTruths.size() < 2)
        throw Error(Text::tr("--humans requires at least 2 ground truths; got 1."));
    for (const std::filesystem::path& file : candidateFiles) {
        try {
            scene.results.append_range(loadCandidates(file, scene, warnings));
        } catch (const Error& error) {
            report.fail(error.what());
        }
    }
    report.warn(warnings);
    return project;
}

std::vector<Segmentation> ScoringArguments::loadCandidates(const std::filesystem::path& file, const Scene& scene,
                                                           std::vector<Text>& warnings) const
{
    ReadOptions sizedOptions = readOptions_;
    sizedOptions.imageSize = scene.groundTruths.front().labels->size();
    const auto hierarchy =
        settings_.contains(getCutParameter().key) ? loadHierarchy(file, *sizedOptions.imageSize) : nullptr;
    if (!hierarchy)
        return loadSegmentations({file, sizedOptions}, scene.image, warnings);
    Segmentation cut =
        cutHierarchy(*hierarchy, toUtf8(file.stem()), std::get<double>(getCutParameter().getValue(settings_)));
    cut.source.path = file;
    return {cut};
}

std::shared_ptr<const BaselineSet> ScoringArguments::readBaseline(const Report& report) const
{
    return baseline_.empty() ? nullptr
                             : loadBaseline(baselineFiles_, readOptions_, report.makeContext("Reading the baseline"));
}

}  // namespace segscope
