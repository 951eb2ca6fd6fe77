#include "core/unary/unary.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/image/cv_view.h"
#include "core/image/labels.h"
#include "core/unary/softmax.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace segscope {
namespace {

Unary makeConsecutiveUnary(std::shared_ptr<const CostMap> costs)
{
    std::vector<Label> ids(costs->channels());
    std::ranges::iota(ids, 0);
    return {std::move(costs), std::move(ids)};
}

/// Calls `fill(firstPixel, rows)` in parallel, where `rows` has one row per pixel and one column per label.
std::shared_ptr<CostMap> makeCosts(Size size, int labelCount, const std::function<void(size_t, cv::Mat1f)>& fill)
{
    requireMemory(static_cast<double>(size.area()) * labelCount * sizeof(float),
                  Text::tr("An input of %1 pixels with %2 labels").arg(size.str(), labelCount));
    auto costs = std::make_shared<CostMap>(size, labelCount);
    parallelForChunks(size.area(), std::max<size_t>(1, pixelsPerChunk / labelCount), [&](size_t begin, size_t end) {
        fill(begin, cv::Mat1f(static_cast<int>(end - begin), labelCount, costs->pixel(begin)));
    });
    return costs;
}

/// Costs from `fillProbabilities`, which is called like makeCosts' `fill`.
Unary computeNegativeLog(const Raster<float>& scores,
                         const std::function<void(const float*, cv::Mat1f&)>& fillProbabilities)
{
    return makeConsecutiveUnary(
        makeCosts(scores.size(), std::max(2, scores.channels()), [&](size_t first, cv::Mat1f rows) {
            fillProbabilities(scores.pixel(first), rows);
            cv::max(rows, probabilityFloor, static_cast<cv::Mat&>(rows));
            cv::log(rows, rows);
            rows *= -1;
        }));
}

Unary makeBinaryUnary(const Raster<float>& scores, float (*computeProbability)(float))
{
    return computeNegativeLog(scores, [&](const float* values, cv::Mat1f& rows) {
        for (int i = 0; i < rows.rows; ++i) {
            rows(i, 1) = computeProbability(values[i]);
            rows(i, 0) = 1 - rows(i, 1);
        }
    });
}

}  // namespace

const ParameterTable<UnaryOptions>& getUnaryParameters()
{
    static const auto table = ParameterTable<UnaryOptions>().add(
        &UnaryOptions::confidence,
        {.key = "confidence",
         .symbol = "c",
         .name = Text::tr("Label confidence"),
         .help = Text::tr("The probability that a rough label is right; gt_prob in pydensecrf."),
         .limits = {0.001, 0.99999},
         .slider = {0.5, 0.99}});
    return table;
}

Unary makeUnaryFromProbabilities(const ProbabilityMap& probabilities)
{
    if (probabilities.channels() == 1)
        return makeBinaryUnary(probabilities, [](float probability) { return probability; });
    return computeNegativeLog(probabilities,
                              [](const float* values, cv::Mat1f& rows) { std::copy_n(values, rows.total(), rows[0]); });
}

Unary makeUnaryFromLogits(const Raster<float>& logits)
{
    if (logits.channels() == 1)
        return makeBinaryUnary(logits, [](float logit) { return 1 / (1 + std::exp(-logit)); });
    return computeNegativeLog(logits, [](const float* values, cv::Mat1f& rows) {
        computeSoftmax(values, rows.cols, -80, {rows[0], rows.total()});
    });
}

Unary makeUnaryFromCosts(std::shared_ptr<const CostMap> costs)
{
    if (costs->channels() == 1)
        return makeBinaryUnary(*costs, [](float cost) { return std::exp(-cost); });
    return makeConsecutiveUnary(std::move(costs));
}

Unary makeUnaryFromLabels(const LabelMap& labels, const UnaryOptions& options)
{
    CompactLabels compact = compactLabels(labels);
    const int count = static_cast<int>(compact.ids.size());
    if (count == 0)
        throw Error(Text::tr("Every pixel of the rough labels is unlabelled. Check which value is ignored."));
    const float matchCost = -std::log(options.confidence);
    const float mismatchCost = -std::log((1 - options.confidence) / std::max(1, count - 1));
    const float uniform = std::log(static_cast<float>(count));
    auto costs = makeCosts(labels.size(), count, [&](size_t first, cv::Mat1f rows) {
        for (int i = 0; i < rows.rows; ++i) {
            const Label label = compact.indices[first + i];
            std::fill_n(rows[i], count, label == noLabel ? uniform : mismatchCost);
            if (label != noLabel)
                rows(i, label) = matchCost;
        }
    });
    return {std::move(costs), std::move(compact.ids), Unary::Source::Labels};
}

void forbidOtherLabels(CostMap& costs, std::span<const Label> ids, const LabelMap& strokes)
{
    parallelForChunks(costs.pixelCount(), pixelsPerChunk, [&](size_t begin, size_t end) {
        for (size_t pixel = begin; pixel < end; ++pixel)
            if (const Label stroke = strokes[pixel]; stroke != noLabel)
                std::ranges::transform(ids, costs.pixel(pixel),
                                       [&](Label id) { return id == stroke ? 0 : forbiddenCost; });
    });
}

Unary applyStrokeConstraints(const Unary& unary, const LabelMap& strokes)
{
    std::vector<Label> ids;
    std::ranges::set_union(unary.ids, findDistinctLabels(strokes), std::back_inserter(ids));
    std::vector<ptrdiff_t> channels;
    for (const Label id : unary.ids)
        channels.push_back(std::ranges::lower_bound(ids, id) - ids.begin());

    const CostMap& old = *unary.costs;
    auto costs = makeCosts(old.size(), static_cast<int>(ids.size()), [&](size_t first, cv::Mat1f rows) {
        if (rows.cols == old.channels())
            return void(std::copy_n(old.pixel(first), rows.total(), rows[0]));
        for (int i = 0; i < rows.rows; ++i) {
            const std::span pixelCosts(old.pixel(first + i), channels.size());
            std::fill_n(rows[i], rows.cols, std::ranges::max(pixelCosts));
            for (size_t channel = 0; channel < pixelCosts.size(); ++channel)
                rows[i][channels[channel]] = pixelCosts[channel];
        }
    });
    forbidOtherLabels(*costs, ids, strokes);
    return {std::move(costs), std::move(ids), unary.source};
}

}  // namespace segscope
