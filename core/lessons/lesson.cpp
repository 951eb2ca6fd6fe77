#include "core/lessons/lesson.h"

#include "core/lessons/internal/all_lessons.h"

#include <algorithm>
#include <format>

namespace segscope {

FigurePage makeLessonPage(const Lesson& lesson, const LessonView& view, const Settings& settings)
{
    std::string summary;
    for (const Parameter& parameter : lesson.parameters) {
        // Choices select editing tools, and do not affect the figures.
        if (parameter.kind == Parameter::Kind::Choice)
            continue;
        const SettingValue& value = parameter.getValue(settings);
        const bool* isEnabled = std::get_if<bool>(&value);
        summary += summary.empty() ? "" : "  ·  ";
        summary += isEnabled != nullptr
                       ? std::format("{} {}", *isEnabled ? "☑" : "☐", parameter.name.str())
                       : std::format("{}{}{} = {}{}{}", parameter.name.str(), parameter.symbol.empty() ? "" : " ",
                                     parameter.symbol, toString(value), parameter.unit.empty() ? "" : " ",
                                     parameter.unit.str());
    }
    return {lesson.question, view.figures, view.finding, Text::fromVerbatim(summary), view.formula, lesson.explanation};
}

const std::vector<Lesson>& getLessons()
{
    static const std::vector<Lesson> all{makeCountingPairsLesson(),  makeStraitLesson(),         makeCheatingLesson(),
                                         makeSmallObjectLesson(),    makeUncertainTruthLesson(), makeJudgeLesson(),
                                         makeSplatBlurSliceLesson(), makeLongRangeLesson(),      makeMeanFieldLesson(),
                                         makeMetropolisLesson()};
    return all;
}

const Lesson* findLesson(std::string_view key)
{
    const auto found = std::ranges::find(getLessons(), key, &Lesson::key);
    return found == getLessons().end() ? nullptr : &*found;
}

}  // namespace segscope
