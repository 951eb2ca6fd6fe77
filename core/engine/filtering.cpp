#include "core/engine/filtering.h"

#include "core/engine/methods/bilateral_solver_method.h"
#include "core/filter/smoothing.h"
#include "core/image/labels.h"
#include "core/io/write.h"
#include "core/io/write_image.h"

namespace segscope {

const ParameterTable<FilterTarget>& getFilterTargetParameters()
{
    static const auto table = ParameterTable<FilterTarget>().add(
        &FilterTarget::values,
        {.key = "filter-values",
         .name = Text::tr("Apply to"),
         .help = Text::tr("The values to filter. The image is always the guide."),
         .choices = {{"image", Text::tr("Image")}, {"probabilities", Text::tr("Class probabilities")}}});
    return table;
}

Settings getFilterDefaults(const Project& project)
{
    const bool hasInput = project.scene.input.kind != SceneInput::Kind::None;
    return getFilterTargetParameters().write(
        {hasInput ? FilterTarget::Values::Probabilities : FilterTarget::Values::Image});
}

FilterResult filterProject(Engine& engine, const Project& project, const RunContext& context)
{
    const Settings settings = mergeSettings(getFilterDefaults(project), project.settings);
    const SmoothingOptions options = getSmoothingParameters().read(settings);
    const Image& image = *project.scene.image.pixels;
    if (getFilterTargetParameters().read(settings).values == FilterTarget::Values::Image)
        return {.image = std::make_shared<Image>(smoothValues(image, image, options, context), image.scale)};

    const Problem problem = engine.makeProblem(project, context);
    if (!problem.unary)
        throw Error(Text::tr("There are no class probabilities to filter. Add scores, rough labels or strokes."));
    ProbabilityMap probabilities = smoothValues(*getSoftmaxProbabilities(problem, context), image, options, context);
    LabelMap labels = argmax(probabilities);
    renameLabels(labels, problem.unary->ids);
    return {.probabilities = std::make_shared<ProbabilityMap>(std::move(probabilities)),
            .labels = std::make_shared<LabelMap>(std::move(labels))};
}

void writeFilterResult(const OutputTarget& target, const FilterResult& result, const Project& project)
{
    if (result.image)
        writeImage(target, *result.image);
    else if (getLowerCaseExtension(target.path) == ".npy")
        writeArray(target, *result.probabilities);
    else
        writeLabels(target, *result.labels, getCustomClassColors(project));
}

}  // namespace segscope
