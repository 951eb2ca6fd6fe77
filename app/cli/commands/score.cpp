#include "app/cli/command.h"
#include "app/cli/scoring_arguments.h"
#include "app/cli/tables.h"
#include "core/base/stopwatch.h"
#include "core/engine/candidates.h"
#include "core/reports/explanation.h"
#include "core/reports/score_export.h"

#include <QJsonArray>

#include <ranges>
#include <set>

namespace segscope {
namespace {

/// Prints the class metrics of each class, and returns them as JSON.
QJsonArray reportClassScores(const Ranking& ranking, const Candidate& candidate, const Report& report)
{
    PerClassCounts classCounts;
    std::map<Label, std::vector<Score>> distances;
    ranking.compareCandidate(candidate, {}, [&](const Comparison& comparison, const std::vector<std::string>&) {
        if (comparison.getGroundTruths().splitsComponents())
            return;
        for (int index = 0; index < comparison.getGroundTruths().getCount(); ++index) {
            classCounts = mergeClassCounts(classCounts, countClasses(comparison.makeContingency(index)));
            for (const ClassDistance& distance : comparison.computeOutlineDistances(index))
                distances[distance.id].push_back({distance.pixels});
        }
    });

    const MetricList metrics = findMetrics("accuracy,iou,dice,hausdorff95");
    std::vector<std::vector<std::string>> cells{{candidate.name}};
    for (const MetricPointer& metric : metrics)
        cells.back().push_back(formatColumnTitle(*metric));
    QJsonArray classes;
    for (const ClassCounts& counts : classCounts) {
        const std::array values{static_cast<double>(counts.intersectionArea) / static_cast<double>(counts.truthArea),
                                counts.computeIou(), counts.computeDice(),
                                computeMeanScore(distances[counts.id]).value};
        QJsonObject json{{"class", counts.id}};
        cells.push_back({Text::tr("Class %1").arg(counts.id).str()});
        for (const auto& [metric, value] : std::views::zip(metrics, values)) {
            json[QString::fromStdString(metric->key)] = value;
            cells.back().push_back(formatScore(value));
        }
        classes.append(json);
    }
    report.printLine("");
    report.printColumns(cells);
    return classes;
}

QJsonObject toJson(const ScoreTable::Row& row, const MetricList& metrics)
{
    QJsonObject scores;
    QJsonObject reasons;
    for (size_t metric = 0; metric < metrics.size(); ++metric) {
        const QString key = QString::fromStdString(metrics[metric]->key);
        scores[key] = row.scores[metric].value;
        if (!row.scores[metric].isDefined())
            reasons[key] = QString::fromStdString(row.scores[metric].undefinedReason.str());
    }
    QJsonObject candidate{{"name", QString::fromStdString(row.name)}, {"scores", scores}};
    if (!reasons.isEmpty())
        candidate["undefined"] = reasons;
    if (!row.remark.empty())
        candidate["remark"] = QString::fromStdString(row.remark.str());
    return candidate;
}

/// Prints candidates or metrics as rows, whichever are more numerous.
void printScores(const ScoreTable& table, const Report& report)
{
    const bool rowPerCandidate = table.rows.size() >= table.metrics.size();
    const auto [height, width] = std::minmax({table.rows.size(), table.metrics.size()}, std::greater<>());
    std::vector cells(height + 1, std::vector<std::string>(width + 1));
    const auto getCell = [&](size_t row, size_t metric) -> std::string& {
        return rowPerCandidate ? cells[row][metric] : cells[metric][row];
    };
    std::set<std::string> remarks;
    for (size_t row = 0; row < table.rows.size(); ++row) {
        getCell(row + 1, 0) = table.rows[row].name;
        if (!table.rows[row].remark.empty())
            remarks.insert(table.rows[row].name + ": " + table.rows[row].remark.str());
        for (size_t metric = 0; metric < table.metrics.size(); ++metric) {
            const Score& score = table.rows[row].scores[metric];
            getCell(0, metric + 1) = formatColumnTitle(*table.metrics[metric]);
            getCell(row + 1, metric + 1) = formatScore(score.value);
            if (!score.isDefined())
                remarks.insert(
                    Text::tr("%1 is undefined. %2").arg(table.metrics[metric]->shortName, score.undefinedReason).str());
        }
    }
    report.printColumns(cells);
    for (const std::string& remark : remarks)
        report.printLine(remark);
}

class ScoreCommand : public Command {
public:
    void declare(Arguments& arguments) override
    {
        scoring_.declare(arguments);
        arguments.addParsed(
            "--metrics", [this](const std::string& keys) { metrics_ = findMetrics(keys); },
            "Keys or families (region, boundary, class, all) separated by commas; see the `metrics` command");
        arguments.addSwitch("--correlations", correlations_, "Also report the rank correlations between the metrics");
        arguments.addSwitch("--per-class", perClass_, "Also report the class metrics of each class");
        arguments.addOutput("-o,--output", output_, "Save the table as .csv or .tex");
        arguments.addCount("--repeat", repeat_, "Score this many times with nothing cached, and report the fastest");
    }

    void run(Report& report) override
    {
        if (!output_.empty() && output_.extension() != ".csv" && output_.extension() != ".tex")
            throw UsageError(Text::tr("--output must have the extension .csv or .tex; got \"%1\".").arg(output_));
        const Project project = scoring_.loadProject(report, outputPolicy);
        outputPolicy.reserveNamedFile(output_);
        const auto baseline = scoring_.readBaseline(report);
        Engine engine;
        const std::vector<Candidate> candidates = makeCandidates(engine, project);
        if (metrics_.empty())
            metrics_ = findMetrics(canContainClasses(project.scene.groundTruths) ? "all" : "region,boundary");

        ScoreTable table;
        double seconds = std::numeric_limits<double>::infinity();
        for (int run = 0; run < repeat_; ++run) {
            const Stopwatch stopwatch;
            Engine uncached;
            table = Ranking{uncached, project, baseline}.scoreCandidates(candidates, metrics_);
            seconds = std::min(seconds, stopwatch.getElapsedSeconds());
        }

        const std::vector<Text> conventions = describeScoringConventions(getScoringParameters().read(project.settings));
        if (!candidates.empty())
            printScores(table, report);
        if (correlations_)
            reportTable(report, "correlations", makeCorrelationTable(table));
        QJsonArray rows;
        for (size_t index = 0; index < candidates.size(); ++index) {
            QJsonObject row = toJson(table.rows[index], metrics_);
            if (perClass_)
                row["classes"] = reportClassScores(Ranking{engine, project}, candidates[index], report);
            rows.append(row);
        }
        report.set("candidates", rows);
        report.set("seconds", seconds);
        report.set("conventions", QString::fromStdString(joinSentences(conventions)));
        if (!output_.empty())
            writeScoreTable(output_, table, conventions);
    }

private:
    ScoringArguments scoring_;
    std::filesystem::path output_;
    MetricList metrics_;
    bool correlations_ = false;
    bool perClass_ = false;
    int repeat_ = 1;
};

const CommandRegistration<ScoreCommand> scoreRegistration("score",
                                                          "Score segmentations of one image against its ground truths");

}  // namespace
}  // namespace segscope
