#include "core/workflows/training/training.h"

#include "core/base/random.h"
#include "core/engine/segmentation.h"
#include "core/image/resample.h"
#include "core/project/loading.h"
#include "core/reports/score_export.h"

namespace segscope {
namespace {

const Parameter& getSeedParameter()
{
    static const Parameter parameter{.key = "seed",
                                     .name = Text::tr("Seed"),
                                     .help =
                                         Text::tr("Determines every random choice, such as which images are held out."),
                                     .limits = {0, std::numeric_limits<int>::max()},
                                     .slider = {0, 100},
                                     .advanced = true,
                                     .kind = Parameter::Kind::Integer,
                                     .defaultValue = 0.0};
    return parameter;
}

}  // namespace

void TrainingReport::setPreview(Preview preview)
{
    const auto existing = std::ranges::find(previews, preview.key, &Preview::key);
    (existing != previews.end() ? *existing : previews.emplace_back()) = std::move(preview);
}

void TrainingReport::compareWithBaseline(const Text& scoreName, bool higherIsBetter, double baseline, double score)
{
    baselineScore = baseline;
    learnedScore = score;
    isImprovement =
        (higherIsBetter ? score > baseline : score < baseline) && formatScore(score, 3) != formatScore(baseline, 3);
    findings.insert(findings.begin(),
                    (isImprovement ? Text::tr("Learning helps: the held-out %1 goes from %2 to %3.")
                                   : Text::tr("Learning does not help here: the held-out %1 goes from %2 to %3."))
                        .arg(scoreName)
                        .arg(formatScore(baseline, 3))
                        .arg(formatScore(score, 3)));
}

uint64_t readSeed(const Settings& settings)
{
    return static_cast<uint64_t>(std::get<double>(getSeedParameter().getValue(settings)));
}

void TrainingRequest::reportProgress(const TrainingReport& report) const
{
    if (onProgress)
        onProgress(report);
}

Configuration Learner::extractResult(const Configuration& configuration) const
{
    Configuration result{configuration.settings};
    std::erase_if(result.settings,
                  [&](const auto& setting) { return !std::ranges::contains(settingKeys, setting.first); });
    if (copyModel != nullptr)
        copyModel(configuration.models, result.models);
    return result;
}

Configuration Learner::replaceResult(Configuration configuration, const Configuration& result) const
{
    for (const std::string& settingKey : settingKeys)
        configuration.settings.erase(settingKey);
    if (copyModel != nullptr)
        copyModel({}, configuration.models);
    return mergeConfigurations(std::move(configuration), result);
}

bool Learner::hasResult(const Configuration& configuration) const
{
    const Configuration result = extractResult(configuration);
    return copyModel != nullptr ? result.models != Models() : !result.settings.empty();
}

std::vector<Parameter> withSeed(std::vector<Parameter> parameters)
{
    parameters.push_back(getSeedParameter());
    return parameters;
}

TrainingSplit splitForTraining(std::vector<int> sceneIndices, uint64_t seed)
{
    Random(seed).shuffle(sceneIndices);
    const auto middle = sceneIndices.begin() + std::max<ptrdiff_t>(1, std::ssize(sceneIndices) / 5);
    return {{middle, sceneIndices.end()}, {sceneIndices.begin(), middle}};
}

std::vector<int> takeFirst(std::vector<int> sceneIndices, size_t count)
{
    sceneIndices.resize(std::min(count, sceneIndices.size()));
    return sceneIndices;
}

Project loadTrainingScene(const Project& dataset, int sceneIndex, size_t maxPixels, const RunContext& context)
{
    Project project = makeSingleSceneProject(dataset, sceneIndex, context);
    if (project.scene.image.pixels->pixelCount() <= maxPixels)
        return project;

    Engine engine;
    Project reduced = makeReducedProject(engine, project, maxPixels);
    const Size size = reduced.scene.image.pixels->size();
    // Resample with a low-pass filter, because the preview's aliasing would be learned as texture.
    reduced.scene.image.pixels =
        std::make_shared<Image>(resizeSmooth(*project.scene.image.pixels, size), project.scene.image.pixels->scale);
    for (const Segmentation& groundTruth : project.scene.groundTruths)
        if (groundTruth.enabled)
            reduced.scene.groundTruths.push_back(
                {.labels = std::make_shared<LabelMap>(resizeNearest(*groundTruth.labels, size))});
    return reduced;
}

std::vector<TextTable::Cell> makeScoreRow(const Text& name, std::span<const double> scores)
{
    std::vector<TextTable::Cell> row{{name.str()}};
    for (const double score : scores)
        row.push_back({formatScore(score, 3)});
    return row;
}

}  // namespace segscope
