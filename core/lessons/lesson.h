#pragma once

#include "core/project/project.h"
#include "core/reports/figure.h"

namespace segscope {

/// A lesson's content, which depends only on its settings.
struct LessonView {
    std::vector<Subfigure> figures;
    Text finding;  ///< One sentence that interprets the figures
    /// The numerical results. A dot in a key nests the value in JSON.
    std::map<std::string, double> results;
    std::string formula;  ///< In TeX
};

struct Lesson {
    /// A setting that is edited with the mouse, and given as text on the command line.
    struct TextSetting {
        std::string key;
        std::string help;
    };

    std::string key;
    Text title;
    Text question;
    Text explanation;
    std::vector<Parameter> parameters;
    /// Reads the project's settings. Throws an Error for a value outside its limits.
    LessonView (*computeView)(const Project&) = nullptr;
    std::vector<TextSetting> textSettings;
    bool usesScene = false;  ///< Whether the lesson can use the project's image
};

/// Returns the slide that shows `view`, which `lesson` computed from `settings`.
FigurePage makeLessonPage(const Lesson& lesson, const LessonView& view, const Settings& settings);

/// Returns the lessons in teaching order.
const std::vector<Lesson>& getLessons();
/// Returns null if `key` is unknown.
const Lesson* findLesson(std::string_view key);

}  // namespace segscope
