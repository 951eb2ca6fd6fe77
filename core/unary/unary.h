#pragma once

#include "core/base/parameter_table.h"
#include "core/image/raster.h"

#include <memory>

namespace segscope {

/// The unary costs U of each label at each pixel.
struct Unary {
    enum class Source { Scores, Labels, Strokes };

    std::shared_ptr<const CostMap> costs;
    std::vector<Label> ids;  ///< The label that each channel stands for, ascending
    Source source = Source::Scores;

    size_t byteCount() const { return costs->byteCount(); }
};

struct UnaryOptions {
    float confidence = 0.7F;  ///< The probability that an input label is correct
};
const ParameterTable<UnaryOptions>& getUnaryParameters();

/// Probabilities are floored at this, so that no label is ruled out.
inline constexpr float probabilityFloor = 1e-5F;
/// Exceeds any pairwise cost. Used for the labels that a stroke excludes.
inline constexpr float forbiddenCost = 1e6F;

/// A single channel is read as the probability of label 1.
Unary makeUnaryFromProbabilities(const ProbabilityMap& probabilities);
/// A single channel is read as the logit of label 1.
Unary makeUnaryFromLogits(const Raster<float>& logits);
/// A single channel is read as the cost of label 1.
Unary makeUnaryFromCosts(std::shared_ptr<const CostMap> costs);
/// Makes one channel for each label in `labels`. Unlabelled pixels get uniform costs.
Unary makeUnaryFromLabels(const LabelMap& labels, const UnaryOptions& options);

/// Forbids, at each stroked pixel, every label but the stroke's. `ids` must hold the strokes' labels.
void forbidOtherLabels(CostMap& costs, std::span<const Label> ids, const LabelMap& strokes);
/// Applies forbidOtherLabels() to a copy. A label found only in `strokes` is added, at each pixel's maximum cost.
Unary applyStrokeConstraints(const Unary& unary, const LabelMap& strokes);

}  // namespace segscope
