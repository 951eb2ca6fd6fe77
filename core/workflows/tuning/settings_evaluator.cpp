#include "core/workflows/tuning/settings_evaluator.h"

#include "core/base/parallel.h"
#include "core/engine/segmentation.h"
#include "core/project/loading.h"

#include <atomic>

namespace segscope {
namespace {

/// Candidates that agree in `Method::expensiveKeys` go to one task, which then computes the shared stage once.
std::vector<std::vector<size_t>> groupCandidates(std::span<const Configuration> candidates, const Method& method)
{
    std::map<Settings, std::vector<size_t>> indicesByStage;
    for (size_t index = 0; index < candidates.size(); ++index) {
        Settings stageSettings = candidates[index].settings;
        std::erase_if(stageSettings,
                      [&](const auto& setting) { return !std::ranges::contains(method.expensiveKeys, setting.first); });
        indicesByStage[stageSettings].push_back(index);
    }
    constexpr size_t maxGroupSize = 4;
    std::vector<std::vector<size_t>> groups;
    for (const auto& [stageSettings, indices] : indicesByStage)
        for (size_t first = 0; first < indices.size(); first += maxGroupSize)
            groups.emplace_back(&indices[first], &indices[first] + std::min(maxGroupSize, indices.size() - first));
    return groups;
}

}  // namespace

void ScoreTotal::add(const ScoreTotal& other)
{
    sum_ += other.sum_;
    weight_ += other.weight_;
    classes_ = mergeClassCounts(classes_, other.classes_);
}

double ScoreTotal::getValue(const Metric& metric) const
{
    return weight_ == 0 ? NAN : classes_.empty() ? sum_ / weight_ : metric.ofClasses(classes_);
}

ScoreTotal ScoreTotal::fromLabels(Engine& engine, const Project& project, const LabelMap& labels, bool classesAreShared,
                                  const MetricPointer& metric, const RunContext& context)
{
    ScoreTotal total;
    Score score;
    if (classesAreShared && metric->ofClasses != nullptr) {
        const auto groundTruths = getGroundTruthSet(engine, project, context);
        const Comparison comparison(*groundTruths, labels, {}, context);
        score = comparison.computeScores({metric}).front();
        for (int index = 0; index < groundTruths->getCount() && score.isDefined(); ++index)
            total.classes_ = mergeClassCounts(total.classes_, countClasses(comparison.makeContingency(index)));
    } else {
        score = scoreLabels(engine, project, labels, classesAreShared, {metric}, context).front();
    }
    if (score.isDefined()) {
        const auto groundTruths = getGroundTruthSet(engine, project, context);
        total.weight_ = metric->poolsAreas
                            ? static_cast<double>(groundTruths->getScoredPixelCount()) * groundTruths->getCount()
                            : 1;
        total.sum_ = total.weight_ * score.value;
    }
    return total;
}

std::vector<int> findTunableScenes(const Project& project)
{
    std::vector<int> sceneIndices;
    for (int sceneIndex = 0; sceneIndex < getSceneCount(project); ++sceneIndex)
        if (const Scene& scene = getScene(project, sceneIndex);
            findFirstEnabledGroundTruth(scene) != nullptr && hasInput(scene))
            sceneIndices.push_back(sceneIndex);
    return sceneIndices;
}

TuningScene::TuningScene(const Project& dataset, int sceneIndex, const RunContext& context)
    : project(makeSingleSceneProject(dataset, sceneIndex, context)), classesAreShared(false),
      unsmoothed(getUnrefinedLabels(engine, project, context))
{
    classesAreShared = sharesGroundTruthClasses(engine, project, engine.makeProblem(project, context).unary->ids);
}

SettingsEvaluator::SettingsEvaluator(Project getProject, std::vector<int> sceneIndices, MetricPointer getMetric)
    : project_(std::move(getProject)), sceneIndices_(std::move(sceneIndices)), metric_(std::move(getMetric))
{
    if (sceneIndices_.empty())
        throw Error(
            Text::tr("Tuning requires an image with a ground truth, and with class scores, rough labels or strokes."));
}

std::vector<double> SettingsEvaluator::scoreCandidates(std::span<const Settings> candidates, const RunContext& context)
{
    std::vector<Configuration> configurations;
    for (const Settings& settings : candidates)
        configurations.push_back({settings});
    return scoreCandidates(configurations, context);
}

std::vector<double> SettingsEvaluator::scoreCandidates(std::span<const Configuration> candidates,
                                                       const RunContext& context)
{
    const RunContext quietContext = context.withoutProgress();
    const auto groups = groupCandidates(candidates, getSelectedMethod(project_.settings));
    std::vector<ScoreTotal> totals(candidates.size());
    ScoreTotal input;
    std::atomic<int> finishedCount = 0;
    const auto scoreGroup = [&](int group) {
        TuningScene& image = *image_;
        for (const size_t index : groups[group]) {
            Project trial = image.project;
            trial.applyConfiguration(candidates[index]);
            const SegmentResult result = segment(image.engine, trial, {}, quietContext);
            totals[index].add(ScoreTotal::fromLabels(image.engine, trial, *result.labels, image.classesAreShared,
                                                     metric_, quietContext));
            context.reportProgress(++finishedCount, static_cast<double>(candidates.size() * sceneIndices_.size()));
        }
    };
    for (const int sceneIndex : sceneIndices_) {
        runWithErrorContext(project_, sceneIndex, [&] {
            if (!image_ || sceneIndices_.size() > 1) {
                image_.reset();
                image_ = std::make_unique<TuningScene>(project_, sceneIndex, quietContext);
            }
            input.add(ScoreTotal::fromLabels(image_->engine, image_->project, *image_->unsmoothed,
                                             image_->classesAreShared, metric_, quietContext));
            // Concurrent runs need no synchronisation, but multiply the memory use.
            constexpr size_t maxConcurrentPixelCount = 1 << 20;
            const bool isSmall = image_->unsmoothed->pixelCount() <= maxConcurrentPixelCount;
            parallelForChunks(groups.size(), isSmall ? 1 : groups.size() + 1, [&](size_t begin, size_t end) {
                for (size_t group = begin; group < end; ++group)
                    scoreGroup(static_cast<int>(group));
            });
        });
    }
    inputScore_ = input.getValue(*metric_);
    std::vector<double> scores;
    for (const ScoreTotal& total : totals)
        scores.push_back(total.getValue(*metric_));
    return scores;
}

std::string getImageName(const Project& project, int sceneIndex)
{
    const SceneImage& image = getScene(project, sceneIndex).image;
    return image.name.empty() ? toUtf8(image.source.path.stem()) : image.name;
}

void runWithErrorContext(const Project& project, int sceneIndex, const std::function<void()>& action)
{
    try {
        action();
    } catch (Error& error) {
        error.addContext(getImageName(project, sceneIndex));
        throw;
    }
}

}  // namespace segscope
