#include "core/crf/grid_mean_field.h"

#include "core/base/parallel.h"
#include "core/crf/internal/grid_messages.h"
#include "core/crf/internal/softmax.h"

#include <cmath>
#include <numeric>

namespace segscope {
namespace {

class GridMarginals {
public:
    explicit GridMarginals(const GridModel& model)
        : model_(model), labelCount_(model.costs.channels()), stride_(roundUp(labelCount_, channelGroup)),
          labels_(model.costs.size())
    {
        requireMemory(static_cast<double>(labels_.pixelCount()) * stride_ * sizeof(float),
                      Text::tr("Mean field on the grid"));
        marginals_ = Raster<float>(labels_.size(), stride_);
        parallelFor(labels_.height(), [&](int y) {
            Buffer<float> row = makeRow(width(), stride_);
            computeShiftedLogits(LoadableRow(model.costs, y).data(), labelCount_, width(), row.data());
            findBestLabels(row.data(), labelCount_, width(), labels_.row(y));
            convertToProbabilities(labelCount_, width(), row.data());
            std::copy_n(row.data(), width() * stride_, marginals_.row(y));
        });
    }

    /// Sites whose x and y have the same parities are never neighbours, so updating them together is the same as
    /// updating them in turn.
    void sweep(bool isLast, const RunContext& context)
    {
        constexpr size_t rowsPerChunk = 32;
        for (const size_t parity : {0, 1}) {
            parallelForChunks(labels_.height(), rowsPerChunk, [&](size_t begin, size_t end) {
                context.throwIfCancelled();
                Buffer<float> costs = makeRow(width(), stride_);
                Buffer<float> row = costs;
                for (size_t y = begin + parity; y < end; y += 2)
                    for (const int firstX : {0, 1})
                        update(firstX, static_cast<int>(y), isLast, costs.data(), row.data());
            });
        }
    }

    double computeFreeEnergy() const
    {
        std::vector<double> rows(labels_.height());
        parallelFor(labels_.height(), [&](int y) {
            for (int x = 0; x < width(); ++x)
                rows[y] += computePixelFreeEnergy(x, y);
        });
        return std::accumulate(rows.begin(), rows.end(), 0.0);
    }

    MeanField takeResult(Keep keep)
    {
        ProbabilityMap probabilities(keep == Keep::Labels ? Size() : labels_.size(), labelCount_);
        parallelFor(probabilities.height(), [&](int y) {
            for (int x = 0; x < width(); ++x)
                std::copy_n(&marginals_.at(x, y), labelCount_, &probabilities.at(x, y));
        });
        return {std::move(labels_), std::move(probabilities)};
    }

private:
    int width() const { return labels_.width(); }

    void update(int firstX, int y, bool isLast, float* costs, float* row)
    {
        const int count = (width() + 1 - firstX) / 2;
        gatherMessages(model_, LoadableRow(model_.costs, y).data(), marginals_, firstX, y, costs, row);
        computeShiftedLogits(costs, labelCount_, count, row);
        if (isLast) {
            std::vector<Label> best(count);
            findBestLabels(row, labelCount_, count, best.data());
            for (int i = 0; i < count; ++i)
                labels_.at(firstX + 2 * i, y) = best[i];
        }
        convertToProbabilities(labelCount_, count, row);
        scatterMarginals(row, firstX, y, marginals_);
    }

    double computePixelFreeEnergy(int x, int y) const
    {
        constexpr float minProbability = 1e-9F;
        const float* marginals = &marginals_.at(x, y);
        const Neighbors neighbors = getNeighbors(model_.weights, x, y);
        double sum = model_.smoothness *
                     std::accumulate(neighbors.weights.begin(), neighbors.weights.begin() + Neighbors::count / 2, 0.0);
        for (int label = 0; label < labelCount_; ++label) {
            if (marginals[label] < minProbability)
                continue;
            float agreement = 0;
            for (int i = 0; i < Neighbors::count / 2; ++i)
                agreement += neighbors.weights[i] * marginals_.pixel(neighbors.pixels[i])[label];
            sum += marginals[label] *
                   (double{std::log(marginals[label])} + model_.costs.at(x, y, label) - model_.smoothness * agreement);
        }
        return sum;
    }

    const GridModel& model_;
    int labelCount_;
    int stride_;
    LabelMap labels_;
    Raster<float> marginals_;
};

}  // namespace

const ParameterTable<GridMeanFieldOptions>& getGridMeanFieldParameters()
{
    static const auto table = ParameterTable<GridMeanFieldOptions>().add(
        &GridMeanFieldOptions::sweeps, {.key = "sweeps",
                                        .name = Text::tr("Sweeps"),
                                        .help = Text::tr("How many times every pixel is updated, one after another."),
                                        .limits = {0, 10'000},
                                        .slider = {0, 50}});
    return table;
}

MeanField runGridMeanField(const GridModel& model, int sweeps, Keep keep, const RunContext& context)
{
    GridMarginals marginals(model);
    for (int sweep = 1; sweep <= sweeps; ++sweep) {
        marginals.sweep(sweep == sweeps, context);
        context.reportProgress(sweep, sweeps);
    }
    return marginals.takeResult(keep);
}

std::vector<double> computeGridFreeEnergies(const GridModel& model, int sweeps, const RunContext& context)
{
    GridMarginals marginals(model);
    std::vector<double> energies{marginals.computeFreeEnergy()};
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        marginals.sweep(false, context);
        energies.push_back(marginals.computeFreeEnergy());
    }
    return energies;
}

}  // namespace segscope
