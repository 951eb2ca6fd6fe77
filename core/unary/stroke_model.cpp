#include "core/unary/stroke_model.h"

#include "core/base/parallel.h"
#include "core/filter/kernel_sum.h"
#include "core/image/channels.h"
#include "core/image/color.h"
#include "core/image/cv_view.h"
#include "core/image/labels.h"
#include "core/image/probabilities.h"
#include "core/image/resample.h"
#include "core/image/strokes.h"
#include "core/unary/geodesic.h"

#include <opencv2/imgproc.hpp>

#include <cmath>
#include <numeric>

namespace segscope {
namespace {

constexpr size_t workingPixelCount = 48'000;

// Lengths are in working pixels and colours in Lab units. A step across the image's mean contrast costs 1.
constexpr float edgeBlurSigma = 0.7F;
constexpr float stepLength = 0.6F;
constexpr float colorMismatchCost = 4;
constexpr float distanceFloor = 15;
constexpr float densitySpatialSigma = 200;
constexpr float densityColorSigma = 2.5F;
/// A uniform density floor, so that an unseen colour favours no label.
constexpr float colorFloor = 0.02F;
/// The fraction of a label's colour density taken from its estimated region. Larger values reinforce early errors.
constexpr float regionFraction = 0.15F;
constexpr float maxStrokeCost = 10;

void forEachPixel(Size size, const auto& visit)
{
    parallelForChunks(size.area(), pixelsPerChunk / 4, [&](size_t begin, size_t end) {
        for (size_t pixel = begin; pixel < end; ++pixel)
            visit(pixel);
    });
}

std::span<float> getChannels(Raster<float>& raster, size_t pixel)
{
    return {raster.pixel(pixel), static_cast<size_t>(raster.channels())};
}

void normalize(std::span<float> weights)
{
    const float scale = 1 / std::reduce(weights.begin(), weights.end());
    for (float& weight : weights)
        weight *= scale;
}

Raster<float> computeWorkingColors(const Image& image, const Raster<float>* texture)
{
    Raster<float> lab = toLab(Image(resizeSmooth(image, limitSize(image.size(), workingPixelCount))));
    return texture != nullptr ? appendChannels(lab, *texture) : lab;
}

/// Squared contrast, so that one sharp edge costs more than the same change spread over a shaded surface.
EdgeMap computeStepCosts(const Raster<float>& lab)
{
    Raster<float> smooth(lab.size(), lab.channels());
    cv::GaussianBlur(makeCvView(lab), makeCvView(smooth), {}, edgeBlurSigma);
    const int pairs = neighborOffsets.size();
    EdgeMap steps(lab.size(), pairs, 0);
    parallelFor(lab.height(), [&](int y) {
        for (int x = 0; x < lab.width(); ++x) {
            for (int pair = 0; pair < pairs; ++pair) {
                const int otherX = x + neighborOffsets[pair].x;
                const int otherY = y + neighborOffsets[pair].y;
                for (int channel = 0; channel < lab.channels() && lab.size().contains(otherX, otherY); ++channel) {
                    const float difference = smooth.at(x, y, channel) - smooth.at(otherX, otherY, channel);
                    steps.at(x, y, pair) += difference * difference;
                }
            }
        }
    });
    cv::Mat contrasts;
    cv::sqrt(makeCvView(steps).reshape(1), contrasts);
    const auto scale = static_cast<float>(std::pow(cv::mean(contrasts)[0] + 1e-3, -2));
    forEachPixel(lab.size(), [&](size_t pixel) {
        for (int pair = 0; pair < pairs; ++pair)
            steps.pixel(pixel)[pair] =
                steps.pixel(pixel)[pair] * scale + stepLength * axialPairLength / neighborOffsets[pair].length;
    });
    return steps;
}

/// One iteration of the model. `seeds` holds channel indices.
struct StrokeEstimator {
    const StrokeFeatures& features;
    const LabelMap& seeds;
    int labelCount;
    const RunContext& context;

    /// Returns p(label | colour) by kernel density estimation from the strokes and, if given, `regions`. Every label
    /// has the same total mass, independent of its stroke area.
    ProbabilityMap computeColorProbabilities(const ProbabilityMap* regions = nullptr) const
    {
        std::vector<float> strokeAreas(labelCount, 1);
        std::vector<float> regionAreas(labelCount, 1);
        for (size_t pixel = 0; pixel < seeds.pixelCount(); ++pixel) {
            if (seeds[pixel] != noLabel)
                ++strokeAreas[seeds[pixel]];
            for (int label = 0; regions != nullptr && label < labelCount; ++label)
                regionAreas[label] += regions->pixel(pixel)[label];
        }
        const float fraction = regions != nullptr ? regionFraction : 0;
        const float floorMass = colorFloor / static_cast<float>(seeds.pixelCount());
        Raster<float> masses(seeds.size(), labelCount);
        forEachPixel(seeds.size(), [&](size_t pixel) {
            for (int label = 0; label < labelCount; ++label)
                masses.pixel(pixel)[label] =
                    floorMass + (seeds[pixel] == label ? (1 - fraction) / strokeAreas[label] : 0) +
                    (regions != nullptr ? fraction * regions->pixel(pixel)[label] / regionAreas[label] : 0);
        });
        ProbabilityMap probabilities = applyKernels({seeds.size(), &features.colors, 1}, masses, context);
        forEachPixel(seeds.size(), [&](size_t pixel) { normalize(getChannels(probabilities, pixel)); });
        return probabilities;
    }

    Raster<float> computeDistances(Label label, const auto& getPixelCost) const
    {
        context.throwIfCancelled();
        constexpr float unreached = 1e30F;
        Raster<float> distances(seeds.size());
        Raster<float> pixelCost(seeds.size());
        for (size_t pixel = 0; pixel < seeds.pixelCount(); ++pixel) {
            distances[pixel] = seeds[pixel] == label ? 0 : unreached;
            pixelCost[pixel] = getPixelCost(pixel);
        }
        propagateDistances(distances, features.steps, pixelCost);
        return distances;
    }

    CostMap computeCosts(const ProbabilityMap& probabilities, const StrokeOptions& options) const
    {
        const Raster<float> maxProbabilities = computeMaxProbability(probabilities);
        std::vector<cv::Mat1f> logDistances(labelCount);
        parallelFor(labelCount, [&](int label) {
            const auto getPixelCost = [&](size_t pixel) {
                return colorMismatchCost * (maxProbabilities[pixel] - probabilities.pixel(pixel)[label]);
            };
            cv::log(makeCvView(computeDistances(label, getPixelCost)) + distanceFloor, logDistances[label]);
        });
        CostMap result(seeds.size(), labelCount);
        cv::log(makeCvView(probabilities), makeCvView(result));
        forEachPixel(seeds.size(), [&](size_t pixel) {
            const std::span pixelCosts = getChannels(result, pixel);
            for (int label = 0; label < labelCount; ++label)
                pixelCosts[label] =
                    options.distanceWeight * logDistances[label][0][pixel] - options.colorWeight * pixelCosts[label];
            const float minCost = std::ranges::min(pixelCosts);
            for (float& cost : pixelCosts)
                cost = std::min(cost - minCost, maxStrokeCost);
        });
        return result;
    }
};

ProbabilityMap convertCostsToProbabilities(CostMap costs)
{
    cv::exp(-makeCvView(costs).reshape(1), makeCvView(costs).reshape(1));
    forEachPixel(costs.size(), [&](size_t pixel) { normalize(getChannels(costs, pixel)); });
    return costs;
}

/// Seeds label 1 at the unmarked pixels with the largest geodesic distance from the outside of the box.
void seedInsideOfBox(LabelMap& seeds, const StrokeFeatures& features, const RunContext& context)
{
    constexpr float insideColorCost = 30;
    constexpr float minInsideProbability = 0.75F;
    constexpr float thresholdFraction = 0.4F;
    LabelMap sides = seeds;
    std::ranges::replace(sides.values(), noLabel, 1);
    const StrokeEstimator estimator{features, sides, 2, context};
    const ProbabilityMap probabilities = estimator.computeColorProbabilities();
    const Raster<float> distances = estimator.computeDistances(0, [&](size_t pixel) {
        return insideColorCost * std::max(0.F, probabilities.pixel(pixel)[1] - minInsideProbability);
    });
    const float threshold = thresholdFraction * std::ranges::max(distances.values());
    for (size_t pixel = 0; pixel < seeds.pixelCount(); ++pixel)
        if (distances[pixel] > threshold)
            seeds[pixel] = 1;
}

}  // namespace

const ParameterTable<StrokeOptions>& getStrokeParameters()
{
    static const auto table =
        ParameterTable<StrokeOptions>()
            .add(&StrokeOptions::colorWeight,
                 {.key = "stroke-color",
                  .name = Text::tr("Colour weight"),
                  .help = Text::tr("The weight of the colour likelihood estimated from each label's strokes."),
                  .limits = {0, 100},
                  .slider = {0, 5}})
            .add(&StrokeOptions::distanceWeight,
                 {.key = "stroke-distance",
                  .name = Text::tr("Distance weight"),
                  .help = Text::tr("The weight of the geodesic distance to each label's strokes."),
                  .limits = {0, 100},
                  .slider = {0, 20}});
    return table;
}

StrokeFeatures::StrokeFeatures(const Image& image, const Raster<float>* texture, const RunContext& context)
    : lab(computeWorkingColors(image, texture)), steps(computeStepCosts(lab)),
      colors({lab.size(), densitySpatialSigma, &lab, densityColorSigma}, Lattice::Normalization::None, context)
{
}

Unary makeUnaryFromStrokes(const StrokeFeatures& features, const LabelMap& strokes, const StrokeOptions& options,
                           const RunContext& context)
{
    std::vector<Label> ids = findDistinctLabels(strokes);
    requireMemory(static_cast<double>(strokes.byteCount() + 8 * features.lab.pixelCount() * sizeof(float)) * ids.size(),
                  Text::tr("An input of %1 pixels with %2 labels").arg(strokes.size().str(), ids.size()));
    LabelMap seeds = reduceStrokes(strokes, features.lab.size());
    for (Label& seed : seeds.values())
        seed = seed == noLabel ? noLabel : static_cast<Label>(std::ranges::lower_bound(ids, seed) - ids.begin());
    if (ids.size() == 1) {
        ids.push_back(ids.front() + 1);
        seedInsideOfBox(seeds, features, context);
    }

    const StrokeEstimator estimator{features, seeds, static_cast<int>(ids.size()), context};
    const ProbabilityMap regions =
        convertCostsToProbabilities(estimator.computeCosts(estimator.computeColorProbabilities(), options));
    auto costs = std::make_shared<CostMap>(
        resizeSmooth(estimator.computeCosts(estimator.computeColorProbabilities(&regions), options), strokes.size()));
    forbidOtherLabels(*costs, ids, strokes);
    return {std::move(costs), std::move(ids), Unary::Source::Strokes};
}

}  // namespace segscope
