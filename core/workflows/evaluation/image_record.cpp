#include "core/workflows/evaluation/image_record.h"

#include "core/base/numbers.h"
#include "core/base/untranslated.h"
#include "core/io/csv.h"

namespace segscope {
namespace {

/// Increment the number when the layout or any score changes, so that older records are recomputed.
constexpr const char* formatName = "segscope image scores 2";
constexpr size_t cellsBeforeScores = 8;

template <class... Number>
CsvRow makeRecordRow(const char* kind, Number... numbers)
{
    return {kind, static_cast<double>(numbers)...};
}

}  // namespace

void writeImageRecord(const OutputTarget& target, const std::string& fingerprint, const MetricList& metrics,
                      const ImageRecord& record)
{
    const Untranslated english;
    const ImageScores& scores = record.scores;
    std::vector<CsvRow> rows{{formatName, fingerprint},
                             makeRecordRow("image", scores.pixelCount, scores.truthCount, scores.bestCoveredTruthArea),
                             {"columns", "threshold", "matched_truth", "truth", "matched_candidate", "candidate",
                              "covered_truth", "covered_candidate"}};
    for (const MetricPointer& metric : metrics)
        rows.back().emplace_back(metric->key);
    for (const LevelScores& level : scores.levels) {
        const BoundaryCounts& counts = level.boundary;
        rows.push_back(makeRecordRow("level", level.threshold, counts.matchedTruthCount, counts.truthCount,
                                     counts.matchedCandidateCount, counts.candidateCount, level.coveredTruthArea,
                                     level.coveredCandidateArea));
        rows.back().insert(rows.back().end(), level.scores.begin(), level.scores.end());
    }
    for (const ClassCounts& counts : scores.classes)
        rows.push_back(
            makeRecordRow("class", counts.id, counts.truthArea, counts.candidateArea, counts.intersectionArea));
    for (const std::string& remark : scores.undefinedReasons)
        rows.push_back({"remark", remark});
    for (const Text& warning : record.warnings) {
        const auto [subject, message] = warning.splitSubject();
        rows.push_back({"warning", subject, message});
    }
    rows.push_back(makeRecordRow("end", rows.size()));
    writeCsv(target, rows);
}

std::optional<ImageRecord> readImageRecord(const std::filesystem::path& path, const std::string& fingerprint,
                                           size_t metricCount)
{
    if (!std::filesystem::is_regular_file(path) || std::filesystem::is_empty(path))
        return std::nullopt;
    const auto rows = readCsv(path);
    const auto startsWithCells = [](const std::vector<std::string>& row, const std::string& first,
                                    const std::string& second) {
        return row.size() >= 2 && row[0] == first && row[1] == second;
    };
    if (rows.empty() || !startsWithCells(rows.front(), formatName, fingerprint) ||
        !startsWithCells(rows.back(), "end", std::to_string(rows.size() - 1)))
        return std::nullopt;

    ImageRecord record;
    ImageScores& scores = record.scores;
    for (const std::vector<std::string>& row : rows) {
        const auto getNumber = [&](size_t cell) {
            return cell < row.size() ? parseNumber(row[cell]).value_or(Score().value) : Score().value;
        };
        const auto getCount = [&](size_t cell) { return std::llround(getNumber(cell)); };
        if (row[0] == "image") {
            scores = {.pixelCount = getNumber(1), .truthCount = getNumber(2), .bestCoveredTruthArea = getNumber(3)};
        } else if (row[0] == "level") {
            scores.levels.push_back(
                {getNumber(1), {getCount(2), getCount(3), getCount(4), getCount(5)}, getNumber(6), getNumber(7)});
            for (size_t metric = 0; metric < metricCount; ++metric)
                scores.levels.back().scores.push_back(getNumber(cellsBeforeScores + metric));
        } else if (row[0] == "class") {
            scores.classes.push_back({static_cast<Label>(getCount(1)), getCount(2), getCount(3), getCount(4)});
        } else if (row[0] == "remark" && row.size() > 1) {
            scores.undefinedReasons.push_back(row[1]);
        } else if (row[0] == "warning" && row.size() > 2) {
            record.warnings.push_back(Text::fromVerbatim(row[2]).withSubject(row[1]));
        }
    }
    return scores.levels.empty() ? std::nullopt : std::optional(record);
}

}  // namespace segscope
