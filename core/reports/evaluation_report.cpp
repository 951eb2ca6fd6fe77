#include "core/reports/evaluation_report.h"

#include "core/base/strings.h"
#include "core/base/untranslated.h"
#include "core/io/csv.h"
#include "core/io/write.h"
#include "core/metrics/registry.h"
#include "core/reports/berkeley_files.h"
#include "core/reports/precision_recall_plot.h"
#include "core/reports/score_export.h"

#include <algorithm>

namespace segscope {
namespace {

constexpr const char* perImageName = "per_image.csv";
constexpr const char* perClassName = "per_class.csv";
constexpr const char* failuresName = "left_out.txt";
constexpr const char* summaryName = "summary.csv";
constexpr const char* plotName = "precision_recall.svg";

std::string formatPerImageCsv(const Evaluation& evaluation)
{
    std::vector<CsvRow> rows{{"number", "image"}};
    for (const MetricPointer& metric : evaluation.metrics)
        rows.front().emplace_back(metric->key);
    rows.front().emplace_back("remarks");
    for (size_t image = 0; image < evaluation.images.size(); ++image) {
        CsvRow& row = rows.emplace_back(CsvRow{static_cast<double>(image + 1), evaluation.images[image].name});
        for (size_t metric = 0; metric < evaluation.metrics.size(); ++metric)
            row.emplace_back(evaluation.getScore(image, metric));
        std::vector<std::string> remarks = evaluation.scores[image].undefinedReasons;
        remarks.append_range(evaluation.images[image].warnings | std::views::transform(&Text::str));
        row.emplace_back(joinStrings(remarks, " "));
    }
    return formatCsv(rows);
}

std::string formatPerClassCsv(const PerClassCounts& classes)
{
    std::vector<CsvRow> rows{{"class", "iou", "dice", "truth_pixels", "result_pixels", "shared_pixels"}};
    for (const ClassCounts& counts : classes)
        rows.push_back({double(counts.id), counts.computeIou(), counts.computeDice(), double(counts.truthArea),
                        double(counts.candidateArea), double(counts.intersectionArea)});
    return classes.empty() ? "" : formatCsv(rows);
}

/// An empty `text` means that the file does not apply, so a stale one from an earlier run is removed.
void writeOrRemove(const std::filesystem::path& path, const std::string& text, const OutputPolicy& policy)
{
    if (text.empty())
        policy.removeGeneratedFile(path);
    else
        writeBytes(policy.makeGeneratedTarget(path), text);
}

}  // namespace

std::vector<SummaryRow> makeSummaryRows(const Evaluation& evaluation)
{
    const double undefined = Score().value;
    std::vector<SummaryRow> summaryRows;
    if (const auto& boundary = evaluation.boundary) {
        // If the ground truths have no boundary, report NaN: the protocol's 0 would suggest that the method failed.
        const MetricSummary& f = evaluation.summaries[evaluation.findMetricIndex("boundary_f").value()];
        const double defined = std::isnan(f.getOds()) ? undefined : 1;
        const auto addBoundaryRow = [&](const char* key, double ods, double ois) {
            summaryRows.push_back({key, formatColumnTitle(*findMetric(key)), defined * ods, defined * ois,
                                   boundary->ods.threshold, f.undefinedCount});
        };
        addBoundaryRow("boundary_f", boundary->ods.computeF(), boundary->ois.computeF());
        addBoundaryRow("boundary_precision", boundary->ods.precision, boundary->ois.precision);
        addBoundaryRow("boundary_recall", boundary->ods.recall, boundary->ois.recall);
        if (boundary->curve.size() > 1)
            summaryRows.push_back({"boundary_ap", Text::tr("Boundary AP ↑").str(), defined * boundary->averagePrecision,
                                   undefined, undefined});
    }
    for (size_t index = 0; index < evaluation.metrics.size(); ++index) {
        const Metric& metric = *evaluation.metrics[index];
        const MetricSummary& summary = evaluation.summaries[index];
        if (metric.ofBoundaries != nullptr)
            continue;
        const std::vector<LevelScores>& levels = evaluation.scores.front().levels;
        summaryRows.push_back({metric.key, formatColumnTitle(metric), summary.getOds(), summary.ois,
                               levels[summary.bestLevel].threshold, summary.undefinedCount});
        if (metric.key == "covering" && levels.size() > 1)
            summaryRows.push_back({"covering_best", Text::tr("Best covering ↑").str(),
                                   computeBestCovering(evaluation.scores), undefined, undefined});
    }
    return summaryRows;
}

Paths getComparisonPaths(const std::filesystem::path& directory)
{
    return {directory / summaryName, directory / plotName};
}

Paths getEvaluationPaths(const std::filesystem::path& directory)
{
    Paths paths = getComparisonPaths(directory);
    for (const char* name : {perImageName, perClassName, failuresName})
        paths.push_back(directory / name);
    for (const char* name : berkeleyFileNames)
        paths.push_back(directory / name);
    return paths;
}

void writeEvaluation(const std::filesystem::path& directory, const Evaluation& evaluation, const OutputPolicy& policy,
                     const SvgRenderer& renderSvg)
{
    const Untranslated english;
    for (const auto& [name, text] : formatBerkeleyFiles(evaluation))
        writeOrRemove(directory / name, text, policy);
    writeOrRemove(directory / perImageName, formatPerImageCsv(evaluation), policy);
    writeOrRemove(directory / perClassName, formatPerClassCsv(poolClassCounts(evaluation.scores)), policy);
    std::string failures;
    for (const std::string& failure : evaluation.failures)
        failures.append(failure).append("\n");
    writeOrRemove(directory / failuresName, failures, policy);
    writeComparison(directory, {&evaluation, 1}, policy, renderSvg);
}

void writeComparison(const std::filesystem::path& directory, std::span<const Evaluation> evaluations,
                     const OutputPolicy& policy, const SvgRenderer& renderSvg)
{
    const Untranslated english;
    std::vector<CsvRow> rows{
        {"method", "metric", "ods", "ois", "threshold", "undefined_images", "status", "conventions"}};
    for (const Evaluation& evaluation : evaluations)
        for (const SummaryRow& summaryRow : makeSummaryRows(evaluation))
            rows.push_back({evaluation.name, summaryRow.key, summaryRow.ods, summaryRow.ois, summaryRow.threshold,
                            double(summaryRow.undefinedCount), evaluation.describeCompleteness().str(),
                            joinSentences(evaluation.conventions)});
    writeOrRemove(directory / summaryName, formatCsv(rows), policy);
    const bool hasPlot =
        renderSvg && std::ranges::any_of(evaluations, [](const auto& method) { return method.boundary.has_value(); });
    const std::string svg =
        hasPlot ? renderSvg(makePrecisionRecallPlot(evaluations), joinSentences(evaluations.front().conventions)) : "";
    writeOrRemove(directory / plotName, svg, policy);
}

}  // namespace segscope
