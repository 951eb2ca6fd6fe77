#include "app/arguments/lesson_arguments.h"
#include "app/cli/command.h"
#include "core/reports/score_format.h"

#include <QJsonArray>

namespace segscope {
namespace {

QJsonObject toNestedJson(const std::map<std::string, double>& results)
{
    QJsonObject json;
    for (const auto& [path, value] : results) {
        const QStringList keys = QString::fromStdString(path).split('.');
        QJsonObject group = json[keys.front()].toObject();
        group[keys.back()] = value;
        json[keys.front()] = keys.size() == 1 ? QJsonValue(value) : QJsonValue(group);
    }
    return json;
}

class LessonCommand : public Command {
public:
    explicit LessonCommand(const Lesson& lesson) : arguments_{lesson} {}

    void declare(Arguments& arguments) override { arguments_.declare(arguments); }

    void run(Report& report) override
    {
        std::vector<Text> warnings;
        const Project project = arguments_.loadProject(outputPolicy, warnings);
        report.warn(warnings);
        const LessonView view = arguments_.lesson.computeView(project);
        arguments_.writeOutputs(view, project.settings);

        report.printLine(arguments_.lesson.question.str() + "\n" + view.finding.str());
        std::vector<std::vector<std::string>> cells;
        for (const auto& [key, value] : view.results)
            cells.push_back({key, formatScore(value)});
        report.printColumns(cells);
        report.setAll(toNestedJson(view.results));
        QStringList figures;
        for (const Subfigure& figure : view.figures)
            figures << QString::fromStdString(figure.key);
        report.printLine(Text::tr("Figures: %1").arg(figures.join(", ").toStdString()).str());
        report.set("figures", QJsonArray::fromStringList(figures));
        report.set("finding", QString::fromStdString(view.finding.str()));
    }

private:
    LessonArguments arguments_;
};

[[maybe_unused]] const bool registered = [] {
    for (const Lesson& lesson : getLessons())
        getRegisteredCommands().push_back({"lesson " + lesson.key, lesson.question.str(),
                                           [&lesson] { return std::make_unique<LessonCommand>(lesson); }});
    return true;
}();

}  // namespace
}  // namespace segscope
