#include "ui/panels/tuning/tuning_model.h"

#include "core/engine/segmentation.h"
#include "core/project/loading.h"

#include <mutex>

namespace segscope {

/// Written by the job, and read whenever it reports progress.
struct TuningModel::PartialSweep {
    std::mutex mutex;
    std::optional<Sweep> latest;
};

TuningModel::TuningModel(Document& document, JobQueue& queue) : document_(document), queue_(queue)
{
    connect(&document, &Document::changed, this, &TuningModel::discardObsoleteResults);
    connect(&queue, &JobQueue::progressChanged, this, &TuningModel::fetchPartialSweep);
}

void TuningModel::setScope(Scope scope)
{
    scope_ = scope;
    Q_EMIT changed();
}

std::vector<int> TuningModel::findSceneIndices() const
{
    const Project& project = document_.getProject();
    if (getScope() == Scope::AllImages)
        return findTunableScenes(project);
    const bool isTunable = findFirstEnabledGroundTruth(project.scene) != nullptr && hasInput(project.scene);
    return isTunable ? std::vector{project.sceneIndex} : std::vector<int>();
}

bool TuningModel::isOpen(const Project& project, Scope scope) const
{
    const Project& current = document_.getProject();
    if (scope == Scope::Image)
        return isSameImage(project.scene, current.scene);
    return getSceneCount(project) == getSceneCount(current) && isSameImage(getScene(project, 0), getScene(current, 0));
}

void TuningModel::discardObsoleteResults()
{
    if (search_ && !isOpen(search_->project, search_->scope)) {
        search_.reset();
        Q_EMIT searchChanged();
    }
    if (sweep_ && !isOpen(sweep_->project, sweep_->scope)) {
        sweep_.reset();
        Q_EMIT changed();
    }
}

bool TuningModel::isSweepStale() const
{
    const Project& project = document_.getProject();
    const Scene& swept = sweep_->project.scene;
    const Settings axes = sweep_->sweep.getSettings(0);
    return mergeSettings(getEffectiveSettings(project), axes) != mergeSettings(sweep_->settings, axes) ||
           project.models != sweep_->project.models ||
           (sweep_->scope == Scope::Image &&
            (project.scene.strokes != swept.strokes || project.scene.input != swept.input ||
             project.scene.groundTruths != swept.groundTruths));
}

void TuningModel::enqueueJob(const QString& activity, Job job)
{
    isBusy_ = true;
    queue_.enqueueJob(activity, std::move(job), [this] {
        isBusy_ = false;
        fetchPartialSweep();
        Q_EMIT changed();
    });
    Q_EMIT changed();
}

void TuningModel::startSweep(std::vector<SweepAxis> axes, const MetricPointer& metric)
{
    const Project& project = document_.getProject();
    sweep_ = SweepResult{project, getScope(), getEffectiveSettings(project), metric, Sweep(std::move(axes))};
    partialSweep_ = std::make_shared<PartialSweep>();
    search_.reset();
    Q_EMIT searchChanged();
    enqueueJob(tr("Sweeping"),
               [request = *sweep_, sceneIndices = findSceneIndices(), partial = partialSweep_](const RunContext& run) {
                   SettingsEvaluator evaluator(request.project, sceneIndices, request.metric);
                   runSweep(evaluator, request.sweep, run, [&](const Sweep& sweep) {
                       const std::scoped_lock lock(partial->mutex);
                       partial->latest = sweep;
                   });
                   return CompletionCallback();
               });
}

void TuningModel::fetchPartialSweep()
{
    if (!sweep_)
        return;
    std::unique_lock lock(partialSweep_->mutex);
    if (std::optional<Sweep> latest = std::exchange(partialSweep_->latest, std::nullopt)) {
        lock.unlock();
        sweep_->sweep = std::move(*latest);
        Q_EMIT changed();
    }
}

void TuningModel::applyCell(size_t cell)
{
    document_.setSettings(tr("Choose Cell"), mergeSettings(sweep_->settings, sweep_->sweep.getSettings(cell)));
}

void TuningModel::startSearch(const MetricPointer& metric)
{
    const Project project = document_.getProject();
    const auto compute = [project, split = splitImages(findSceneIndices(), defaultTuningImageCount, 0),
                          metric](const RunContext& run) { return findBestSettings(project, split, metric, run); };
    const auto onCompleted = [this, project, scope = getScope()](TuningReport report) {
        if (!isOpen(project, Scope::AllImages))
            return;
        if (report.improvesOnInput())
            document_.setSettings(tr("Use the Best Settings"), report.settings);
        search_ = SearchResult{project, scope, std::move(report)};
        Q_EMIT searchChanged();
    };
    enqueueJob(tr("Finding the best settings"), makeJob(compute, onCompleted));
}

}  // namespace segscope
