#pragma once

#include "core/base/run_context.h"
#include "core/sampling/diagnostics.h"
#include "core/sampling/sampler.h"

namespace segscope {

struct ChainPlan {
    int chainCount = 4;
    uint64_t seed = 0;
    int labelCount = 2;
    bool labelsSwitch = false;  ///< Whether the posterior is invariant to permutations of the labels
    int transitionsPerDraw = 1;
    int warmUpDraws = 0;
    int observationsPerDraw = 1;  ///< Trace values of the first stage; divides `transitionsPerDraw`
    bool isIndependent = false;   ///< Whether every draw is independent, so that the chains are only parallel streams
};

/// Retains at most `capacity` evenly spaced values of an unbounded series, doubling the spacing whenever it is full.
template <class T>
class ThinnedSeries {
public:
    explicit ThinnedSeries(size_t capacity) : capacity_(roundUp(capacity, 2)) {}

    /// Calls `make()` only if the value is retained.
    void append(auto make)
    {
        if (offerCount_++ % spacing_ != 0)
            return;
        if (values_.size() == capacity_) {
            for (size_t index = 1; index < capacity_ / 2; ++index)
                values_[index] = std::move(values_[2 * index]);
            values_.resize(capacity_ / 2);
            spacing_ *= 2;
        }
        values_.push_back(make());
    }

    void clear() { *this = ThinnedSeries(capacity_); }

    const std::vector<T>& values() const { return values_; }
    size_t getSpacing() const { return spacing_; }

private:
    size_t capacity_;
    size_t spacing_ = 1;
    size_t offerCount_ = 0;
    std::vector<T> values_;
};

/// Runs several chains in parallel and records their traces. The draws do not depend on the thread count.
class Chains {
public:
    enum class Quantity {
        Energy,
        Concentration,  ///< Σ (area fraction)² over the labels
        MeanLabel,      ///< Only where labels do not switch
    };

    Chains(const SamplerFactory& factory, const ChainPlan& plan);

    /// Takes one draw from every chain. On cancellation no chain has advanced.
    void advance(const RunContext& context = {});

    /// Counts all draws so far as warm-up.
    void extendWarmUp() { plan_.warmUpDraws = static_cast<int>(drawCount_); }

    const ChainPlan& getPlan() const { return plan_; }
    /// Draws per chain, including warm-up.
    int64_t drawCount() const { return drawCount_; }
    /// Whether the current draws are still part of the warm-up.
    bool isWarmingUp() const { return drawCount_ <= plan_.warmUpDraws; }

    Sampler& getSampler(int chain) { return *chains_[chain].sampler; }
    Random& getRandom(int chain) { return chains_[chain].random; }
    /// The mean over the chains in the last draw.
    double acceptanceRate() const;

    /// Returns the traces since the end of warm-up, or those of the warm-up while it lasts.
    Traces getTraces(Quantity quantity) const;
    /// The number of draws from one value of a trace to the next.
    double getTraceSpacing() const { return 1.0 * chains_[0].trace.getSpacing() / plan_.observationsPerDraw; }
    Diagnosis computeDiagnosis() const;

private:
    using Observation = std::array<double, 3>;  ///< By Quantity
    static constexpr size_t maxTraceLength = 2048;

    struct alignas(64) Chain {
        Random random;
        std::unique_ptr<Sampler> sampler;
        ThinnedSeries<Observation> trace{maxTraceLength};
        ThinnedSeries<Observation> secondStageTrace{maxTraceLength};
        double acceptanceRate = 0;
    };

    void advance(Chain& chain) const;
    Observation observe(Sampler& sampler) const;
    Traces getTraces(ThinnedSeries<Observation> Chain::* series, Quantity quantity) const;

    ChainPlan plan_;
    std::vector<Chain> chains_;
    int64_t drawCount_ = 0;
};

}  // namespace segscope
