#include "core/workflows/preferences.h"

#include "core/io/csv.h"
#include "core/learning/metric/learned_metric.h"
#include "core/project/loading.h"

#include <algorithm>

namespace segscope {
namespace {

constexpr double fileVersion = 1;

std::vector<Preference::ScoredCandidate> scoreCandidates(const Ranking& ranking, std::span<const Candidate> candidates,
                                                         const RunContext& context)
{
    const bool hasClasses = canContainClasses(ranking.project.scene.groundTruths);
    std::vector<Preference::ScoredCandidate> scoredCandidates;
    for (const ScoreTable::Row& row : ranking.scoreCandidates(candidates, getFittableMetrics(), context).rows) {
        scoredCandidates.push_back({row.name});
        for (size_t index = 0; const MetricPointer& metric : getFittableMetrics()) {
            const double score = row.scores[index++].value;
            scoredCandidates.back().scores.push_back(
                metric->family == Metric::Family::Class && !hasClasses ? Score().value : score);
        }
    }
    return scoredCandidates;
}

class PreferenceReader {
public:
    PreferenceReader(std::filesystem::path path, const std::vector<std::string>& headers, RunContext context)
        : path_(std::move(path)), context_(std::move(context))
    {
        for (size_t column = 0; std::string header : headers) {
            std::ranges::transform(header, header.begin(), [](char letter) {
                return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
            });
            columns_[header] = column++;
        }
        if (!columns_.contains("better") || !columns_.contains("worse") || !(hasScores() || columns_.contains("truth")))
            throw Error(Text::tr(
                "The table needs the columns truth, better and worse, or the score columns that segscope exports."));
    }

    Preference readRow(const std::vector<std::string>& row)
    {
        if (const std::string version = getCell(row, "version"); parseCsvNumber(version).value_or(0) > fileVersion)
            throw Error(Text::tr("The choices have version %1, which needs a later segscope.").arg(version),
                        ErrorCode::UnsupportedFormat);
        const std::string judge = getCell(row, "judge");
        const std::string image = getCell(row, "image");
        return {judge.empty() ? toUtf8(path_.stem()) : judge, image.empty() ? getCell(row, "truth") : image,
                readCandidate(row, "better"), readCandidate(row, "worse")};
    }

private:
    bool hasScores() const { return columns_.contains("better pri"); }

    std::string getCell(const std::vector<std::string>& row, const std::string& header) const
    {
        const auto found = columns_.find(header);
        return found != columns_.end() && found->second < row.size() ? row[found->second] : "";
    }

    Preference::ScoredCandidate readCandidate(const std::vector<std::string>& row, const std::string& columnName)
    {
        Preference::ScoredCandidate result{getCell(row, columnName)};
        if (result.name.empty())
            throw Error(Text::tr("The column “%1” is empty.").arg(columnName));
        if (!hasScores())
            return scoreFile(getCell(row, "truth"), result.name);
        for (const MetricPointer& metric : getFittableMetrics()) {
            const std::string text = getCell(row, columnName + " " + metric->key);
            const std::optional<double> score = text.empty() ? Score().value : parseCsvNumber(text);
            if (!score || std::isinf(*score))
                throw Error(
                    Text::tr("The column “%2 %3” must hold a number; got “%1”.").arg(text, columnName, metric->key));
            result.scores.push_back(*score);
        }
        return result;
    }

    Preference::ScoredCandidate scoreFile(const std::string& groundTruth, const std::string& name)
    {
        if (const auto cached = scored_.find({groundTruth, name}); cached != scored_.end())
            return cached->second;
        std::vector<Text> warnings;
        if (project_.scene.image.name != groundTruth || project_.scene.groundTruths.empty())
            project_.scene = {.image = SceneImage{groundTruth},
                              .groundTruths =
                                  loadSegmentations({path_.parent_path() / pathFromUtf8(groundTruth)}, {}, warnings)};
        const ReadOptions sizedOptions{.imageSize = project_.scene.groundTruths.front().labels->size()};
        const std::vector<Segmentation> maps =
            loadSegmentations({path_.parent_path() / pathFromUtf8(name), sizedOptions}, {}, warnings);
        context_.reportWarnings(warnings);
        if (maps.size() > 1)
            throw Error(Text::tr("%1 must hold exactly 1 label map; it holds %2.").arg(name, maps.size()));
        return scored_[{groundTruth, name}] =
                   scoreCandidates({engine_, project_}, std::array{Candidate{name, maps.front().labels}}, context_)
                       .front();
    }

    std::filesystem::path path_;
    RunContext context_;
    std::map<std::string, size_t> columns_;
    Engine engine_;
    Project project_;
    std::map<std::pair<std::string, std::string>, Preference::ScoredCandidate> scored_;
};

}  // namespace

std::vector<Preference> makePreferences(const Ranking& ranking, std::span<const Candidate> ordered,
                                        const std::string& judge, const RunContext& context)
{
    const std::vector<Preference::ScoredCandidate> scoredCandidates = scoreCandidates(ranking, ordered, context);
    std::vector<Preference> preferences;
    for (size_t better = 0; better < scoredCandidates.size(); ++better)
        for (size_t worse = better + 1; worse < scoredCandidates.size(); ++worse)
            preferences.push_back(
                {judge, ranking.project.scene.image.name, scoredCandidates[better], scoredCandidates[worse]});
    return preferences;
}

std::vector<Preference> mergePreferences(std::vector<Preference> earlier, std::span<const Preference> later)
{
    // Include a score, because different results can be pinned under the same name.
    const auto getCandidateKey = [](const Preference::ScoredCandidate& candidate) {
        return candidate.name + " " + formatNumber(candidate.scores.front(), 6);
    };
    const auto getPairKey = [&](const Preference& preference) {
        const auto [first, second] =
            std::minmax({getCandidateKey(preference.better), getCandidateKey(preference.worse)});
        return std::array{preference.judge, preference.image, first, second};
    };
    std::map<std::array<std::string, 4>, size_t> indices;
    for (size_t index = 0; index < earlier.size(); ++index)
        indices[getPairKey(earlier[index])] = index;
    for (const Preference& preference : later) {
        const size_t index = indices.try_emplace(getPairKey(preference), earlier.size()).first->second;
        earlier.resize(std::max(earlier.size(), index + 1));
        earlier[index] = preference;
    }
    return earlier;
}

void writePreferences(const std::filesystem::path& path, std::span<const Preference> preferences)
{
    std::vector<CsvRow> rows{{"judge", "image", "better", "worse", "version"}};
    for (const char* columnName : {"better ", "worse "})
        for (const MetricPointer& metric : getFittableMetrics())
            rows.front().emplace_back(columnName + metric->key);
    for (const Preference& preference : preferences) {
        CsvRow& row = rows.emplace_back(
            CsvRow{preference.judge, preference.image, preference.better.name, preference.worse.name, fileVersion});
        for (const Preference::ScoredCandidate* candidate : {&preference.better, &preference.worse})
            row.insert(row.end(), candidate->scores.begin(), candidate->scores.end());
    }
    writeCsv(path, rows);
}

std::vector<Preference> readPreferences(const std::filesystem::path& path, const RunContext& context)
{
    const auto rows = readCsv(path);
    std::vector<Preference> preferences;
    size_t row = 0;
    try {
        PreferenceReader reader(path, rows.empty() ? std::vector<std::string>() : rows.front(),
                                context.withoutProgress());
        for (row = 1; row < rows.size(); ++row) {
            preferences.push_back(reader.readRow(rows[row]));
            context.reportProgress(static_cast<double>(row), static_cast<double>(rows.size()));
        }
    } catch (const Error& error) {
        throw Error(Text::tr("%1, row %2: %3").arg(path, row + 1, error.what()), error.getCode(), path);
    }
    return preferences;
}

}  // namespace segscope
