#pragma once

#include "core/base/parameter_table.h"
#include "core/image/palette.h"
#include "core/lessons/internal/all_lessons.h"
#include "core/metrics/comparison.h"
#include "core/metrics/registry.h"
#include "core/reports/colors.h"
#include "core/reports/score_export.h"

#include <algorithm>

namespace segscope {

using Series = PlotSeries;
inline constexpr uint32_t white = 0xffffff;
inline constexpr uint32_t black = 0x000000;

template <class T>
std::shared_ptr<const T> makeShared(T value)
{
    return std::make_shared<const T>(std::move(value));
}

template <class ValueAt>
auto generateRaster(Size size, ValueAt getValue)
{
    Raster<decltype(getValue(0, 0))> raster(size);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            raster.at(x, y) = getValue(x, y);
    return raster;
}

GroundTruthSet makeSingleGroundTruth(std::shared_ptr<const LabelMap> labels);
/// Returns one curve per metric. `makeCandidate(step)` returns an x value and a candidate, for 0 ≤ step ≤ `lastStep`.
std::vector<Series> computeScoreCurves(const GroundTruthSet& groundTruths, const MetricList& metrics, int lastStep,
                                       const std::function<std::pair<double, LabelMap>(int)>& makeCandidate);
/// Returns an empty string if `key` is not set.
std::string getTextSetting(const Settings& settings, const char* key);

/// Draws `labels` on a uniform background.
ImageFigure makeLabelFigure(LabelMap labels);
/// `maxValue` maps to the brightest colour.
ImageFigure makeHeatFigure(Raster<float> values, float maxValue);
Series makeVerticalGuide(double x, Range range);

Mark makeBoxMark(Point corner, Point size, std::optional<uint32_t> color, double opacity = 1);
Mark makeTextMark(Point center, double height, std::string text, std::optional<uint32_t> color = {});
/// Marks a draggable point.
void addHandle(std::vector<Mark>& marks, Point center, double radius);

/// Returns a grid in which each pixel shows its probability of label 1, as a tint and a number.
DiagramFigure makeProbabilityGrid(Size size, std::span<const double> probabilities);

}  // namespace segscope
