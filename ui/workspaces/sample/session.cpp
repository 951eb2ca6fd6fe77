#include "ui/workspaces/sample/session.h"

#include "core/engine/sample_statistics.h"
#include "core/image/labels.h"
#include "core/image/probabilities.h"

namespace segscope {
namespace {

using Kind = SampleView::Kind;
using Advance = SamplingRequest::Advance;

template <class T>
std::shared_ptr<const T> makeShared(T value)
{
    return std::make_shared<const T>(std::move(value));
}

}  // namespace

SampleFrame SampleSession::executeRequest(const SamplingRequest& request, const RunContext& context)
{
    if (request.restartProject)
        restartRun(*request.restartProject, context);
    else
        advanceChains(request, context);

    const SampleView view = resolveView(request.view);
    const bool isNewView = std::exchange(frame_.view, view) != view || request.restartProject;
    frame_.drawCount = run_->getChains().drawCount();
    frame_.sampleCount = run_->getSummary().sampleCount();
    frame_.current = run_->getSummary().getLatestSamples()[view.chain];
    frame_.currentLabels = makeShared(run_->getSpace().convertToIds(*frame_.current.labels));
    frame_.retainedSamples = run_->getSummary().getRetainedSamples();
    frame_.summary = request.needsSummary ? makeShared(run_->getSummary()) : nullptr;

    frame_.progress = run_->getProgress();
    frame_.isFinished = run_->isFinished();
    const bool isContinuing =
        request.advance == Advance::Run || (request.advance == Advance::RunToDefaultEnd && !frame_.isFinished);
    if (request.restartProject || !isContinuing || request.needsSummary ||
        diagnosticsStopwatch_.getElapsedSeconds() > 0.25) {
        frame_.diagnostics = makeShared(computeDiagnostics());
        frame_.labelAreas = computeLabelAreaIntervals(run_->getSummary(), run_->getSpace());
        diagnosticsStopwatch_ = {};
    }
    if (isNewView || !isContinuing || posteriorStopwatch_.getElapsedSeconds() > 4 * posteriorSeconds_) {
        posteriorStopwatch_ = {};
        frame_.posterior = computePosteriorData(view);
        posteriorSeconds_ = posteriorStopwatch_.getElapsedSeconds();
    }
    if (isNewView)
        frame_.meanField = computeMeanFieldData(view);
    return frame_;
}

void SampleSession::restartRun(const Project& project, const RunContext& context)
{
    run_.reset();
    run_ = std::make_unique<SamplingRun>(engine_, project, context);
    meanField_ = run_->computeMeanFieldMarginals(context);
    frame_ = {makeShared(RunMetadata{project, &run_->getSampler(), run_->getSpace(), run_->getChains().getPlan()})};
    run_->advance(context);
}

void SampleSession::advanceChains(const SamplingRequest& request, const RunContext& context)
{
    if (request.advance == Advance::None)
        return;
    frame_.proposal = nullptr;
    if (request.advance == Advance::Step && run_->getSampler().hasLevelSets) {
        const int chain = resolveView(request.view).chain;
        frame_.proposal = makeShared(getLevelSetSampler(chain).proposeOnce(run_->getChains().getRandom(chain)));
        return;
    }
    constexpr double secondsPerFrame = 0.012;
    const Stopwatch stopwatch;
    while (request.advance != Advance::RunToDefaultEnd || !run_->isFinished()) {
        run_->advance(context);
        if (request.advance == Advance::Step || stopwatch.getElapsedSeconds() > secondsPerFrame)
            break;
    }
}

SampleView SampleSession::resolveView(SampleView view)
{
    const ChainPlan& plan = run_->getChains().getPlan();
    // The largest region is usually the background. The default label is fixed after warm-up.
    if (run_->getChains().drawCount() <= std::max(plan.warmUpDraws, 1)) {
        std::vector fractions = run_->getSummary().getLatestSamples()[0].areaFractions;
        *std::ranges::max_element(fractions) = -1;
        defaultLabel_ = static_cast<int>(std::ranges::max_element(fractions) - fractions.begin());
    }
    if (!view.label || *view.label >= plan.labelCount)
        view.label = defaultLabel_;
    view.chain %= plan.chainCount;
    if (view.kind == Kind::LevelSet && !run_->getSampler().hasLevelSets)
        view.kind = Kind::Sample;
    return view;
}

ChainDiagnostics SampleSession::computeDiagnostics()
{
    const Chains& chains = run_->getChains();
    return {chains.computeDiagnosis(),
            chains.getTraces(Chains::Quantity::Energy),
            chains.getTraces(Chains::Quantity::Concentration),
            chains.isWarmingUp() ? 1 : chains.getPlan().warmUpDraws + 1,
            chains.getTraceSpacing(),
            chains.acceptanceRate()};
}

LevelSetSampler& SampleSession::getLevelSetSampler(int chain)
{
    return dynamic_cast<LevelSetSampler&>(run_->getChains().getSampler(chain));
}

ViewData SampleSession::computePosteriorData(const SampleView& view)
{
    const Summary& summary = run_->getSummary();
    switch (view.kind) {
    case Kind::Sample:
    case Kind::Outlines:
        break;
    case Kind::Boundaries:
        return {makeShared(summary.computeBoundaryProbability())};
    case Kind::Contours:
    case Kind::Probability:
        return {makeShared(summary.computeLabelProbability(*view.label))};
    case Kind::Entropy:
        return {makeShared(summary.computeEntropy())};
    case Kind::SameRegion:
        if (view.pixel) {
            const auto [x, y] = run_->getSpace().mapToSample(summary.size(), view.pixel->x(), view.pixel->y());
            return {makeShared(computeSameRegionProbability(frame_.retainedSamples, x, y))};
        }
        break;
    case Kind::Consensus:
        return {.labels = makeShared(run_->getSpace().convertToIds(summary.computeConsensus()))};
    case Kind::LevelSet:
        const std::vector<int>& labelMapping = frame_.current.labelMapping;
        return {makeShared(getLevelSetSampler(view.chain)
                               .computeLevelSet(static_cast<int>(std::ranges::find(labelMapping, *view.label) -
                                                                 labelMapping.begin())))};
    }
    return {};
}

ViewData SampleSession::computeMeanFieldData(const SampleView& view) const
{
    if (meanField_.empty())
        return {};
    if (view.kind == Kind::Entropy)
        return {makeShared(computeEntropyInBits(meanField_))};
    if (view.kind != Kind::Probability && view.kind != Kind::Contours) {
        LabelMap labels = argmax(meanField_);
        renameLabels(labels, run_->getSpace().ids);
        return {.labels = makeShared(std::move(labels))};
    }
    Raster<float> probability(meanField_.size());
    for (size_t pixel = 0; pixel < probability.pixelCount(); ++pixel)
        probability[pixel] = meanField_.pixel(pixel)[*view.label];
    return {makeShared(std::move(probability))};
}

}  // namespace segscope
