#include "app/gui/lesson_launch.h"

#include "app/arguments/lesson_arguments.h"
#include "ui/shell/main_window.h"
#include "ui/workspaces/lessons/lessons_workspace.h"

#include <iostream>

namespace segscope {

std::optional<LessonLaunch> launchLesson(int argumentCount, char** argumentValues)
{
    if (argumentCount < 2 || std::string_view(argumentValues[1]) != "lesson")
        return {};
    const Lesson* lesson = argumentCount > 2 ? findLesson(argumentValues[2]) : nullptr;
    if (lesson == nullptr) {
        std::cerr << "Name a lesson:\n";
        for (const Lesson& entry : getLessons())
            std::cerr << "  " << entry.key << '\n';
        return LessonLaunch{usageStatus};
    }
    LessonArguments arguments{*lesson};
    bool startsPresenting = false;
    std::optional<Arguments> parsed;
    const auto declare = [&](Arguments& parser) {
        arguments.declare(parsed.emplace(parser));
        parser.addSwitch("--present", startsPresenting, "Start in presentation mode");
    };
    if (const auto status = parseArguments(argumentCount - 2, argumentValues + 2, lesson->question.str(), declare))
        return LessonLaunch{status};
    try {
        OutputPolicy policy;
        policy.addInputs(parsed->getInputPaths());
        std::vector<Text> warnings;
        const Project project = arguments.loadProject(policy, warnings);
        for (const Text& warning : warnings)
            std::println(std::cerr, "note: {}", warning.str());
        if (!arguments.outputs.empty()) {
            arguments.writeOutputs(lesson->computeView(project), project.settings);
            return LessonLaunch{0};
        }
        return LessonLaunch{.open = [=](MainWindow& window) {
            window.getContext().document.resetProject({.scene = project.scene});
            window.showWorkspace("lessons");
            auto& workspace = static_cast<LessonsWorkspace&>(*window.getCurrentWorkspace());
            workspace.showLesson(*lesson, project.settings);
            if (startsPresenting)
                workspace.setPresenting(true);
        }};
    } catch (const std::exception& failure) {
        std::cerr << describeException(failure) << '\n';
        return LessonLaunch{1};
    }
}

}  // namespace segscope
