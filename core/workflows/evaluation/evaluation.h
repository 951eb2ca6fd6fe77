#pragma once

#include "core/engine/scoring.h"
#include "core/io/output_policy.h"
#include "core/reports/evaluation.h"
#include "core/reports/plot_figure.h"

// Scores a directory of results against a directory of ground truths.
namespace segscope {

struct EvaluationOptions {
    ResultKind kind = ResultKind::Automatic;
    int thresholdCount = 99;
};

const ParameterTable<EvaluationOptions>& getEvaluationParameters();

struct EvaluationRequest {
    std::filesystem::path results;
    std::filesystem::path groundTruths;
    std::filesystem::path output;
    Settings settings;   ///< Evaluation and scoring parameters
    MetricList metrics;  ///< If empty, all that apply
    ReadOptions readOptions = ReadOptions();
    std::filesystem::path baseline;  ///< For NPRI; may be empty
    /// With several shards, only every `shardCount`-th image is scored and no summary is written.
    int shard = 0;
    int shardCount = 1;
    SvgRenderer renderSvg;  ///< For precision_recall.svg, which is not written if this is empty
};

/// Evaluates each directory of `results`. Several methods go to subdirectories of `request.output`, and share its
/// precision-recall plot. Each image's scores are kept in a file, and reused while their inputs and settings are
/// unchanged. Throws an OverwriteError before any work if `policy` protects an output, and an Error if no image of a
/// method can be scored.
std::vector<Evaluation> evaluateMethods(const EvaluationRequest& request,
                                        std::span<const std::filesystem::path> results, OutputPolicy& policy,
                                        const RunContext& context = {});

}  // namespace segscope
