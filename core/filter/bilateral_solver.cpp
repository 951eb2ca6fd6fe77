#include "core/filter/bilateral_solver.h"

#include "core/base/parallel.h"
#include "core/filter/internal/conjugate_gradients.h"
#include "core/filter/rows.h"

#include <numeric>

namespace segscope {

const ParameterTable<BilateralSolverOptions>& getBilateralSolverParameters()
{
    using Options = BilateralSolverOptions;
    static const auto table =
        ParameterTable<Options>()
            .add(&Options::spatialSigma,
                 {.key = "sigma-xy",
                  .symbol = "σxy",
                  .name = Text::tr("Cell size"),
                  .unit = Text::tr("px"),
                  .help = Text::tr(
                      "Pixels this close, if their colours are similar, share one value; sigma_spatial in OpenCV."),
                  .limits = {1, 10'000},
                  .slider = {2, 100},
                  .logarithmic = true})
            .add(&Options::lumaSigma,
                 {.key = "sigma-luma",
                  .symbol = "σl",
                  .name = Text::tr("Brightness tolerance"),
                  .unit = Text::tr("8-bit steps"),
                  .help = Text::tr("How far brightness may differ within a cell; sigma_luma in OpenCV."),
                  .limits = {0.1, 1000},
                  .slider = {1, 64},
                  .logarithmic = true})
            .add(&Options::chromaSigma,
                 {.key = "sigma-chroma",
                  .symbol = "σuv",
                  .name = Text::tr("Hue tolerance"),
                  .unit = Text::tr("8-bit steps"),
                  .help = Text::tr(
                      "How far colour, apart from brightness, may differ within a cell; sigma_chroma in OpenCV."),
                  .limits = {0.1, 1000},
                  .slider = {1, 64},
                  .logarithmic = true})
            .add(&Options::smoothness,
                 {.key = "solver-smoothness",
                  .symbol = "λ",
                  .name = Text::tr("Smoothness"),
                  .help = Text::tr("The weight of the smoothness term between adjacent cells; lambda in OpenCV."),
                  .limits = {0, 100'000},
                  .slider = {0.1, 1000},
                  .logarithmic = true})
            .add(&Options::iterations,
                 {.key = "solver-iterations",
                  .name = Text::tr("Iterations"),
                  .help = Text::tr("The maximum number of conjugate gradient iterations; num_iter in OpenCV."),
                  .limits = {0, 10'000},
                  .slider = {0, 100},
                  .advanced = true});
    return table;
}

Raster<float> solveBilateral(const BilateralGrid& grid, const Raster<float>& targets, const Raster<float>& confidences,
                             const BilateralSolverOptions& options, const RunContext& context)
{
    std::vector<float> cellConfidences(grid.cellCount());
    for (size_t pixel = 0; pixel < targets.pixelCount(); ++pixel)
        cellConfidences[grid.cells[pixel]] += confidences[pixel];
    const BilateralSystem system{grid, targets, confidences, cellConfidences, options.smoothness, options.iterations};
    Raster<float> solution({1, grid.cellCount()}, targets.channels());
    parallelFor(divideRoundingUp(targets.channels(), channelGroup),
                [&](int index) { solveChannelGroup(system, index * channelGroup, solution, context); });
    return solution;
}

template <class T>
Raster<T> sliceCells(const BilateralGrid& grid, const Raster<T>& cellValues)
{
    const int channels = cellValues.channels();
    Raster<T> sliced(grid.cells.size(), channels);
    parallelForChunks(sliced.pixelCount(), pixelsPerChunk, [&](size_t begin, size_t end) {
        for (size_t pixel = begin; pixel < end; ++pixel)
            for (int channel = 0; channel < channels; ++channel)
                sliced.pixel(pixel)[channel] = cellValues.pixel(grid.cells[pixel])[channel];
    });
    return sliced;
}

template Raster<float> sliceCells(const BilateralGrid&, const Raster<float>&);
template LabelMap sliceCells(const BilateralGrid&, const LabelMap&);

Raster<float> computeSolverConfidences(const ProbabilityMap& probabilities, const LabelMap* strokes)
{
    constexpr float minConfidence = 1e-3F;
    constexpr float strokeConfidence = 100;
    Raster<float> confidences(probabilities.size());
    const int labelCount = probabilities.channels();
    parallelForChunks(confidences.pixelCount(), pixelsPerChunk, [&](size_t begin, size_t end) {
        for (size_t i = begin; i < end; ++i) {
            const float* distribution = probabilities.pixel(i);
            const float excessPurity =
                std::transform_reduce(distribution, distribution + labelCount, distribution, 0.F) -
                1 / static_cast<float>(labelCount);
            confidences[i] =
                strokes != nullptr && (*strokes)[i] != noLabel ? strokeConfidence : minConfidence + excessPurity;
        }
    });
    return confidences;
}

}  // namespace segscope
