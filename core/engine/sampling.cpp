#include "core/engine/sampling.h"

#include "core/engine/segmentation.h"
#include "core/image/resample.h"
#include "core/sampling/calibrated_sampler.h"
#include "core/sampling/enlarge_sample.h"

#include <cmath>
#include <numeric>

namespace segscope {
namespace {

void requireSamplingMemory(const PosteriorShape& shape, const SamplerType& type, int chainCount)
{
    const int planesPerChain = type.hasPerLabelState ? 2 * shape.labelCount + 4 : 1;
    const double planeCount = 30.0 + 3 * shape.labelCount + chainCount * planesPerChain;
    requireMemory(
        planeCount * sizeof(float) * static_cast<double>(shape.size.area()),
        Text::tr("Sampling %1 pixels with %2 labels in %3 chains").arg(shape.size.str(), shape.labelCount, chainCount));
}

/// Returns the problem at the sampler's working size. The image is averaged, so that no aliasing is sampled as texture.
Problem makeSampledProblem(Engine& engine, const Project& project, const Settings& settings, const RunContext& context)
{
    Scene scene = project.scene;
    const Size imageSize = scene.image.pixels->size();
    if (const Size size = settings.contains("sample-megapixels") ? getWorkingSize(scene, settings) : imageSize;
        size != imageSize) {
        const auto averageImage = [](const SharedImage& image, Size reducedSize) {
            return Image(resizeSmooth(*image, reducedSize));
        };
        scene.image.pixels = engine.getCache().get(context, averageImage, scene.image.pixels, size);
        scene.strokes = getReducedStrokes(engine.getCache(), scene.strokes, size);
    }
    Problem problem = engine.makeProblem(scene, project, context);
    if (!problem.unary && hasFixedCosts(project.scene))
        throw Error(explainMissingCosts(scene));
    return problem;
}

}  // namespace

LabelMap SampleSpace::convertToIds(const SampleMap& sample) const
{
    LabelMap labels(sample.size());
    forEachRun(sample, [&](int label, size_t begin, size_t end) {
        std::fill(labels.data() + begin, labels.data() + end, ids[label]);
    });
    return labels;
}

LabelMap SampleSpace::convertToImageLabels(const SampleMap& sample) const
{
    if (sample.size() == imageSize)
        return convertToIds(sample);
    LabelMap labels = convertToIds(enlargeSample(sample, imageSize));
    if (strokes)
        std::ranges::transform(strokes->values(), labels.values(), labels.data(),
                               [](Label stroke, Label sampled) { return stroke == noLabel ? sampled : stroke; });
    return labels;
}

std::array<int, 2> SampleSpace::mapToSample(Size sampled, int x, int y) const
{
    return {static_cast<int>((x + 0.5) * sampled.width / imageSize.width),
            static_cast<int>((y + 0.5) * sampled.height / imageSize.height)};
}

SamplingRun::SamplingRun(Engine& engine, const Project& project, const RunContext& context)
    : settings_(getSamplingSettings(project)), sampler_(&getSelectedSampler(settings_, hasFixedCosts(project.scene))),
      problem_(makeSampledProblem(engine, project, settings_, context)),
      space_{project.scene.image.pixels->size(), {}, project.scene.strokes}
{
    ChainOptions options = getChainParameters().read(settings_);
    if (sampler_->isIndependent)
        options.chainCount = calibratedStreamCount;
    const Unary* unary = problem_.unary.get();
    const PosteriorShape shape{problem_.image->size(),
                               unary != nullptr ? validateSampledLabelCount(*unary->costs)
                                                : getModelParameters().read(settings_).regionCount,
                               unary != nullptr};
    space_.ids.resize(shape.labelCount);
    std::ranges::iota(space_.ids, 0);
    if (unary != nullptr)
        space_.ids = unary->ids;
    requireSamplingMemory(shape, *sampler_, options.chainCount);

    const SamplerFactory factory = sampler_->makeFactory(problem_, settings_, space_.imageSize, context);
    context.throwIfCancelled();
    schedule_ = sampler_->getSchedule(shape);
    nextCheck_ = expectedDrawCount_ = schedule_.minDraws;
    chains_.emplace(factory,
                    ChainPlan{.chainCount = options.chainCount,
                              .seed = static_cast<uint64_t>(options.seed),
                              .labelCount = shape.labelCount,
                              .labelsSwitch = !shape.hasFixedCosts,
                              .transitionsPerDraw = schedule_.transitionsPerDraw,
                              .warmUpDraws = static_cast<int>(std::ceil(options.warmUp * schedule_.warmUpDraws)),
                              .observationsPerDraw = schedule_.observationsPerDraw,
                              .isIndependent = sampler_->isIndependent});
    summary_.emplace(shape.size, chains_->getPlan());
}

ProbabilityMap SamplingRun::computeMeanFieldMarginals(const RunContext& context) const
{
    return sampler_->computeMeanField ? sampler_->computeMeanField(problem_, settings_, context) : ProbabilityMap();
}

void SamplingRun::advance(const RunContext& context)
{
    chains_->advance(context);
    // Warm-up draws are displayed too, so restart their summary at powers of two to discard the initial state.
    const auto draw = static_cast<uint64_t>(chains_->drawCount());
    if (chains_->isWarmingUp() ? std::has_single_bit(draw) : chains_->drawCount() == chains_->getPlan().warmUpDraws + 1)
        summary_->restart();
    summary_->add(*chains_);
    if (!isFinished_)
        checkStoppingRule();
}

void SamplingRun::checkStoppingRule()
{
    const int warmUpDraws = chains_->getPlan().warmUpDraws;
    const int64_t drawCount = chains_->drawCount() - warmUpDraws;
    if (drawCount >= nextCheck_) {
        const Diagnosis diagnosis = chains_->computeDiagnosis();
        const Convergence status = diagnosis.convergenceStatus;
        const double effectiveFraction = diagnosis.getEffectiveFraction();
        isFinished_ = diagnosis.isConverged() || status == Convergence::NotMoving ||
                      (status == Convergence::OneChain && effectiveFraction >= 1) || drawCount >= schedule_.maxDraws;
        nextCheck_ = std::min<int64_t>(drawCount + drawCount / 16 + 1, schedule_.maxDraws);
        const double growth = 1 / std::clamp(effectiveFraction, 1e-3, 0.9);
        expectedDrawCount_ =
            std::min<int64_t>(std::llround(growth * static_cast<double>(drawCount)), schedule_.maxDraws);

        // Chains that took long to find the dominant mode would otherwise need many times as long to outweigh their
        // start.
        constexpr int maxExtensionCount = 2;
        if (!isFinished_ && effectiveFraction < 0.4 && warmUpExtensionCount_ < maxExtensionCount &&
            schedule_.extendedWarmUpDraws > 0 && drawCount >= schedule_.extendedWarmUpDraws << warmUpExtensionCount_) {
            ++warmUpExtensionCount_;
            chains_->extendWarmUp();
            nextCheck_ = schedule_.minDraws;
        }
    }
    const double estimate =
        static_cast<double>(chains_->drawCount()) / static_cast<double>(warmUpDraws + expectedDrawCount_);
    // Until the first assessment, the run is as likely to take twice its minimum length.
    const bool isUnassessed = drawCount < schedule_.minDraws && schedule_.minDraws < schedule_.maxDraws;
    progress_ = isFinished_ ? 1 : std::max(progress_, isUnassessed ? estimate / 2 : estimate);
}

void drawSamples(SamplingRun& run, const DrawRequest& request, const std::function<void(const SampleMap&)>& onSample,
                 const RunContext& context)
{
    Chains& chains = run.getChains();
    const ChainPlan& plan = chains.getPlan();
    // The warm-up is not displayed here, so it needs no summary.
    while (chains.drawCount() < plan.warmUpDraws)
        chains.advance(context);
    const auto countDraws = [&] { return chains.drawCount() - plan.warmUpDraws; };

    int64_t drawCount = std::llround(request.fixedLength.value_or(request.length) * run.getSchedule().minDraws);
    if (!request.fixedLength && !plan.isIndependent) {
        while (!run.isFinished()) {
            run.advance(context);
            context.reportProgress(run.getProgress(), request.length);
        }
        drawCount = std::llround(request.length * static_cast<double>(countDraws()));
        while (countDraws() < drawCount) {
            run.advance(context);
            context.reportProgress(static_cast<double>(countDraws()), static_cast<double>(drawCount));
        }
        std::vector samples = selectEvenlySpaced(run.getSummary().getRetainedSamples(), request.sampleCount);
        if (std::ssize(samples) == request.sampleCount) {
            std::ranges::stable_sort(samples, {}, &RetainedSample::draw);
            for (const RetainedSample& sample : samples)
                onSample(*sample.labels);
            return;
        }
    }

    // The length is known here, so samples are passed on as they are drawn, in constant memory.
    const int64_t outputDrawCount = divideRoundingUp<int64_t>(request.sampleCount, plan.chainCount);
    drawCount = std::max({drawCount, outputDrawCount, int64_t{1}});
    int remaining = request.sampleCount;
    for (int64_t draw = 0; draw < drawCount; ++draw) {
        run.advance(context);
        context.reportProgress(static_cast<double>(draw + 1), static_cast<double>(drawCount));
        if ((draw + 1) * outputDrawCount / drawCount > draw * outputDrawCount / drawCount)
            for (int chain = 0; chain < plan.chainCount && remaining > 0; ++chain, --remaining)
                onSample(*run.getSummary().getLatestSamples()[chain].labels);
    }
}

}  // namespace segscope
