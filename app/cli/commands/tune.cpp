#include "app/cli/command.h"
#include "app/cli/scene_arguments.h"
#include "core/base/stopwatch.h"
#include "core/base/strings.h"
#include "core/engine/segmentation.h"
#include "core/project/loading.h"
#include "core/project/settings_file.h"
#include "core/reports/score_export.h"
#include "core/workflows/tuning/apply.h"
#include "core/workflows/tuning/sweep.h"
#include "core/workflows/tuning/tuning_report.h"

#include <QJsonArray>

namespace segscope {
namespace {

/// Parses KEY, KEY=LOW:HIGH:STEPS or KEY=A,B,C.
SweepAxis parseAxis(const std::string& text, const std::vector<Parameter>& parameters)
{
    const QString values = QString::fromStdString(text).section('=', 1);
    const auto parameter = std::ranges::find(parameters, text.substr(0, text.find('=')), &Parameter::key);
    if (parameter == parameters.end())
        throw UsageError(Text::tr("--sweep takes one of %1, not \"%2\".")
                             .arg(joinStrings(parameters | std::views::transform(&Parameter::key)), text));
    const auto parseValue = [&](const QString& word) { return std::get<double>(parameter->parse(word.toStdString())); };
    if (values.isEmpty())
        return makeAxis(*parameter, getDefaultSweepRange(*parameter));
    if (const QStringList parts = values.split(':'); parts.size() > 1) {
        const int steps = parts.size() == 3 ? parts[2].toInt() : 0;
        if (steps < 1 || steps > 1000)
            throw UsageError(
                Text::tr("--sweep takes a range as LOW:HIGH:STEPS with 1 to 1000 steps; got \"%1\".").arg(text));
        return makeAxis(*parameter, {parseValue(parts[0]), parseValue(parts[1])}, steps);
    }
    SweepAxis axis{*parameter};
    for (const QString& word : values.split(','))
        axis.values.push_back(parseValue(word));
    return axis;
}

QJsonObject toJson(const Settings& settings)
{
    QJsonObject object;
    for (const auto& [key, value] : settings) {
        const double* number = std::get_if<double>(&value);
        object[QString::fromStdString(key)] =
            number != nullptr ? QJsonValue(*number) : QString::fromStdString(toString(value));
    }
    return object;
}

QJsonObject toJson(const ScorePair& scores)
{
    return {{"images", scores.imageCount}, {"score", scores.score}, {"input_score", scores.inputScore}};
}

std::string formatFlags(const Settings& settings)
{
    std::string flags;
    for (const Parameter& parameter : getSegmentParameters())
        if (settings.contains(parameter.key))
            flags += " --" + parameter.key + ' ' + toString(settings.at(parameter.key));
    return flags;
}

class TuneCommand : public Command {
public:
    void declare(Arguments& arguments) override
    {
        scenes_.declare(arguments);
        declareOverwrite(arguments);
        arguments.addParsed(
            "--metric", [this](const std::string& key) { metric_ = findMetric(key); },
            "The metric to tune for; iou by default");
        arguments.add("--sweep", axes_,
                      "Score a grid instead of searching; repeat for each axis: KEY, KEY=LOW:HIGH:STEPS or KEY=A,B,C");
        arguments.addCount("--tuning-images", maxTuningCount_,
                           "Search on at most this many images, and hold out the rest");
        arguments.add("--seed", seed_, "Determines the held-out images");
        arguments.addOutput("-o,--output", output_, "Save the best settings as JSON, for --settings");
        arguments.addOutput("--csv", table_, "Save the score of each cell of a sweep, or of each image after a search");
        arguments.addOutput(
            "--apply", applyDirectory_,
            "Segment every image into this directory with the best settings; an interrupted run resumes");
        arguments.addSwitch("--no-search", skipsSearch_, "Only --apply the settings as given; needs no ground truth");
        arguments.addParameters(getSegmentParameters(), scenes_.getFlagSettings());
    }

    void run(Report& report) override
    {
        if (skipsSearch_ && (applyDirectory_.empty() || !axes_.empty() || !table_.empty()))
            throw UsageError(Text::tr("--no-search requires --apply, and excludes --sweep and --csv."));
        Project project = scenes_.assembleProject(report);
        std::optional<BatchOutputs> applyOutputs;
        if (!applyDirectory_.empty()) {
            applyOutputs = reserveApplyOutputs(project, applyDirectory_, outputPolicy);
            createDirectories(applyDirectory_);
        }
        outputPolicy.reserveNamedFile(output_);
        outputPolicy.reserveNamedFile(table_);
        const Stopwatch stopwatch;
        if (!skipsSearch_) {
            const std::vector<int> sceneIndices = findTunableScenes(project);
            if (const int unusable = getSceneCount(project) - static_cast<int>(sceneIndices.size());
                unusable > 0 && !sceneIndices.empty())
                report.warn(Text::tr("Images skipped for lack of a ground truth or an input: %1.").arg(unusable));
            if (!sceneIndices.empty()) {
                std::vector<Text> warnings;
                project = withScene(project, sceneIndices.front(), warnings);
                report.warn(warnings);
            }
            report.set("metric", QString::fromStdString(metric_->key));
            project.settings =
                mergeSettings(project.settings, axes_.empty() ? tuneSettings(project, sceneIndices, report)
                                                              : sweepSettings(project, sceneIndices, report));
            report.set("settings", toJson(encodeConfiguration(getEffectiveConfiguration(project))));
            report.printLine(Text::tr("Best:%1").arg(formatFlags(getEffectiveSettings(project))).str());
        }
        report.set("seconds", stopwatch.getElapsedSeconds());
        if (!output_.empty())
            writeSettings(output_, mergeConfigurations(project.getConfiguration(), {getEffectiveSettings(project)}));
        if (applyOutputs)
            applySettings(project, *applyOutputs, report);
    }

private:
    Settings sweepSettings(const Project& project, const std::vector<int>& sceneIndices, Report& report) const
    {
        std::vector<SweepAxis> axes;
        for (const std::string& text : axes_)
            axes.push_back(parseAxis(text, getSweepableParameters(project)));
        SettingsEvaluator evaluator(project, sceneIndices, metric_);
        const Sweep grid = runSweep(evaluator, Sweep(axes), report.makeContext("Sweeping"));
        const std::optional<size_t> best = grid.findBestCell(*metric_);
        if (!best)
            throw Error(Text::tr("%1 is undefined for these images. Choose another metric.").arg(metric_->shortName));
        if (!table_.empty())
            writeSweep(table_, grid, *metric_);
        QJsonArray cells;
        for (size_t cell = 0; cell < grid.scores.size(); ++cell)
            cells.append(QJsonObject{{"settings", toJson(grid.getSettings(cell))}, {"score", *grid.scores[cell]}});
        report.set("cells", cells);
        report.set("score", *grid.scores[*best]);
        report.set("input_score", grid.inputScore);
        printGrid(grid, report);
        const TuningReport tuningReport{
            project.settings, metric_, {evaluator.getImageCount(), grid.inputScore, *grid.scores[*best]}};
        report.set("beats_input", tuningReport.improvesOnInput());
        for (const Text& sentence : tuningReport.getSummary())
            report.printLine(sentence.str());
        return grid.getSettings(*best);
    }

    /// Prints the first axis as columns, and the others as rows.
    static void printGrid(const Sweep& grid, const Report& report)
    {
        const SweepAxis& firstAxis = grid.axes.front();
        std::vector<std::vector<std::string>> rows{{firstAxis.parameter.key}};
        for (const double value : firstAxis.values)
            rows[0].push_back(formatNumber(value));
        for (size_t cell = 0; cell < grid.scores.size(); ++cell) {
            if (cell % firstAxis.values.size() == 0) {
                Settings others = grid.getSettings(cell);
                others.erase(firstAxis.parameter.key);
                rows.push_back({formatFlags(others)});
            }
            rows.back().push_back(formatScore(*grid.scores[cell], 3));
        }
        report.printColumns(rows);
    }

    Settings tuneSettings(const Project& project, const std::vector<int>& sceneIndices, Report& report) const
    {
        const TuningReport tuningReport = findBestSettings(project, splitImages(sceneIndices, maxTuningCount_, seed_),
                                                           metric_, report.makeContext("Searching"));
        if (!table_.empty())
            writeTuningReport(table_, tuningReport, project);
        report.set("tuning", toJson(tuningReport.tuning));
        report.set("held_out", toJson(tuningReport.heldOut));
        report.set("beats_input", tuningReport.improvesOnInput());
        for (const Text& sentence : tuningReport.getSummary())
            report.printLine(sentence.str());

        constexpr int maxLineCount = 5;
        QJsonArray degradedImages;
        for (const TunedImageScore& image : tuningReport.getDegradedImages()) {
            const std::string name = getImageName(project, image.sceneIndex);
            degradedImages.append(QJsonObject{
                {"image", QString::fromStdString(name)}, {"score", image.score}, {"input_score", image.inputScore}});
            if (degradedImages.size() <= maxLineCount)
                report.printLine(Text::tr("Worse than the input: %1, from %2 to %3")
                                     .arg(name, formatScore(image.inputScore), formatScore(image.score))
                                     .str());
        }
        report.set("lost_most", degradedImages);
        QJsonArray vanished;
        for (const auto& [sceneIndex, label, area, x, y] : tuningReport.vanished) {
            const std::string name = getImageName(project, sceneIndex);
            vanished.append(QJsonObject{
                {"image", QString::fromStdString(name)}, {"label", label}, {"area", area}, {"x", x}, {"y", y}});
            if (vanished.size() <= maxLineCount)
                report.printLine(
                    Text::tr("Vanished: %1, label %2, %3 pixels at (%4, %5)").arg(name, label, area, x, y).str());
        }
        report.set("vanished", vanished);
        return tuningReport.settings;
    }

    void applySettings(const Project& project, const BatchOutputs& outputs, Report& report) const
    {
        const ApplyReport applied = applyToDirectory(project, outputs, outputPolicy, report.makeContext("Segmenting"));
        for (const Text& failure : applied.failures)
            report.fail(failure.str());
        for (const std::filesystem::path& file : applied.modifiedFiles)
            report.fail(OverwriteError({file}).what());
        report.set("applied", QJsonObject{{"written", applied.writtenCount},
                                          {"kept", applied.reusedCount},
                                          {"without_input", applied.withoutInputCount}});
        report.printLine(applied.getSummary().str());
    }

    SceneArguments scenes_{outputPolicy};
    MetricPointer metric_ = findMetric("iou");
    std::vector<std::string> axes_;
    int maxTuningCount_ = defaultTuningImageCount;
    int seed_ = 0;
    std::filesystem::path output_;
    std::filesystem::path table_;
    std::filesystem::path applyDirectory_;
    bool skipsSearch_ = false;
};

const CommandRegistration<TuneCommand>
    tuneRegistration("tune", "Find the best settings for a directory, sweep a grid of them, or apply them");

}  // namespace
}  // namespace segscope
