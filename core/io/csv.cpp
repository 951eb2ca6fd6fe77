#include "core/io/csv.h"

#include "core/base/numbers.h"
#include "core/io/internal/formats.h"
#include "core/io/write.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace segscope {
namespace {

/// A formula after leading apostrophes is escaped too, so that `parseCsv` can remove exactly one.
bool needsApostrophe(std::string_view text)
{
    const size_t start = text.find_first_not_of("' ");
    return start != std::string_view::npos && std::string_view("=+-@\t\r").contains(text[start]);
}

std::string formatCell(const CsvCell& cell)
{
    if (const double* number = std::get_if<double>(&cell))
        return std::isfinite(*number) ? formatNumber(*number) : "";
    const auto& original = std::get<std::string>(cell);
    std::string text = needsApostrophe(original) ? "'" + original : original;
    if (text.find_first_of(",;\t\"\r\n") == std::string::npos && !text.starts_with(' ') && !text.ends_with(' '))
        return text;
    std::string quoted = "\"";
    for (const char character : text)
        quoted.append(character == '"' ? 2 : 1, character);
    return quoted + '"';
}

/// Semicolons and tabs take precedence, because commas may be decimal commas.
char detectSeparator(std::string_view text)
{
    bool hasComma = false;
    bool isQuoted = false;
    for (const char character : text) {
        isQuoted ^= character == '"';
        if (!isQuoted && (character == ';' || character == '\t'))
            return character;
        if (!isQuoted && character == '\n' && hasComma)
            break;
        hasComma |= !isQuoted && character == ',';
    }
    return ',';
}

std::string takeCell(std::string_view& rest, char separator)
{
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(' ')));
    std::string cell;
    while (rest.starts_with('"')) {
        const size_t close = rest.find('"', 1);
        if (close == std::string_view::npos)
            throw io::makeCorruptFileError(Text::tr("unterminated quoted field").str());
        cell += rest.substr(1, close - 1);
        rest.remove_prefix(close + 1);
        if (rest.starts_with('"'))
            cell += '"';
    }
    const std::string_view unquoted = rest.substr(0, rest.find_first_of(std::string{separator, '\r', '\n'}));
    cell += unquoted.substr(0, unquoted.find_last_not_of(' ') + 1);
    rest.remove_prefix(unquoted.size());
    return cell.starts_with('\'') && needsApostrophe(cell) ? cell.substr(1) : cell;
}

}  // namespace

std::string formatCsv(const std::vector<CsvRow>& rows, char separator)
{
    std::string text;
    for (const CsvRow& row : rows)
        text.append_range(row | std::views::transform(formatCell) | std::views::join_with(separator)) += '\n';
    return text;
}

void writeCsv(const OutputTarget& target, const std::vector<CsvRow>& rows)
{
    writeBytes(target, formatCsv(rows));
}

std::vector<std::vector<std::string>> parseCsv(std::string_view bytes)
{
    const std::string text = io::decodeText(bytes).toStdString() + '\n';
    const char separator = detectSeparator(text);
    std::vector<std::vector<std::string>> rows;
    std::vector<std::string> row;
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
        row.push_back(takeCell(rest, separator));
        if (rest.front() == separator)
            continue;
        if (!std::ranges::all_of(row, &std::string::empty))
            rows.push_back(row);
        row.clear();
    }
    return rows;
}

std::vector<std::vector<std::string>> readCsv(const std::filesystem::path& path)
{
    return runWithFileContext(path, [&] { return parseCsv(io::mapFile(path).view); });
}

std::optional<double> parseCsvNumber(std::string cell)
{
    std::ranges::replace(cell, ',', '.');
    return parseNumber(cell);
}

}  // namespace segscope
