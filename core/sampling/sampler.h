#pragma once

#include "core/sampling/model.h"

#include <functional>

namespace segscope {

/// The state of one Markov chain and the move that leaves the posterior unchanged.
class Sampler {
public:
    virtual ~Sampler() = default;

    virtual void transition(Random& random) = 0;
    /// Called before each warm-up transition, with the fraction `progress` of the warm-up elapsed. It may tune
    /// proposals and anneal the model. After a call with 1, the sampler is exact.
    virtual void adapt(double /*progress*/) {}

    /// The current sample. Valid until the next transition.
    virtual const SampleMap& labels() = 0;
    /// Returns the fraction of the current sample that each label covers.
    virtual std::vector<double> computeAreaFractions(int labelCount)
    {
        return segscope::computeAreaFractions(labels(), labelCount);
    }
    /// The negative log posterior of the current sample, up to a constant.
    virtual double energy() = 0;
    /// The fraction of the last transition's proposals that were accepted.
    virtual double acceptanceRate() const = 0;
    /// Returns the Markov chain whose state a two-stage sampler's labels are drawn from. Otherwise returns this one.
    virtual Sampler& getFirstStage() { return *this; }
};

/// Creates chain number `chain` at an overdispersed initial state. It owns the shared data, and is thread-safe.
using SamplerFactory = std::function<std::unique_ptr<Sampler>(int chain, Random& random)>;

}  // namespace segscope
