#pragma once

#include "core/metrics/score_table.h"
#include "core/reports/score_format.h"

#include <filesystem>

namespace segscope {

/// Returns, for example, "VI ↓".
std::string formatColumnTitle(const Metric& metric);
Text describeFormulaSymbols();
/// Returns one line per row, with the first column aligned left and the others right.
std::vector<std::string> alignColumns(const std::vector<std::vector<std::string>>& rows);

/// Writes a LaTeX table for the extension .tex, and otherwise CSV. Both include `conventions`.
void writeScoreTable(const std::filesystem::path& path, const ScoreTable& table, std::span<const Text> conventions);

std::string joinSentences(std::span<const Text> sentences);

}  // namespace segscope
