#pragma once

#include "core/io/output_file.h"

#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace segscope {

/// Text or a number. A number that is not finite is an empty cell.
using CsvCell = std::variant<std::string, double>;
using CsvRow = std::vector<CsvCell>;

/// Text that a spreadsheet would run as a formula, such as `=1+1`, gets a leading apostrophe.
std::string formatCsv(const std::vector<CsvRow>& rows, char separator = ',');
void writeCsv(const OutputTarget& target, const std::vector<CsvRow>& rows);

/// Accepts commas, semicolons or tabs as separators. Skips empty rows, and removes the apostrophe that `formatCsv`
/// adds.
std::vector<std::vector<std::string>> parseCsv(std::string_view bytes);
std::vector<std::vector<std::string>> readCsv(const std::filesystem::path& path);
/// Accepts a decimal point or a decimal comma.
std::optional<double> parseCsvNumber(std::string cell);

}  // namespace segscope
