#pragma once

#include <functional>
#include <optional>

namespace segscope {

class MainWindow;

/// The outcome of parsing `segscope lesson NAME …`.
struct LessonLaunch {
    /// Set if the program should end: after --help, an error, or saving figures, which needs no display.
    std::optional<int> status;
    std::function<void(MainWindow&)> open;
};

/// Returns nothing if the first argument is not `lesson`. Call before creating the QApplication.
std::optional<LessonLaunch> launchLesson(int argumentCount, char** argumentValues);

}  // namespace segscope
