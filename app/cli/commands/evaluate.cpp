#include "app/arguments/project_arguments.h"
#include "app/cli/command.h"
#include "app/cli/scoring_arguments.h"
#include "core/base/stopwatch.h"
#include "core/io/pairing.h"
#include "core/reports/evaluation_report.h"
#include "core/reports/score_export.h"
#include "core/workflows/evaluation/evaluation.h"
#include "ui/figures/rendering.h"

#include <QJsonArray>
#include <QStringList>

namespace segscope {
namespace {

constexpr size_t maxWorstImageCount = 5;

std::vector<size_t> findWorstImages(const Evaluation& evaluation)
{
    std::vector<size_t> worst = evaluation.sortWorstFirst();
    worst.resize(std::min(worst.size(), maxWorstImageCount));
    return worst;
}

void addSummary(const Evaluation& evaluation, QJsonObject& json)
{
    const auto setNestedValue = [&](const char* key, const char* part, double value) {
        QJsonObject parts = json[key].toObject();
        parts[part] = value;
        json[key] = parts;
    };
    for (const SummaryRow& row : makeSummaryRows(evaluation)) {
        const auto metric = evaluation.findMetricIndex(row.key);
        const QString key = row.key == "boundary_f" ? "boundary" : QString::fromStdString(row.key);
        if (row.key == "boundary_ap")
            setNestedValue("boundary", "ap", row.ods);
        else if (row.key == "covering_best")
            setNestedValue("covering", "best", row.ods);
        else if (metric && evaluation.metrics[*metric]->family == Metric::Family::Class)
            json[key] = row.ods;
        else
            json[key] = QJsonObject{
                {"ods", row.ods}, {"ois", row.ois}, {"threshold", row.threshold}, {"undefined", row.undefinedCount}};
    }
    // With a single level, AP is undefined and the best covering uses that level.
    if (evaluation.scores.front().levels.size() == 1) {
        if (evaluation.boundary)
            setNestedValue("boundary", "ap", Score().value);
        if (evaluation.findMetricIndex("covering"))
            setNestedValue("covering", "best", computeBestCovering(evaluation.scores));
    }

    QJsonArray classes;
    for (const ClassCounts& counts : poolClassCounts(evaluation.scores))
        classes.append(QJsonObject{{"class", counts.id}, {"iou", counts.computeIou()}, {"dice", counts.computeDice()}});
    if (!classes.isEmpty())
        json["classes"] = classes;
    QJsonArray worst;
    for (const size_t image : findWorstImages(evaluation))
        worst.append(QJsonObject{{"name", QString::fromStdString(evaluation.images[image].name)},
                                 {QString::fromStdString(evaluation.metrics[evaluation.primaryMetricIndex]->key),
                                  evaluation.getScore(image, evaluation.primaryMetricIndex)}});
    json["worst"] = worst;
}

QJsonObject toJson(const Evaluation& evaluation)
{
    QJsonObject json{{"name", QString::fromStdString(evaluation.name)},
                     {"images", static_cast<int>(evaluation.images.size())},
                     {"reused", evaluation.reusedCount},
                     {"partial", !evaluation.failures.empty()}};
    if (!evaluation.summaries.empty())
        addSummary(evaluation, json);
    return json;
}

void printSummary(const Evaluation& evaluation, const Report& report)
{
    const bool hasThresholds = evaluation.scores.front().levels.size() > 1;
    std::vector<std::vector<std::string>> cells;
    if (hasThresholds)
        cells.push_back({"", "ODS", "OIS", Text::tr("Threshold").str()});
    for (const SummaryRow& row : makeSummaryRows(evaluation)) {
        cells.push_back({row.title, formatScore(row.ods)});
        if (hasThresholds)
            cells.back().insert(cells.back().end(), {formatScore(row.ois), formatScore(row.threshold)});
        if (row.undefinedCount > 0)
            cells.back().push_back(Text::tr("undefined for %1 of the images").arg(row.undefinedCount).str());
    }
    report.printColumns(cells);
    std::string worst;
    for (const size_t image : findWorstImages(evaluation))
        worst += Text::tr(" %1 (%2)")
                     .arg(evaluation.images[image].name,
                          formatScore(evaluation.getScore(image, evaluation.primaryMetricIndex)))
                     .str();
    report.printLine(
        Text::tr("Worst by %1:%2").arg(evaluation.metrics[evaluation.primaryMetricIndex]->shortName, worst).str());
}

class EvaluateCommand : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.add("RESULTS_DIR", results_,
                      "Label maps, edge maps, segs or ucm2 files; one directory for each method",
                      Arguments::Presence::Required);
        arguments.add("--truth", request_.groundTruths, "The directory of ground truths, paired by name",
                      Arguments::Presence::Required);
        arguments.addOutput("-o,--output", request_.output, "The directory for the reports, and for resuming",
                            Arguments::Presence::Required);
        declareOverwrite(arguments);
        arguments.addParameters(getEvaluationParameters().getParameters(), request_.settings);
        declareLearnedMetric(arguments);
        arguments.addParsed(
            "--metrics", [this](const std::string& keys) { request_.metrics = findMetrics(keys); },
            "Keys or families (region, boundary, class) separated by commas; all that apply by default");
        arguments.addParameters(getScoringParameters().getParameters(), request_.settings);
        arguments.add("--baseline", request_.baseline, "A directory of other images' ground truths, for npri");
        arguments.addParsed(
            "--shard", [this](const std::string& text) { parseShard(text); },
            "I/N: score only shard I of N, counted from 0 or 1. A final call without --shard merges the shards");
        declareReadOptions(arguments, request_.readOptions);
    }

    void run(Report& report) override
    {
        request_.readOptions.isVariableShared = true;
        const Stopwatch stopwatch;
        const std::vector<Evaluation> evaluations =
            evaluateMethods(request_, results_, outputPolicy, report.makeContext("Evaluating"));
        QJsonArray methods;
        for (const Evaluation& evaluation : evaluations) {
            report.warn(evaluation.warnings);
            for (const std::string& failure : evaluation.failures)
                report.fail(failure);
            report.printLine(Text::tr("%1. %2 Reused from earlier runs: %3.")
                                 .arg(evaluation.name, evaluation.describeCompleteness(), evaluation.reusedCount)
                                 .str());
            if (!evaluation.summaries.empty())
                printSummary(evaluation, report);
            methods.append(toJson(evaluation));
        }
        report.setAll(methods.size() == 1 ? methods.first().toObject() : QJsonObject{{"methods", methods}});
        report.set("conventions", QString::fromStdString(joinSentences(evaluations.front().conventions)));
        report.set("seconds", stopwatch.getElapsedSeconds());
    }

private:
    void parseShard(const std::string& text)
    {
        const QStringList parts = QString::fromStdString(text).split('/');
        bool isNumber = false;
        request_.shard = parts.front().toInt(&isNumber);
        request_.shardCount = parts.back().toInt();
        if (parts.size() != 2 || !isNumber || request_.shard < 0 || request_.shardCount < std::max(request_.shard, 1))
            throw Error(Text::tr("--shard takes I/N with I from 0 to N, such as 3/8, not “%1”.").arg(text));
    }

    Paths results_;
    EvaluationRequest request_{.renderSvg = renderPlotSvg};
};

const CommandRegistration<EvaluateCommand>
    evaluateRegistration("evaluate", "Score directories of results against a directory of ground truths");

}  // namespace
}  // namespace segscope
