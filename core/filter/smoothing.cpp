#include "core/filter/smoothing.h"

#include "core/filter/internal/window_means.h"
#include "core/filter/kernel_sum.h"

namespace segscope {
namespace {

/// An extra channel of ones accumulates the normalising weight.
Raster<float> computeLatticeMeans(const LatticeFeatures& features, const Raster<float>& values,
                                  const RunContext& context)
{
    const Lattice lattice(features, Lattice::Normalization::None, context);
    const int channels = values.channels();
    const int stride = getPaddedStride(channels + 1);
    KernelSum sum({.size = values.size(), .lattice = &lattice, .latticeWeight = 1}, channels + 1);
    sum.sweep(
        [&](const Band&, int y, float* row) {
            for (int x = 0; x < values.width(); ++x, row += stride) {
                for (int channel = 0; channel < channels; ++channel)
                    row[channel] = values.at(x, y, channel);
                row[channels] = 1;
            }
        },
        KernelSum::AfterSweep::Filter, context);

    Raster<float> means(values.size(), channels);
    sum.sweep(
        [&](const Band&, int y, const float* row) {
            for (int x = 0; x < values.width(); ++x, row += stride) {
                const float scale = 1 / row[channels];
                for (int channel = 0; channel < channels; ++channel)
                    means.at(x, y, channel) = row[channel] * scale;
            }
        },
        KernelSum::AfterSweep::Stop, context);
    return means;
}

Raster<float> computeGuidedMeans(const Raster<float>& values, const Raster<float>& guide, float spatialSigma,
                                 float guideSigma, const RunContext& context)
{
    // The lattice's vertex count grows as `spatialSigma` shrinks; up to this value, the direct sum is faster.
    constexpr float maxDirectSigma = 4;
    return spatialSigma <= maxDirectSigma
               ? computeWindowMeans(values, guide, spatialSigma, guideSigma, context)
               : computeLatticeMeans({values.size(), spatialSigma, &guide, guideSigma}, values, context);
}

}  // namespace

const ParameterTable<SmoothingOptions>& getSmoothingParameters()
{
    using Options = SmoothingOptions;
    static const auto table =
        ParameterTable<Options>()
            .add(
                &Options::kind,
                {.key = "filter",
                 .name = Text::tr("Filter"),
                 .help = Text::tr(
                     "Which pixels are averaged: those nearby, those also of similar colour, or those with similar surroundings."),
                 .choices = {{"gaussian", Text::tr("Gaussian")},
                             {"bilateral", Text::tr("Bilateral")},
                             {"non-local-means", Text::tr("Non-local means")}}})
            .add(&Options::spatialSigma,
                 {.key = "sigma-space",
                  .symbol = "σs",
                  .name = Text::tr("Spatial std. dev."),
                  .unit = Text::tr("px"),
                  .help = Text::tr("The spatial standard deviation of the filter. Large values take no more time."),
                  .limits = {0.5, 10'000},
                  .slider = {1, 100},
                  .logarithmic = true})
            .add(&Options::colorSigma,
                 {.key = "sigma-color",
                  .symbol = "σr",
                  .name = Text::tr("Colour tolerance"),
                  .unit = Text::tr("8-bit steps"),
                  .help = Text::tr("How different two colours may be and still be averaged by the bilateral filter."),
                  .limits = {0.1, 10'000},
                  .slider = {1, 150},
                  .logarithmic = true})
            .add(
                &Options::patchSigma,
                {.key = "sigma-patch",
                 .symbol = "σp",
                 .name = Text::tr("Patch tolerance"),
                 .unit = Text::tr("8-bit steps"),
                 .help = Text::tr(
                     "How different two patches may be and still be averaged by non-local means. Start at twice the noise."),
                 .limits = {0.1, 10'000},
                 .slider = {2, 200},
                 .logarithmic = true})
            .add(&Options::patchRadius, {.key = "patch-radius",
                                         .name = Text::tr("Patch radius"),
                                         .unit = Text::tr("px"),
                                         .help = Text::tr("How far a patch extends from its pixel."),
                                         .limits = {1, 4}})
            .add(&Options::patchDimensions, {.key = "patch-dimensions",
                                             .name = Text::tr("Patch dimensions"),
                                             .help = Text::tr("How many principal components describe a patch."),
                                             .limits = {1, 16}});
    return table;
}

Raster<float> smoothValues(const Raster<float>& values, const Raster<float>& guide, const SmoothingOptions& options,
                           const RunContext& context)
{
    if (options.kind == SmoothingOptions::Kind::Gaussian)
        return computeLatticeMeans({values.size(), options.spatialSigma}, values, context);
    if (options.kind == SmoothingOptions::Kind::Bilateral)
        return computeGuidedMeans(values, guide, options.spatialSigma, options.colorSigma, context);
    const Raster<float> patches = computePatchFeatures(guide, options.patchRadius, options.patchDimensions, context);
    return computeGuidedMeans(values, patches, options.spatialSigma, options.patchSigma, context);
}

}  // namespace segscope
