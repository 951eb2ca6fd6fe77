#include "core/sampling/calibrated_costs.h"

#include "core/base/parallel.h"
#include "core/image/cv_view.h"
#include "core/image/labels.h"

#include <opencv2/imgproc.hpp>

#include <cmath>

namespace segscope {
namespace {

constexpr float maxSharedFraction = 0.75F;
/// Relative to the square root of the image's area.
constexpr float maxCorrelationLength = 0.2F;

/// Returns the side of a square of the same area.
float computeSideLength(Size size)
{
    return std::sqrt(static_cast<float>(size.area()));
}

/// The size of a label's region or of its complement, whichever is smaller. Both are infinite without a boundary.
struct RegionScale {
    float extent = INFINITY;     ///< √area
    float thickness = INFINITY;  ///< 2·area / perimeter: the radius of a disc, and the width of a line
};

std::vector<RegionScale> measureRegionScales(const SampleMap& labels, int labelCount)
{
    std::vector<double> perimeters(labelCount);
    const size_t width = labels.width();
    for (const size_t step : {size_t{1}, width}) {
        forEachDifference(labels.data(), labels.data() + step, labels.pixelCount() - step, [&](size_t pixel) {
            if (step == width || (pixel + 1) % width != 0)
                for (const uint8_t label : {labels[pixel], labels[pixel + step]})
                    perimeters[label] += std::numbers::pi / 4;
        });
    }
    std::vector<RegionScale> scales(labelCount);
    for (int label = 0; const double fraction : computeAreaFractions(labels, labelCount)) {
        const double area = std::min(fraction, 1 - fraction) * static_cast<double>(labels.pixelCount());
        if (perimeters[label] > 0)
            scales[label] = {static_cast<float>(std::sqrt(area)), static_cast<float>(2 * area / perimeters[label])};
        ++label;
    }
    return scales;
}

cv::Mat1f computeDistancesToZeros(const cv::Mat& mask)
{
    cv::Mat1f distances;
    cv::distanceTransform(mask, distances, cv::DIST_L2, cv::DIST_MASK_5);
    return distances;
}

/// Sets each plane to `computeCost(cost, distance, scale, pixel)` wherever its label is neither excluded nor that of
/// the reference. `distance` is that to the label's outline, and `scale` the smaller of the two labels' scales. A label
/// without an outline keeps its costs.
void applyOutlineDistances(CalibratedCosts& costs, std::span<const RegionScale> scales, const auto& computeCost)
{
    parallelFor(static_cast<int>(costs.planes.size()), [&](int label) {
        if (std::isinf(scales[label].extent))
            return;
        std::vector<RegionScale> pairScales;
        for (const RegionScale& other : scales)
            pairScales.push_back(
                {std::min(other.extent, scales[label].extent), std::min(other.thickness, scales[label].thickness)});
        const cv::Mat1f distances = computeDistancesToZeros(makeCvView(costs.reference) != label);
        Raster<float>& plane = costs.planes[label];
        for (size_t pixel = 0; pixel < plane.pixelCount(); ++pixel)
            if (const int current = costs.reference[pixel]; current != label && plane[pixel] < excludedCost)
                plane[pixel] = computeCost(plane[pixel], distances[0][pixel] - 0.5F, pairScales[current], pixel);
    });
}

/// The errors along a thin structure are correlated over a few of its widths, and little across the image.
std::vector<ErrorCorrelation> estimateCorrelations(std::span<const RegionScale> scales, Size size)
{
    constexpr float lengthPerThickness = 3;
    constexpr float thickRegion = 0.05F;
    const float side = computeSideLength(size);
    std::vector<ErrorCorrelation> correlations;
    for (const RegionScale& scale : scales)
        correlations.push_back({std::min(lengthPerThickness * scale.thickness, maxCorrelationLength * side),
                                maxSharedFraction * std::clamp(scale.thickness / (thickRegion * side), 0.2F, 1.0F)});
    return correlations;
}

/// Returns the mean distance from the outlines of `reference` to the nearest stroke, relative to the image's side.
float computeStrokeGap(const SampleMap& reference, const LabelMap& strokes)
{
    const cv::Mat1f distances = computeDistancesToZeros(makeCvView(strokes) == noLabel);
    return static_cast<float>(cv::mean(distances, makeCvView(computeBoundaryMask(toLabelMap(reference))))[0]) /
           computeSideLength(strokes.size());
}

}  // namespace

CalibratedCosts calibrateScoreCosts(const CostMap& costs)
{
    constexpr float displacementPerThickness = 0.035F;
    CalibratedCosts result{computeWeightedCostPlanes(costs, 1), toSampleMap(argmin(costs))};
    const std::vector scales = measureRegionScales(result.reference, costs.channels());
    applyOutlineDistances(result, scales, [](float cost, float distance, RegionScale scale, size_t) {
        return std::min(cost, distance / (displacementPerThickness * scale.thickness));
    });
    result.correlations = estimateCorrelations(scales, costs.size());
    return result;
}

CalibratedCosts calibrateLabelCosts(const CostMap& costs, SampleMap reference, const Mask& isUnlabelled)
{
    constexpr float minDisplacement = 0.25F;  // Pixels
    constexpr float displacementPerThickness = 0.06F;
    constexpr float displacementPerGap = 0.5F;
    CalibratedCosts result{computeWeightedCostPlanes(costs, 0), std::move(reference)};
    const std::vector scales = measureRegionScales(result.reference, costs.channels());
    const cv::Mat1f gaps = computeDistancesToZeros(makeCvView(isUnlabelled));
    for (int label = 0; label < costs.channels(); ++label)
        if (std::isinf(scales[label].extent))
            makeCvView(result.planes[label]).setTo(excludedCost, makeCvView(result.reference) != label);
    applyOutlineDistances(result, scales, [&](float, float distance, RegionScale scale, size_t pixel) {
        return distance /
               (minDisplacement + displacementPerThickness * scale.thickness + displacementPerGap * gaps[0][pixel]);
    });
    result.correlations = estimateCorrelations(scales, costs.size());
    return result;
}

CalibratedCosts calibrateStrokeCosts(const CostMap& costs, SampleMap reference, const LabelMap& strokes)
{
    constexpr float errorAtUnitGap = 7.3F;
    constexpr float gapExponent = 0.4F;
    /// A box does not say where its object is.
    constexpr float boxErrorFactor = 1.8F;
    /// The cost of moving an outline by the extent of its region.
    constexpr float displacementCost = 60;
    const bool isBox = findDistinctLabels(strokes).size() == 1;
    const float errorScale = errorAtUnitGap * (isBox ? boxErrorFactor : 1) *
                             std::pow(std::max(computeStrokeGap(reference, strokes), 0.01F), gapExponent);
    CalibratedCosts result{
        computeWeightedCostPlanes(costs, 1 / errorScale), std::move(reference),
        std::vector(costs.channels(),
                    ErrorCorrelation{maxCorrelationLength * computeSideLength(costs.size()), maxSharedFraction}),
        errorScale};
    applyOutlineDistances(result, measureRegionScales(result.reference, costs.channels()),
                          [&](float cost, float distance, RegionScale scale, size_t) {
                              return cost + displacementCost / errorScale * distance / scale.extent;
                          });
    return result;
}

}  // namespace segscope
