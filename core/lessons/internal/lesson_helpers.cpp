#include "core/lessons/internal/lesson_helpers.h"

namespace segscope {

GroundTruthSet makeSingleGroundTruth(std::shared_ptr<const LabelMap> labels)
{
    return GroundTruthSet(std::array{GroundTruth{std::move(labels)}});
}

std::vector<Series> computeScoreCurves(const GroundTruthSet& groundTruths, const MetricList& metrics, int lastStep,
                                       const std::function<std::pair<double, LabelMap>(int)>& makeCandidate)
{
    std::vector<Series> curves;
    for (const MetricPointer& metric : metrics)
        curves.push_back({.name = metric->shortName, .color = getSeriesColor(curves.size())});
    for (int step = 0; step <= lastStep; ++step) {
        const auto [x, candidate] = makeCandidate(step);
        for (size_t metric = 0; const Score& score : Comparison(groundTruths, candidate).computeScores(metrics))
            curves[metric++].points.push_back({x, score.value});
    }
    return curves;
}

std::string getTextSetting(const Settings& settings, const char* key)
{
    const auto found = settings.find(key);
    return found == settings.end() ? "" : toString(found->second);
}

ImageFigure makeLabelFigure(LabelMap labels)
{
    auto backdrop = makeShared(Image(labels.size(), 1, 235.F));
    return {.image = std::move(backdrop), .labels = makeShared(std::move(labels))};
}

ImageFigure makeHeatFigure(Raster<float> values, float maxValue)
{
    for (float& value : values.values())
        value = maxValue > 0 ? value / maxValue : 0;
    auto backdrop = makeShared(Image(values.size(), 1, 0.F));
    return {.image = std::move(backdrop), .heat = makeShared(std::move(values))};
}

Series makeVerticalGuide(double x, Range range)
{
    return {.points = {{x, range.low}, {x, range.high}}, .style = Series::Style::Guide};
}

Mark makeBoxMark(Point corner, Point size, std::optional<uint32_t> color, double opacity)
{
    const Point opposite{corner.x + size.x, corner.y + size.y};
    return {.kind = Mark::Kind::Polygon,
            .points = {corner, {opposite.x, corner.y}, opposite, {corner.x, opposite.y}},
            .color = color,
            .opacity = opacity};
}

Mark makeTextMark(Point center, double height, std::string text, std::optional<uint32_t> color)
{
    return {.kind = Mark::Kind::Text, .points = {center}, .size = height, .color = color, .text = std::move(text)};
}

void addHandle(std::vector<Mark>& marks, Point center, double radius)
{
    marks.push_back({Mark::Kind::Disc, {center}, radius, black});
    marks.push_back({Mark::Kind::Disc, {center}, 0.7 * radius, white});
}

DiagramFigure makeProbabilityGrid(Size size, std::span<const double> probabilities)
{
    DiagramFigure diagram{.size = {double(size.width), double(size.height)}, .data = {{{{}}}}};
    for (int x = 0; x < size.width; ++x)
        diagram.data.rows.front().push_back({std::to_string(x)});
    for (int y = 0; y < size.height; ++y) {
        diagram.data.rows.push_back({{std::to_string(y)}});
        for (int x = 0; x < size.width; ++x) {
            const double probability = probabilities[y * size.width + x];
            const Point corner{x + 0.03, y + 0.03};
            diagram.marks.push_back(makeBoxMark(corner, {0.94, 0.94}, white));
            diagram.marks.push_back(makeBoxMark(corner, {0.94, 0.94}, getLabelColor(probability > 0.5 ? 1 : 5),
                                                std::abs(2 * probability - 1)));
            diagram.marks.push_back(makeTextMark({x + 0.5, y + 0.5}, 0.3, formatFixed(probability, 2), black));
            diagram.data.rows.back().push_back({formatNumber(probability, 6)});
        }
    }
    return diagram;
}

}  // namespace segscope
