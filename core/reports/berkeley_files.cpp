#include "core/reports/berkeley_files.h"

#include "core/base/strings.h"

#include <format>

namespace segscope {
namespace {

/// Formats `numbers` as "%10g", separated by spaces.
std::string formatBerkeleyLine(std::initializer_list<double> numbers)
{
    const auto formatColumn = [](double number) { return std::format("{:10.6g}", number); };
    return joinStrings(numbers | std::views::transform(formatColumn), " ") + "\n";
}

}  // namespace

std::map<std::string, std::string> formatBerkeleyFiles(const Evaluation& evaluation)
{
    std::map<std::string, std::string> files;
    for (const char* name : berkeleyFileNames)
        files[name];
    const std::vector<LevelScores>& levels = evaluation.scores.front().levels;

    if (const auto& boundary = evaluation.boundary) {
        const CurvePoint& ods = boundary->ods;
        const CurvePoint& ois = boundary->ois;
        files["eval_bdry.txt"] =
            formatBerkeleyLine({ods.threshold, ods.recall, ods.precision, ods.computeF(), ois.recall, ois.precision,
                                ois.computeF(), boundary->averagePrecision});
        double number = 0;
        for (const CurvePoint& best : boundary->bestByImage)
            files["eval_bdry_img.txt"] +=
                formatBerkeleyLine({++number, best.threshold, best.recall, best.precision, best.computeF()});
        for (const CurvePoint& point : boundary->curve)
            files["eval_bdry_thr.txt"] +=
                formatBerkeleyLine({point.threshold, point.recall, point.precision, point.computeF()});
    }

    if (const auto index = evaluation.findMetricIndex("covering")) {
        const MetricSummary& covering = evaluation.summaries[*index];
        files["eval_cover.txt"] = formatBerkeleyLine({levels[covering.bestLevel].threshold, covering.getOds(),
                                                      covering.ois, computeBestCovering(evaluation.scores)});
        double number = 0;
        for (const ImageScores& image : evaluation.scores) {
            const LevelScores& best = image.levels[findBestLevel(image, *evaluation.metrics[*index], *index)];
            files["eval_cover_img.txt"] += formatBerkeleyLine(
                {++number, best.threshold, best.scores[*index], best.coveredCandidateArea / image.pixelCount});
        }
        for (size_t level = 0; level < levels.size(); ++level)
            files["eval_cover_th.txt"] += formatBerkeleyLine({levels[level].threshold, covering.byLevel[level]});
    }

    if (const auto priIndex = evaluation.findMetricIndex("pri"), viIndex = evaluation.findMetricIndex("vi");
        priIndex && viIndex) {
        const MetricSummary& pri = evaluation.summaries[*priIndex];
        const MetricSummary& vi = evaluation.summaries[*viIndex];
        files["eval_RI_VOI.txt"] = formatBerkeleyLine({levels[pri.bestLevel].threshold, pri.getOds(), pri.ois,
                                                       levels[vi.bestLevel].threshold, vi.getOds(), vi.ois});
        for (size_t level = 0; level < levels.size(); ++level)
            files["eval_RI_VOI_thr.txt"] +=
                formatBerkeleyLine({levels[level].threshold, pri.byLevel[level], vi.byLevel[level]});
    }
    return files;
}

}  // namespace segscope
