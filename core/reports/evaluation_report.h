#pragma once

#include "core/io/output_policy.h"
#include "core/reports/evaluation.h"
#include "core/reports/plot_figure.h"

namespace segscope {

struct SummaryRow {
    std::string key;
    std::string title;
    double ods = 0;
    double ois = 0;
    double threshold = 0;
    int undefinedCount = 0;
};

/// Returns boundary F and AP by the Berkeley protocol, then the other metrics. A value that does not apply is NaN.
std::vector<SummaryRow> makeSummaryRows(const Evaluation& evaluation);

/// Writes the Berkeley benchmark's eval_*.txt, per_image.csv, per_class.csv, summary.csv and the plot, as they apply.
void writeEvaluation(const std::filesystem::path& directory, const Evaluation& evaluation, const OutputPolicy& policy,
                     const SvgRenderer& renderSvg);
/// Writes summary.csv and precision_recall.svg for several methods.
void writeComparison(const std::filesystem::path& directory, std::span<const Evaluation> evaluations,
                     const OutputPolicy& policy, const SvgRenderer& renderSvg);
/// Return every file that `writeEvaluation` or `writeComparison` may write or delete.
Paths getEvaluationPaths(const std::filesystem::path& directory);
Paths getComparisonPaths(const std::filesystem::path& directory);

}  // namespace segscope
