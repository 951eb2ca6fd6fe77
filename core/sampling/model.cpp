#include "core/sampling/model.h"

#include "core/base/error.h"
#include "core/base/parallel.h"

#include <algorithm>

namespace segscope {

const ParameterTable<ModelOptions>& getModelParameters()
{
    static const auto table =
        ParameterTable<ModelOptions>()
            .add(&ModelOptions::regionCount,
                 {.key = "regions",
                  .symbol = "K",
                  .name = Text::tr("Regions"),
                  .help = Text::tr("The maximum number of regions in a sample. A region may be disconnected."),
                  .limits = {2, 32}})
            .add(&ModelOptions::dataWeight,
                 {.key = "data-weight",
                  .symbol = "β",
                  .name = Text::tr("Data weight"),
                  .help = Text::tr("How much each pixel's evidence counts. Lower values give more varied samples."),
                  .limits = {0, 1000},
                  .slider = {1e-5, 10},
                  .logarithmic = true})
            .add(&ModelOptions::lengthWeight,
                 {.key = "length-weight",
                  .symbol = "λ",
                  .name = Text::tr("Boundary length weight"),
                  .unit = Text::tr("per px"),
                  .help = Text::tr("The energy of one pixel of boundary. Higher values give fewer, smoother outlines."),
                  .limits = {0, 1000},
                  .slider = {0.005, 20},
                  .logarithmic = true})
            .add(&ModelOptions::contrast,
                 {.key = "contrast",
                  .symbol = "κ",
                  .name = Text::tr("Contrast sensitivity"),
                  .help = Text::tr("The fraction by which the boundary cost is reduced along an image edge."),
                  .limits = {0, 1}})
            .add(&ModelOptions::regionKind,
                 {.key = "region-model",
                  .name = Text::tr("Region model"),
                  .help = Text::tr("Whether a region has one main colour or any mixture of colours."),
                  .advanced = true,
                  .choices = {{"gaussian", Text::tr("Gaussian")}, {"histogram", Text::tr("Histogram")}}});
    return table;
}

int validateSampledLabelCount(const CostMap& costs)
{
    if (costs.channels() < 2 || costs.channels() > maxSampledLabels)
        throw Error(Text::tr("Sampling needs 2 to %1 labels, and the input and strokes have %2.")
                        .arg(maxSampledLabels, costs.channels()));
    return costs.channels();
}

CostPlanes computeWeightedCostPlanes(const CostMap& costs, float dataWeight)
{
    CostPlanes planes;
    for (int label = 0; label < costs.channels(); ++label)
        planes.emplace_back(costs.size());
    parallelForChunks(costs.pixelCount(), pixelsPerChunk, [&](size_t begin, size_t end) {
        for (size_t pixel = begin; pixel < end; ++pixel) {
            const std::span pixelCosts(costs.pixel(pixel), planes.size());
            const float minCost = std::ranges::min(pixelCosts);
            for (size_t label = 0; label < planes.size(); ++label) {
                const float excessCost = pixelCosts[label] - minCost;
                planes[label][pixel] =
                    std::min(excessCost >= excludedCost ? excessCost : dataWeight * excessCost, excludedCost);
            }
        }
    });
    return planes;
}

Model::Model(Evidence evidence, const ModelOptions& options)
    : options_(options), labelCount_(evidence.costs ? validateSampledLabelCount(*evidence.costs) : options.regionCount),
      features_(std::move(evidence.features)), pairCosts_(computeEdgeWeights(*evidence.similarity, options.contrast))
{
    for (float& cost : pairCosts_.values())
        cost *= options.lengthWeight;
    if (evidence.costs)
        fixedCosts_ = computeWeightedCostPlanes(*evidence.costs, options.dataWeight);
    else if (options.regionKind == RegionKind::Gaussian)
        regions_ = makeGaussianRegions(*features_);
    else
        regions_ = makeHistogramRegions(*features_);
}

double Model::computeBoundaryEnergy(const SampleMap& labels) const
{
    double energy = 0;
    for (size_t direction = 0; direction < neighborOffsets.size(); ++direction) {
        // Pairs that wrap around the end of a row cost nothing.
        const size_t step = neighborOffsets[direction].y * size().width + neighborOffsets[direction].x;
        if (step < size().area())
            forEachDifference(labels.data(), labels.data() + step, size().area() - step,
                              [&](size_t pixel) { energy += pairCosts_.pixel(pixel)[direction]; });
    }
    return energy;
}

}  // namespace segscope
