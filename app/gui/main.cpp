#include "app/arguments/project_arguments.h"
#include "app/arguments/standard_output.h"
#include "app/gui/lesson_launch.h"
#include "core/base/heap.h"
#include "ui/shell/language.h"
#include "ui/shell/main_window.h"
#include "ui/shell/session/session.h"
#include "ui/widgets/strings.h"

#include <QApplication>

namespace segscope {
namespace {

void openArguments(const ProjectArguments& arguments, MainWindow& window)
{
    // Without input flags, the files' roles are guessed as for drag and drop.
    if (!arguments.hasInputFlags())
        return window.getSession().openPaths(arguments.getImagePath().empty() ? Paths()
                                                                              : Paths{arguments.getImagePath()});
    try {
        std::vector<Text> warnings;
        Project project = arguments.makeProject(warnings);
        const bool isProject = isProjectFile(arguments.getImagePath());
        window.getSession().openProject(std::move(project), isProject ? arguments.getImagePath() : "", warnings);
    } catch (const std::exception& failure) {
        window.showMessage(toQString(describeException(failure)), Severity::Bad);
    }
}

}  // namespace
}  // namespace segscope

int main(int argumentCount, char** argumentValues)
{
    using namespace segscope;

    configureHeap();
    ignoreWriteSignals();
    // Before Qt starts, so that --help works without a display.
    ProjectArguments arguments;
    const auto declare = [&](Arguments& parser) { arguments.declare(parser, Arguments::Presence::Optional); };
    const auto lesson = launchLesson(argumentCount, argumentValues);
    if (const auto status =
            lesson ? lesson->status
                   : parseArguments(argumentCount, argumentValues,
                                    "Segmentation, posterior samples and metrics, live. Also: segscope lesson NAME.",
                                    declare))
        return finishStandardOutput(*status);

    const QApplication application(argumentCount, argumentValues);
    QApplication::setOrganizationName("segscope");
    QApplication::setApplicationName("segscope");
    QApplication::setApplicationVersion(SEGSCOPE_VERSION);
    QApplication::setDesktopFileName("segscope");
    installLanguage(getPreferredLanguage());

    MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] { lesson ? lesson->open(window) : openArguments(arguments, window); });
    return QApplication::exec();
}
