#include "core/sampling/chains.h"

#include "core/base/parallel.h"

#include <numeric>

namespace segscope {

Chains::Chains(const SamplerFactory& factory, const ChainPlan& plan) : plan_(plan)
{
    for (int chain = 0; chain < plan.chainCount; ++chain)
        chains_.push_back({Random(plan.seed, chain)});
    parallelFor(plan.chainCount, [&](int chain) { chains_[chain].sampler = factory(chain, chains_[chain].random); });
}

void Chains::advance(const RunContext& context)
{
    context.throwIfCancelled();
    ++drawCount_;
    parallelFor(plan_.chainCount, [&](int chain) { advance(chains_[chain]); });
}

void Chains::advance(Chain& chain) const
{
    Sampler& sampler = *chain.sampler;
    Sampler& firstStage = sampler.getFirstStage();
    if (drawCount_ == plan_.warmUpDraws + 1) {
        chain.trace.clear();
        chain.secondStageTrace.clear();
    }
    chain.acceptanceRate = 0;
    for (int transition = 1; transition <= plan_.transitionsPerDraw; ++transition) {
        // Adapting after warm-up would change the distribution being sampled.
        if (isWarmingUp())
            sampler.adapt(static_cast<double>(drawCount_) / plan_.warmUpDraws);
        sampler.transition(chain.random);
        chain.acceptanceRate += sampler.acceptanceRate() / plan_.transitionsPerDraw;
        if (!plan_.isIndependent && transition % (plan_.transitionsPerDraw / plan_.observationsPerDraw) == 0)
            chain.trace.append([&] { return observe(firstStage); });
    }
    if (&firstStage != &sampler && !isWarmingUp())
        chain.secondStageTrace.append([&] { return observe(sampler); });
}

Chains::Observation Chains::observe(Sampler& sampler) const
{
    const std::vector fractions = sampler.computeAreaFractions(plan_.labelCount);
    double meanLabel = 0;
    for (int label = 0; label < plan_.labelCount; ++label)
        meanLabel += label * fractions[label];
    return {sampler.energy(), std::inner_product(fractions.begin(), fractions.end(), fractions.begin(), 0.0),
            meanLabel};
}

double Chains::acceptanceRate() const
{
    double sum = 0;
    for (const Chain& chain : chains_)
        sum += chain.acceptanceRate;
    return sum / plan_.chainCount;
}

Traces Chains::getTraces(Quantity quantity) const
{
    return getTraces(&Chain::trace, quantity);
}

Traces Chains::getTraces(ThinnedSeries<Observation> Chain::* series, Quantity quantity) const
{
    Traces traces(chains_.size());
    for (size_t chain = 0; chain < chains_.size(); ++chain)
        for (const Observation& observation : (chains_[chain].*series).values())
            traces[chain].push_back(observation[static_cast<size_t>(quantity)]);
    return traces;
}

Diagnosis Chains::computeDiagnosis() const
{
    if (plan_.isIndependent) {
        const auto sampleCount = static_cast<double>(drawCount_ * plan_.chainCount);
        return {Convergence::Independent,
                MixingStatistics{.effectiveSize = sampleCount, .tailEffectiveSize = sampleCount}};
    }
    if (isWarmingUp())
        return {};
    const auto collectTraces = [&](ThinnedSeries<Observation> Chain::* series) {
        std::vector quantities{getTraces(series, Quantity::Energy), getTraces(series, Quantity::Concentration)};
        // Label-invariant traces cannot distinguish chains whose labels are permuted.
        if (!plan_.labelsSwitch)
            quantities.push_back(getTraces(series, Quantity::MeanLabel));
        return quantities;
    };
    return diagnoseConvergence(collectTraces(&Chain::trace), collectTraces(&Chain::secondStageTrace));
}

}  // namespace segscope
