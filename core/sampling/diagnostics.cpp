#include "core/sampling/diagnostics.h"

#include <unsupported/Eigen/SpecialFunctions>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace segscope {
namespace {

/// One column for each half of each chain.
using SplitChains = Eigen::ArrayXXd;

SplitChains splitChains(const Traces& traces)
{
    const size_t length = traces[0].size() / 2;
    SplitChains halves(length, 2 * traces.size());
    double* next = halves.data();
    for (const std::vector<double>& trace : traces)
        next = std::copy(trace.end() - 2 * static_cast<ptrdiff_t>(length), trace.end(), next);
    return halves;
}

std::vector<Eigen::Index> sortIndices(const SplitChains& values)
{
    std::vector<Eigen::Index> order(values.size());
    std::ranges::iota(order, 0);
    std::ranges::sort(order, {}, [&](Eigen::Index index) { return values(index); });
    return order;
}

/// Replaces each value by the normal quantile of its rank. Ties share their mean rank.
SplitChains computeNormalScores(const SplitChains& values, const std::vector<Eigen::Index>& order)
{
    SplitChains scores(values.rows(), values.cols());
    for (size_t begin = 0, end = 0; begin < order.size(); begin = end) {
        while (end < order.size() && values(order[end]) == values(order[begin]))
            ++end;
        const double rank = static_cast<double>(begin + end + 1) / 2;
        const double score = Eigen::numext::ndtri((rank - 0.375) / (static_cast<double>(order.size()) + 0.25));
        for (size_t tied = begin; tied < end; ++tied)
            scores(order[tied]) = score;
    }
    return scores;
}

struct Variances {
    explicit Variances(const SplitChains& halves) : centered(halves.rowwise() - halves.colwise().mean())
    {
        const auto length = static_cast<double>(halves.rows());
        const auto count = static_cast<double>(halves.cols());
        within = centered.square().sum() / ((length - 1) * count);
        total = within * (length - 1) / length + (halves.colwise().mean() - halves.mean()).square().sum() / (count - 1);
    }

    double computeRHat() const { return std::sqrt(total / within); }

    SplitChains centered;
    double within = 0;
    double total = 0;
};

/// Geyer's initial monotone sequence estimator.
double computeEffectiveSize(const Variances& variances)
{
    const SplitChains& centered = variances.centered;
    const auto drawCount = static_cast<double>(centered.size());
    const auto computeCorrelation = [&](Eigen::Index lag) {
        const Eigen::Index overlap = centered.rows() - lag;
        const double covariance = (centered.topRows(overlap) * centered.bottomRows(overlap)).sum() / drawCount;
        return lag == 0 ? 1 : 1 - (variances.within - covariance) / variances.total;
    };
    double correlationTime = -1;
    double pair = 2;
    for (Eigen::Index lag = 0; lag + 1 < centered.rows() && pair > 0; lag += 2) {
        pair = std::min(pair, computeCorrelation(lag) + computeCorrelation(lag + 1));
        correlationTime += 2 * std::max(pair, 0.0);
    }
    return drawCount / std::max(correlationTime, 1 / std::log10(drawCount));
}

}  // namespace

MixingStatistics measureMixing(const Traces& traces)
{
    constexpr size_t minTraceLength = 8;
    if (traces.empty() || traces[0].size() < minTraceLength)
        return {};
    const SplitChains halves = splitChains(traces);
    MixingStatistics mixing{.isStuck = (halves.colwise().minCoeff() == halves.colwise().maxCoeff()).any()};
    if ((halves.colwise().minCoeff() == halves.colwise().maxCoeff()).all())
        return mixing;

    const std::vector order = sortIndices(halves);
    const Variances bulk(computeNormalScores(halves, order));
    const SplitChains distances = (halves - halves(order[order.size() / 2])).abs();
    mixing.rHat =
        std::fmax(bulk.computeRHat(), Variances(computeNormalScores(distances, sortIndices(distances))).computeRHat());
    mixing.effectiveSize = computeEffectiveSize(bulk);
    for (const size_t rank : {order.size() / 20, order.size() - 1 - order.size() / 20}) {
        // Where the quantile is the maximum of a discrete quantity, the indicator is constant and says nothing.
        const Variances tail((halves <= halves(order[rank])).cast<double>());
        if (tail.total > 0)
            mixing.tailEffectiveSize = std::fmin(mixing.tailEffectiveSize, computeEffectiveSize(tail));
    }
    return mixing;
}

double Diagnosis::getEffectiveFraction() const
{
    return std::fmax(0.0, std::fmin(worst.effectiveSize, worst.tailEffectiveSize) / requiredEffectiveSize);
}

Diagnosis diagnoseConvergence(std::span<const Traces> quantities, std::span<const Traces> secondStage)
{
    const size_t chainCount = quantities[0].size();
    Diagnosis diagnosis{.requiredEffectiveSize = minEffectiveSizePerChain * static_cast<double>(chainCount)};
    MixingStatistics& worst = diagnosis.worst;
    bool haveChainsSeparated = false;
    const auto addRHat = [&](double rHat, const Traces& traces) {
        worst.rHat = std::fmax(worst.rHat, rHat);
        // R-hat − 1 falls with the trace length if the chains agree, so a short trace needs a larger excess.
        constexpr double minExcessTimesLength = 25;
        haveChainsSeparated |=
            rHat >= maxAcceptableRHat && (rHat - 1) * static_cast<double>(traces[0].size()) >= minExcessTimesLength;
    };
    for (const Traces& traces : quantities) {
        const MixingStatistics mixing = measureMixing(traces);
        addRHat(mixing.rHat, traces);
        worst.effectiveSize = std::fmin(worst.effectiveSize, mixing.effectiveSize);
        worst.tailEffectiveSize = std::fmin(worst.tailEffectiveSize, mixing.tailEffectiveSize);
        worst.isStuck |= mixing.isStuck;
    }
    for (const Traces& traces : secondStage)
        addRHat(measureMixing(traces).rHat, traces);

    if (worst.isStuck)
        diagnosis.convergenceStatus = Convergence::NotMoving;
    else if (chainCount == 1)
        diagnosis.convergenceStatus = Convergence::OneChain;
    else if (worst.rHat < maxAcceptableRHat && diagnosis.getEffectiveFraction() >= 1)
        diagnosis.convergenceStatus = Convergence::Enough;
    else if (haveChainsSeparated)
        diagnosis.convergenceStatus = Convergence::Disagree;
    return diagnosis;
}

const char* getConvergenceKey(Convergence convergenceStatus)
{
    constexpr std::array keys{"settling", "disagree", "not-moving", "enough", "one-chain", "independent"};
    return keys[static_cast<size_t>(convergenceStatus)];
}

Text getConvergenceName(Convergence convergenceStatus)
{
    const std::array names{Text::tr("Not converged"), Text::tr("Chains disagree"), Text::tr("Not moving"),
                           Text::tr("Converged"),     Text::tr("One chain only"),  Text::tr("Independent")};
    return names[static_cast<size_t>(convergenceStatus)];
}

Text getConvergenceAdvice(Convergence convergenceStatus)
{
    const std::array advice{
        Text::tr("There are too few effective samples for reliable probabilities. Run the chains for longer."),
        Text::tr(
            "The chains are in different modes, so the probabilities are unreliable. Run longer, or lower β and λ."),
        Text::tr("A chain's trace is constant, so the uncertainty may be underestimated. Lower β and λ."),
        Text::tr("Chains from different initial states agree. The probabilities hold for this model."),
        Text::tr("One chain cannot reveal that it is trapped in a mode. Use at least 2 chains to assess convergence."),
        Text::tr(
            "Each sample has its own random error in the unary costs. There is no chain, so R-hat does not apply.")};
    return advice[static_cast<size_t>(convergenceStatus)];
}

}  // namespace segscope
