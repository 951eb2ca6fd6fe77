#include "core/crf/dense_crf.h"

#include "core/crf/internal/softmax.h"

#include <cmath>
#include <numeric>

namespace segscope {
namespace {

using AfterSweep = KernelSum::AfterSweep;

/// The update of one row, for any number of labels and any compatibility.
class LabelUpdate {
public:
    explicit LabelUpdate(const DenseCrf& crf) : costs_(crf.costs)
    {
        const Raster<float>& compatibility = crf.compatibility;
        if (compatibility.empty())
            return;
        if (compatibility.width() != labelCount())
            throw Error(Text::tr("The label compatibilities are for %1 labels, and the input has %2.")
                            .arg(compatibility.width(), labelCount()));
        negatedCompatibility_ = Raster<float>({getPaddedStride(labelCount()), labelCount()}, 1, 0);
        for (int label = 0; label < labelCount(); ++label)
            std::transform(compatibility.row(label), compatibility.row(label + 1), negatedCompatibility_.row(label),
                           std::negate());
    }

    int channels() const { return labelCount(); }

    /// Replaces the incoming messages in `row` with the values to filter next.
    void advance(int y, float* row) const
    {
        computeMarginals(y, row);
        applyCompatibility(row);
    }

    void computeMarginals(int y, float* row) const
    {
        computeShiftedLogits(LoadableRow(costs_, y).data(), labelCount(), costs_.width(), row);
        convertToProbabilities(labelCount(), costs_.width(), row);
    }

    /// Filtering is linear, so the compatibility can be applied before it.
    void applyCompatibility(float* row) const
    {
        if (!negatedCompatibility_.empty())
            mixLabels(negatedCompatibility_.data(), labelCount(), costs_.width(), row);
    }

    void finish(int y, float* row, MeanField& result) const
    {
        computeShiftedLogits(LoadableRow(costs_, y).data(), labelCount(), costs_.width(), row);
        findBestLabels(row, labelCount(), costs_.width(), result.labels.row(y));
        if (result.probabilities.empty())
            return;
        convertToProbabilities(labelCount(), costs_.width(), row);
        unpadRow(row, result.probabilities, y);
    }

private:
    int labelCount() const { return costs_.channels(); }

    const CostMap& costs_;
    Raster<float> negatedCompatibility_;  ///< −μ, with padded rows
};

/// The update of one row for Potts with two labels, where only Q₁ − Q₀ has to be filtered.
class BinaryUpdate {
public:
    explicit BinaryUpdate(const DenseCrf& crf) : costs_(crf.costs) {}

    static int channels() { return 1; }

    void advance(int y, float* row) const
    {
        computeLogitDifferences(LoadableRow(costs_, y).data(), costs_.width(), row);
        convertToProbabilityDifferences(costs_.width(), row);
    }

    void finish(int y, float* row, MeanField& result) const
    {
        const int width = costs_.width();
        computeLogitDifferences(LoadableRow(costs_, y).data(), width, row);
        std::transform(row, row + width, result.labels.row(y), [](float difference) { return difference > 0 ? 1 : 0; });
        if (result.probabilities.empty())
            return;
        convertToProbabilityDifferences(width, row);
        for (int x = 0; x < width; ++x) {
            result.probabilities.at(x, y, 0) = (1 - row[x]) / 2;
            result.probabilities.at(x, y, 1) = (1 + row[x]) / 2;
        }
    }

private:
    const CostMap& costs_;
};

void iterate(const auto& update, const Kernels& kernels, int iterations, MeanField& result, const RunContext& context)
{
    KernelSum messages(iterations > 0 ? kernels : Kernels{kernels.size}, update.channels());
    for (int iteration = 0; iteration < iterations; ++iteration) {
        messages.sweep([&](const Band&, int y, float* row) { update.advance(y, row); }, AfterSweep::Filter, context);
        context.reportProgress(iteration + 1, iterations + 1);
    }
    messages.sweep([&](const Band&, int y, float* row) { update.finish(y, row, result); }, AfterSweep::Stop, context);
}

ProbabilityMap makeProbabilities(const CostMap& costs)
{
    requireMemory(
        static_cast<double>(costs.byteCount()),
        Text::tr("Keeping the probabilities of %1 labels at %2 pixels").arg(costs.channels(), costs.size().str()));
    return ProbabilityMap(costs.size(), costs.channels());
}

double computeRowDot(const ProbabilityMap& probabilities, int y, const float* paddedRow)
{
    double sum = 0;
    for (int x = 0; x < probabilities.width(); ++x, paddedRow += getPaddedStride(probabilities.channels()))
        sum += std::transform_reduce(paddedRow, paddedRow + probabilities.channels(), &probabilities.at(x, y), 0.F);
    return sum;
}

/// ΣQ(log Q + U) with one logarithm a pixel: log Q + U − message is the same for all of a pixel's labels.
double sumEntropyAndCosts(const CostMap& costs, const ProbabilityMap& probabilities, int y, const float* messages)
{
    double sum = computeRowDot(probabilities, y, messages);
    for (int x = 0; x < costs.width(); ++x, messages += getPaddedStride(costs.channels())) {
        const float* pixel = &probabilities.at(x, y);
        const auto best = static_cast<int>(std::max_element(pixel, pixel + costs.channels()) - pixel);
        sum += std::log(pixel[best]) + costs.at(x, y, best) - messages[best];
    }
    return sum;
}

}  // namespace

Lattice makeAppearanceLattice(const Raster<float>& image, const DenseCrfOptions& options, const RunContext& context)
{
    return {{image.size(), options.appearanceSigma, &image, options.colorSigma},
            Lattice::Normalization::Symmetric,
            context};
}

Kernels makeKernels(Size size, const Lattice* appearance, const DenseCrfOptions& options)
{
    return {size, appearance, options.appearanceWeight, options.smoothnessSigma, options.smoothnessWeight};
}

MeanField runMeanField(const DenseCrf& crf, int iterations, Keep keep, const RunContext& context)
{
    const Size size = crf.costs.size();
    if (crf.costs.channels() == 1)
        return {LabelMap(size, 1, 0), keep == Keep::Labels ? ProbabilityMap() : ProbabilityMap(size, 1, 1)};
    MeanField result{LabelMap(size), keep == Keep::Labels ? ProbabilityMap() : makeProbabilities(crf.costs)};
    if (crf.costs.channels() == 2 && crf.compatibility.empty())
        iterate(BinaryUpdate(crf), crf.kernels, iterations, result, context);
    else
        iterate(LabelUpdate(crf), crf.kernels, iterations, result, context);
    return result;
}

std::vector<double> computeFreeEnergies(const DenseCrf& crf, int iterations, const RunContext& context)
{
    const CostMap& costs = crf.costs;
    if (costs.channels() == 1)
        return std::vector<double>(iterations + 1);
    const LabelUpdate update(crf);
    ProbabilityMap probabilities = makeProbabilities(costs);
    KernelSum messages(crf.kernels, costs.channels());
    // The messages from one iteration's Q arrive in the next sweep, so there is one sweep more.
    Raster<double> rowEnergies({costs.height(), iterations + 1}, 1, 0);
    for (int sweep = 0; sweep <= iterations + 1; ++sweep) {
        const auto visit = [&](const Band&, int y, float* row) {
            if (sweep > 0)
                rowEnergies.at(y, sweep - 1) -= computeRowDot(probabilities, y, row) / 2;
            if (sweep > iterations)
                return;
            const std::vector<float> incoming(row, row + static_cast<size_t>(costs.width()) *
                                                             getPaddedStride(costs.channels()));
            update.computeMarginals(y, row);
            unpadRow(row, probabilities, y);
            rowEnergies.at(y, sweep) += sumEntropyAndCosts(costs, probabilities, y, incoming.data());
            update.applyCompatibility(row);
        };
        messages.sweep(visit, sweep > iterations ? AfterSweep::Stop : AfterSweep::Filter, context);
    }
    std::vector<double> energies(iterations + 1);
    for (int iteration = 0; iteration <= iterations; ++iteration)
        energies[iteration] = std::accumulate(rowEnergies.row(iteration), rowEnergies.row(iteration + 1), 0.0);
    return energies;
}

Raster<float> computeKernelWeights(const Kernels& kernels, int x, int y, const RunContext& context)
{
    Raster<float> impulse(kernels.size, 1, 0);
    impulse.at(x, y) = 1;
    return applyKernels(kernels, impulse, context);
}

}  // namespace segscope
