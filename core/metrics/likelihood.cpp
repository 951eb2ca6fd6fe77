#include "core/metrics/likelihood.h"

#include "core/base/numbers.h"
#include "core/base/parallel.h"
#include "core/metrics/internal/pair_kernel.h"
#include "core/metrics/region_metrics.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>

namespace segscope {
namespace {

using Cells = std::span<const OverlapCell>;

/// The Box-Cox transform of a pair's probability, which is the logarithm at power 0.
double computeUtility(int agreeingCount, int truthCount, const PairLoss& loss)
{
    const double logarithm = std::log((agreeingCount + loss.smoothing) / (truthCount + 2 * loss.smoothing));
    return loss.power == 0 ? logarithm : std::expm1(loss.power * logarithm) / loss.power;
}

double invertUtility(double meanUtility, const PairLoss& loss)
{
    return std::exp(loss.power == 0 ? meanUtility : std::log1p(std::max(-1.0, loss.power * meanUtility)) / loss.power);
}

/// Tabulates `value(utility if joined, utility if separated)` by the number of ground truths that join a pair. Entries
/// are divided by `truthCount`, because the kernel sums the weights of all ground truths.
std::vector<double> tabulateByJoinCount(int truthCount, const PairLoss& loss, auto value)
{
    std::vector<double> table;
    for (int joinCount = 0; joinCount <= truthCount; ++joinCount)
        table.push_back(value(computeUtility(joinCount, truthCount, loss),
                              computeUtility(truthCount - joinCount, truthCount, loss)) /
                        truthCount);
    return table;
}

std::vector<std::vector<PairFactors>> computeAllPairFactors(const GroundTruthSet& groundTruths, const PairPrior& prior)
{
    std::vector<std::vector<PairFactors>> factors;
    for (int truthIndex = 0; truthIndex < groundTruths.getCount(); ++truthIndex)
        factors.push_back(computePairFactors(groundTruths.getAreas(truthIndex), prior));
    return factors;
}

std::vector<OverlapCell> makeAtomCells(const GroundTruthSet& groundTruths)
{
    std::vector<OverlapCell> cells;
    for (const int32_t area : groundTruths.getAtomAreas())
        cells.push_back({0, static_cast<Label>(cells.size()), area});
    return cells;
}

/// Returns the term of a pair of pixels within `atom`.
double computeIntraAtomTerm(const PairTerms& terms, Label atom)
{
    double weight = 0;
    for (int truthIndex = 0; truthIndex < terms.groundTruths.getCount(); ++truthIndex)
        weight += terms.factors[truthIndex][terms.groundTruths.getAtomLabels(atom)[truthIndex]].within;
    return weight * terms.valueByJoinCount.back();
}

/// Calls `visit(first cell index, tile)` for all tiles, in parallel.
void forEachTile(Cells cells, const RunContext& context, const std::function<void(size_t, Cells)>& visit)
{
    parallelForChunks(cells.size(), 8 * atomsPerTile, [&](size_t begin, size_t end) {
        for (size_t first = begin; first < end; first += atomsPerTile) {
            context.throwIfCancelled();
            visit(first, cells.subspan(first, std::min(atomsPerTile, end - first)));
        }
    });
}

/// Sums the terms of all pixel pairs within `cells`.
double sumOverPairs(const PairTerms& terms, Cells cells, const RunContext& context)
{
    if (cells.size() == 1) {
        const double count = cells.front().count;
        return count == 1 ? 0 : count * (count - 1) / 2 * computeIntraAtomTerm(terms, cells.front().column);
    }
    std::vector<double> tileSums(divideRoundingUp(cells.size(), atomsPerTile));
    forEachTile(cells, context, [&](size_t first, Cells tile) {
        std::array<double, atomsPerTile> withEarlier{};
        std::array<double, atomsPerTile> withinTile{};
        if (first > 0)
            sumPairTerms(terms, tile, cells.first(first), withEarlier.data());
        sumPairTerms(terms, tile, tile, withinTile.data());
        for (size_t cell = 0; cell < tile.size(); ++cell)
            tileSums[first / atomsPerTile] +=
                tile[cell].count *
                (withEarlier[cell] + (withinTile[cell] - computeIntraAtomTerm(terms, tile[cell].column)) / 2);
    });
    return std::accumulate(tileSums.begin(), tileSums.end(), 0.0);
}

/// Sets `pixelTerms[i]` to half the sum of the terms between one pixel of `cells[i]` and all other pixels of `cells`.
void distributePairTerms(const PairTerms& terms, Cells cells, float* pixelTerms, const RunContext& context)
{
    forEachTile(cells, context, [&](size_t first, Cells tile) {
        std::array<double, atomsPerTile> sums{};
        sumPairTerms(terms, tile, cells, sums.data());
        for (size_t cell = 0; cell < tile.size(); ++cell)
            pixelTerms[first + cell] =
                static_cast<float>((sums[cell] - computeIntraAtomTerm(terms, tile[cell].column)) / 2);
    });
}

auto splitByRegion(Cells cells)
{
    return cells | std::views::chunk_by([](const auto& first, const auto& second) { return first.row == second.row; });
}

bool exceedsWorkLimit(const GroundTruthSet& groundTruths)
{
    const double atomCount = groundTruths.getAtoms().getLabelCount();
    return groundTruths.getCount() * atomCount * atomCount / 2 > likelihoodWorkLimit;
}

/// The mean utility of separating every pair, which is independent of the candidate.
struct SeparatedBaseline {
    std::vector<std::vector<PairFactors>> factors;
    double meanUtility = 0;
};

std::shared_ptr<const SeparatedBaseline> getSeparatedBaseline(const GroundTruthSet& groundTruths,
                                                              const PairPrior& prior, const PairLoss& loss,
                                                              const RunContext& context)
{
    std::string key = "likelihood";
    for (const double number : {prior.firstPower, prior.secondPower, prior.withinRegion, loss.power, loss.smoothing})
        key.append(" ").append(formatNumber(number));
    return groundTruths.getOrCompute(key, [&] {
        SeparatedBaseline result{computeAllPairFactors(groundTruths, prior)};
        const auto values =
            tabulateByJoinCount(groundTruths.getCount(), loss, [](double, double separated) { return separated; });
        result.meanUtility = sumOverPairs({groundTruths, result.factors, values}, makeAtomCells(groundTruths), context);
        return result;
    });
}

}  // namespace

Score computeSingleTruthLikelihood(const Contingency& table, const PairPrior& prior, const PairLoss& loss)
{
    // With one ground truth, the index is a function of the Rand index.
    const Score agreement = computeRandIndex(table, prior);
    return agreement.isDefined()
               ? Score{invertUtility(std::lerp(computeUtility(0, 1, loss), computeUtility(1, 1, loss), agreement.value),
                                     loss)}
               : agreement;
}

Score computeLikelihoodIndex(const Comparison& comparison, const PairPrior& prior, const PairLoss& loss)
{
    const GroundTruthSet& groundTruths = comparison.getGroundTruths();
    if (groundTruths.getScoredPixelCount() < 2)
        return makeNoPairsScore();
    if (groundTruths.getCount() == 1)
        return computeSingleTruthLikelihood(comparison.makeContingency(0), prior, loss);
    if (exceedsWorkLimit(groundTruths))
        return Score::makeUndefined(
            Text::tr(
                "The %1 ground truths intersect in %2 regions, and the exact sum over their pairs is limited to %3 regions. Use fewer or less noisy ground truths.")
                .arg(groundTruths.getCount(), groundTruths.getAtoms().getLabelCount(),
                     static_cast<int>(std::sqrt(2 * likelihoodWorkLimit / groundTruths.getCount()))));

    // Start as if the candidate separated every pair, and correct for the pairs within each of its regions.
    const auto baseline = getSeparatedBaseline(groundTruths, prior, loss, comparison.getContext());
    const auto gains = tabulateByJoinCount(groundTruths.getCount(), loss, std::minus<>());
    long double meanUtility = baseline->meanUtility;
    for (const Cells region : splitByRegion(comparison.getAtomOverlap().cells))
        meanUtility += sumOverPairs({groundTruths, baseline->factors, gains}, region, comparison.getContext());
    return {invertUtility(static_cast<double>(meanUtility), loss)};
}

Raster<float> computeLikelihoodCosts(const Comparison& comparison, const PairPrior& prior, const PairLoss& loss)
{
    const GroundTruthSet& groundTruths = comparison.getGroundTruths();
    if (groundTruths.getScoredPixelCount() < 2 || exceedsWorkLimit(groundTruths))
        return {};
    const auto factors = computeAllPairFactors(groundTruths, prior);
    const auto regrets = tabulateByJoinCount(groundTruths.getCount(), loss, [](double joined, double separated) {
        return std::max(joined - separated, 0.0);
    });
    std::vector<float> regretOfAtom(groundTruths.getAtomAreas().size());
    distributePairTerms({groundTruths, factors, regrets}, makeAtomCells(groundTruths), regretOfAtom.data(),
                        comparison.getContext());

    const auto gains = tabulateByJoinCount(groundTruths.getCount(), loss, std::minus<>());
    const std::vector<OverlapCell>& cells = comparison.getAtomOverlap().cells;
    std::vector<float> costs(cells.size());
    for (const Cells region : splitByRegion(cells))
        distributePairTerms({groundTruths, factors, gains}, region, &costs[region.data() - cells.data()],
                            comparison.getContext());
    for (size_t cell = 0; cell < cells.size(); ++cell)
        costs[cell] = std::max(0.0F, regretOfAtom[cells[cell].column] - costs[cell]);
    return paintRuns(comparison.getAtomOverlap().cellMap, costs, 0.0F);
}

}  // namespace segscope
