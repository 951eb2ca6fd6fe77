#include "app/arguments/lesson_arguments.h"

#include "core/io/write.h"
#include "core/lessons/figure_data.h"
#include "core/project/loading.h"
#include "ui/figures/rendering.h"

namespace segscope {

void LessonArguments::declare(Arguments& arguments)
{
    arguments.addParameters(lesson.parameters, settings);
    for (const Lesson::TextSetting& setting : lesson.textSettings)
        arguments.addParsed(
            "--" + setting.key, [this, key = setting.key](const std::string& text) { settings[key] = text; },
            setting.help);
    if (lesson.usesScene) {
        arguments.add("--image", image, "An image to use instead of the built-in scene");
        arguments.add("--truth", groundTruths, "A ground truth of --image; repeat for several");
        arguments.add("--candidate", candidates, "A segmentation to rank; repeat for several");
    }
    arguments.add("--figure", figure, "The one figure to save; the whole lesson by default");
    arguments.addOutput("-o,--output", outputs, "Save as .svg, .pdf or .png, or the data as .csv; repeat for several");
}

Project LessonArguments::loadProject(OutputPolicy& policy, std::vector<Text>& warnings) const
{
    Project project{.settings = settings};
    if (image.empty() != groundTruths.empty() || (image.empty() && !candidates.empty()))
        throw UsageError(Text::tr("--image and --truth must be given together, and --candidate requires both."));
    for (const std::filesystem::path& output : outputs)
        policy.reserveNamedFile(output);
    if (image.empty())
        return project;
    Scene& scene = project.scene;
    scene.image = loadImage({image}, warnings);
    for (const std::filesystem::path& file : groundTruths)
        scene.groundTruths.append_range(loadSegmentations({file}, scene.image, warnings));
    for (const std::filesystem::path& file : candidates)
        scene.results.append_range(loadSegmentations({file}, scene.image, warnings));
    project.settings.emplace("own-image", true);
    return project;
}

void LessonArguments::writeOutputs(const LessonView& view, const Settings& viewSettings) const
{
    for (const std::filesystem::path& output : outputs) {
        if (output.extension() == ".csv")
            writeLessonData(output, view, figure);
        else if (figure.empty())
            writeBytes(output, renderPage(makeLessonPage(lesson, view, viewSettings), getFigureFormat(output)));
        else
            writeBytes(output, renderSubfigure(findFigure(view, figure), getFigureFormat(output)));
    }
}

}  // namespace segscope
