#include "core/crf/options.h"

namespace segscope {

const ParameterTable<DenseCrfOptions>& getDenseCrfParameters()
{
    using Options = DenseCrfOptions;
    static const auto table =
        ParameterTable<Options>()
            .add(
                &Options::appearanceSigma,
                {.key = "theta-alpha",
                 .symbol = "θα",
                 .name = Text::tr("Appearance std. dev."),
                 .unit = Text::tr("px"),
                 .help = Text::tr(
                     "The spatial standard deviation of the appearance kernel; sxy of addPairwiseBilateral in pydensecrf."),
                 .limits = {0.1, 10'000},
                 .slider = {1, 300},
                 .logarithmic = true})
            .add(&Options::colorSigma,
                 {.key = "theta-beta",
                  .symbol = "θβ",
                  .name = Text::tr("Colour tolerance"),
                  .unit = Text::tr("8-bit steps"),
                  .help = Text::tr("How different two colours may be and still count as similar; srgb in pydensecrf."),
                  .limits = {0.1, 10'000},
                  .slider = {0.5, 100},
                  .logarithmic = true})
            .add(
                &Options::smoothnessSigma,
                {.key = "theta-gamma",
                 .symbol = "θγ",
                 .name = Text::tr("Smoothness std. dev."),
                 .unit = Text::tr("px"),
                 .help = Text::tr(
                     "The spatial standard deviation of the smoothness kernel; sxy of addPairwiseGaussian in pydensecrf."),
                 .limits = {0.1, 1000},
                 .slider = {0.5, 20},
                 .logarithmic = true})
            // Negative weights make the parallel updates oscillate.
            .add(
                &Options::appearanceWeight,
                {.key = "w-appearance",
                 .symbol = "w₁",
                 .name = Text::tr("Appearance weight"),
                 .help = Text::tr(
                     "The weight of the appearance kernel, which links pixels of similar colour; compat of addPairwiseBilateral in pydensecrf."),
                 .limits = {0, 1000},
                 .slider = {0, 30}})
            .add(
                &Options::smoothnessWeight,
                {.key = "w-smoothness",
                 .symbol = "w₂",
                 .name = Text::tr("Smoothness weight"),
                 .help = Text::tr(
                     "The weight of the smoothness kernel, which links nearby pixels; compat of addPairwiseGaussian in pydensecrf."),
                 .limits = {0, 1000},
                 .slider = {0, 30}})
            .add(&Options::iterations,
                 {.key = "iterations",
                  .name = Text::tr("Iterations"),
                  .help = Text::tr("How many times every pixel is updated; the argument of inference in pydensecrf."),
                  .limits = {0, 1000},
                  .slider = {0, 20},
                  .advanced = true});
    return table;
}

const std::vector<DenseCrfPreset>& getDenseCrfPresets()
{
    static const std::vector<DenseCrfPreset> presets = {
        {"pydensecrf", Text::tr("pydensecrf"), {}},
        {"krahenbuhl", Text::tr("Krähenbühl and Koltun"), {61, 11, 1, 10, 3, 10}},
        {"deeplab", Text::tr("DeepLab"), {50, 10, 3, 5, 3, 10}},
        {"deeplab-voc", Text::tr("DeepLab on VOC"), {67, 3, 1, 4, 3, 10}}};
    return presets;
}

}  // namespace segscope
