#include "core/reports/score_export.h"

#include "core/base/strings.h"
#include "core/base/untranslated.h"
#include "core/io/csv.h"
#include "core/io/write.h"

#include <algorithm>
#include <map>

namespace segscope {
namespace {

size_t countCodePoints(const std::string& text)
{
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
}

std::string escapeLatex(std::string_view text)
{
    static const std::map<std::string_view, std::string_view> replacements{{"\\", "\\textbackslash{}"},
                                                                           {"~", "\\textasciitilde{}"},
                                                                           {"^", "\\textasciicircum{}"},
                                                                           {"<", "\\textless{}"},
                                                                           {">", "\\textgreater{}"},
                                                                           {"|", "\\textbar{}"},
                                                                           {"[", "{[}"},
                                                                           {"*", "{*}"},
                                                                           {"\n", " "},
                                                                           {"≤", "$\\le$"},
                                                                           {"↑", "$\\uparrow$"},
                                                                           {"↓", "$\\downarrow$"},
                                                                           {"θ", "$\\theta$"},
                                                                           {"α", "$\\alpha$"},
                                                                           {"β", "$\\beta$"},
                                                                           {"γ", "$\\gamma$"},
                                                                           {"λ", "$\\lambda$"},
                                                                           {"κ", "$\\kappa$"}};
    std::string result;
    while (!text.empty()) {
        const auto special =
            std::ranges::find_if(replacements, [&](const auto& entry) { return text.starts_with(entry.first); });
        if (std::string_view("#$%&_{}").contains(text.front()))
            result += '\\';
        result += special == replacements.end() ? text.substr(0, 1) : special->second;
        text.remove_prefix(special == replacements.end() ? 1 : special->first.size());
    }
    return result;
}

std::string formatLatexTable(const ScoreTable& table, std::span<const Text> conventions)
{
    std::string text = "\\begin{table}\n\\centering\n\\begin{tabular}{l";
    text.append(table.metrics.size(), 'r').append("}\n\\hline\n").append(escapeLatex(Text::tr("Candidate").str()));
    for (const MetricPointer& metric : table.metrics)
        text.append(" & ").append(escapeLatex(formatColumnTitle(*metric)));
    text += " \\\\\n\\hline\n";
    std::vector<Text> caption(conventions.begin(), conventions.end());
    for (const ScoreTable::Row& row : table.rows) {
        text += escapeLatex(row.name);
        for (size_t metric = 0; metric < row.scores.size(); ++metric) {
            const Score& score = row.scores[metric];
            const bool isBest = std::ranges::none_of(table.rows, [&](const ScoreTable::Row& other) {
                return table.metrics[metric]->isBetter(other.scores[metric].value, score.value);
            });
            if (score.isDefined())
                text.append(isBest ? " & \\textbf{" : " & {").append(formatScore(score.value)).append("}");
            else
                text += " & --";
        }
        text += " \\\\\n";
        if (!row.remark.empty())
            caption.push_back(Text::tr("%1: %2").arg(row.name, row.remark));
    }
    return text.append("\\hline\n\\end{tabular}\n\\caption{")
        .append(escapeLatex(joinSentences(caption)))
        .append("}\n\\end{table}\n");
}

/// The conventions have a column, so that the file stays one plain table.
std::vector<CsvRow> makeCsvRows(const ScoreTable& table, std::span<const Text> conventions)
{
    std::vector<CsvRow> rows{{"candidate"}};
    for (const MetricPointer& metric : table.metrics)
        rows.front().emplace_back(metric->key);
    rows.front().insert(rows.front().end(), {"remarks", "conventions"});
    for (const ScoreTable::Row& row : table.rows) {
        CsvRow& cells = rows.emplace_back(CsvRow{row.name});
        std::vector<Text> remarks{row.remark};
        for (size_t metric = 0; metric < row.scores.size(); ++metric) {
            cells.emplace_back(row.scores[metric].value);
            if (!row.scores[metric].isDefined())
                remarks.push_back(
                    Text::tr("%1: %2").arg(table.metrics[metric]->key, row.scores[metric].undefinedReason));
        }
        cells.insert(cells.end(), {joinSentences(remarks), joinSentences(conventions)});
    }
    return rows;
}

}  // namespace

std::string formatColumnTitle(const Metric& metric)
{
    return metric.shortName.str() + (metric.higherIsBetter ? " ↑" : " ↓");
}

Text describeFormulaSymbols()
{
    return Text::tr(
        "There are N pixels and K ground truths. Candidate region r has M pixels, ground-truth region l has N, and they overlap in n. C is the candidate, T a ground truth, c a class, and a the number of ground truths that agree on a pixel pair.");
}

std::vector<std::string> alignColumns(const std::vector<std::vector<std::string>>& rows)
{
    std::map<size_t, size_t> widths;
    for (const std::vector<std::string>& row : rows)
        for (size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], countCodePoints(row[column]));
    std::vector<std::string> lines;
    for (const std::vector<std::string>& row : rows) {
        std::string& line = lines.emplace_back(row.front());
        line.append(widths[0] - countCodePoints(line), ' ');
        for (size_t column = 1; column < row.size(); ++column)
            line.append(2 + widths[column] - countCodePoints(row[column]), ' ').append(row[column]);
    }
    return lines;
}

void writeScoreTable(const std::filesystem::path& path, const ScoreTable& table, std::span<const Text> conventions)
{
    const Untranslated english;
    if (path.extension() == ".tex")
        writeBytes(path, formatLatexTable(table, conventions));
    else
        writeCsv(path, makeCsvRows(table, conventions));
}

std::string joinSentences(std::span<const Text> sentences)
{
    return joinStrings(sentences | std::views::filter(std::not_fn(&Text::empty)) | std::views::transform(&Text::str),
                       " ");
}

}  // namespace segscope
