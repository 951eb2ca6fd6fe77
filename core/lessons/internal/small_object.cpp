#include "core/base/random.h"
#include "core/lessons/internal/lesson_helpers.h"

#include <numeric>

namespace segscope {
namespace small_object_lesson {
namespace {

constexpr const char* metricKeys = "pri,upri,apri,uli";
constexpr Range displayedAreas{0.01, 0.62};

struct SmallObjectOptions {
    double area = 0.05;
    double errorRate = 0.1;
};

const ParameterTable<SmallObjectOptions>& getParameters()
{
    static const auto table =
        ParameterTable<SmallObjectOptions>()
            .add(&SmallObjectOptions::area, {.key = "area",
                                             .symbol = "a",
                                             .name = Text::tr("Area of the object"),
                                             .help = Text::tr("The fraction of the image that the object covers."),
                                             .limits = {0.001, 0.999},
                                             .slider = displayedAreas})
            .add(&SmallObjectOptions::errorRate,
                 {.key = "error-rate",
                  .symbol = "Pe",
                  .name = Text::tr("Error rate"),
                  .help = Text::tr("The fraction of background pixels that wrongly get the object's label."),
                  .limits = {0, 1}});
    return table;
}

/// Region metrics ignore pixel positions, so the image is one row: the object, the mislabelled pixels, and the rest.
/// This makes the error rate exact.
class SmallObjectProblem {
public:
    SmallObjectProblem(double area, int pixelCount)
        : size_{pixelCount, 1}, objectEnd_(static_cast<int>(std::lround(area * pixelCount))),
          groundTruths_(makeSingleGroundTruth(makeShared(decodeRuns(makeCut(objectEnd_)))))
    {
    }

    double computeScore(const MetricPointer& metric, double errorRate) const
    {
        return scoreCut(metric, static_cast<int>(std::lround(std::lerp(objectEnd_, size_.width, errorRate))));
    }

    /// Returns the lowest error rate at which the corrupted segmentation scores no better than a single region.
    double findBreakEvenRate(const MetricPointer& metric) const
    {
        const double oneRegionScore = computeScore(metric, 1);
        const auto computeMargin = [&](int end) { return scoreCut(metric, end) - oneRegionScore; };
        int low = objectEnd_;
        int high = size_.width;
        while (high - low > 1) {
            const int middle = std::midpoint(low, high);
            (computeMargin(middle) > 0 ? low : high) = middle;
        }
        return (low + computeMargin(low) / (computeMargin(low) - computeMargin(high)) - objectEnd_) /
               (size_.width - objectEnd_);
    }

private:
    RunMap makeCut(int end) const
    {
        return end == size_.width ? RunMap{size_, {end}, {0}, {0}} : RunMap{size_, {end, size_.width}, {1, 0}, {0, 1}};
    }

    double scoreCut(const MetricPointer& metric, int end) const
    {
        return Comparison(groundTruths_, makeCut(end)).computeScore(metric).value;
    }

    Size size_;
    int objectEnd_;
    GroundTruthSet groundTruths_;
};

std::vector<std::vector<Point>> computeBreakEvenCurves(const MetricList& metrics)
{
    constexpr int steps = 31;
    std::vector<std::vector<Point>> curves(metrics.size());
    for (int step = 0; step <= steps; ++step) {
        const double area = std::max(0.002, displayedAreas.high * step / steps);
        const SmallObjectProblem problem(area, 100'000);
        for (size_t metric = 0; metric < metrics.size(); ++metric)
            curves[metric].push_back({area, problem.findBreakEvenRate(metrics[metric])});
    }
    return curves;
}

/// Draws a disc, with label noise in the background.
ImageFigure makeObjectFigure(double area, double errorRate)
{
    constexpr Size size{120, 100};
    static const std::vector<int> fromCenter = [&] {
        std::vector<int> pixels(size.area());
        std::iota(pixels.begin(), pixels.end(), 0);
        std::ranges::stable_sort(pixels, {}, [&](int pixel) {
            const auto [y, x] = std::div(pixel, size.width);
            return std::pow(x - 59.5, 2) + std::pow(y - 49.5, 2);
        });
        return pixels;
    }();
    LabelMap labels(size);
    Random random(1);
    for (Label& label : labels.values())
        label = random.drawUniform() < errorRate ? 1 : 0;
    for (const int pixel : std::span(fromCenter).first(static_cast<size_t>(area * size.area())))
        labels[pixel] = 1;
    return makeLabelFigure(std::move(labels));
}

LessonView computeView(const Project& project)
{
    const auto [area, errorRate] = getParameters().read(project.settings);
    const MetricList metrics = findMetrics(metricKeys);
    static const auto curves = computeBreakEvenCurves(metrics);
    const SmallObjectProblem problem(area, 2'000'000);
    const auto onPress = [](Point at) {
        return Settings{{"area", std::clamp(std::round(at.x * 200) / 200, displayedAreas.low, displayedAreas.high)},
                        {"error-rate", std::clamp(std::round(at.y * 100) / 100, 0.0, 1.0)}};
    };

    LessonView result{
        .figures = {{"truth", Text::tr("Ground truth"), {0, 0}, makeObjectFigure(area, 0)},
                    {"corrupted", Text::tr("Corrupted"), {0, 1}, makeObjectFigure(area, errorRate)},
                    {"one-region", Text::tr("One region"), {0, 2}, makeObjectFigure(0, 0)}},
        .formula =
            R"(\text{PRI: } P_{e} < \frac{a}{1 - a} \quad \quad \text{UPRI, ULI: } P_{e} < \frac{1}{2} \quad \quad )"
            R"(\text{APRI: } P_{e} < \frac{1}{4(1 - a)})"};
    TextTable table{{{{}, {Text::tr("Corrupted").str()}, {Text::tr("One").str()}}}};
    std::string misrankingMetrics;
    for (int index = 0; const MetricPointer& metric : metrics) {
        const double corrupted = problem.computeScore(metric, errorRate);
        const double oneRegion = problem.computeScore(metric, 1);
        result.results["break_even." + metric->key] = problem.findBreakEvenRate(metric);
        result.results["corrupted." + metric->key] = corrupted;
        result.results["one_region." + metric->key] = oneRegion;
        table.rows.push_back({{metric->shortName.str()},
                              {formatScore(corrupted, 3), corrupted > oneRegion ? 0.7 : 0},
                              {formatScore(oneRegion, 3), corrupted < oneRegion ? -0.7 : 0}});
        if (corrupted < oneRegion)
            misrankingMetrics.append(misrankingMetrics.empty() ? "" : ", ").append(metric->shortName.str());
        const PlotFigure plot{
            PlotAxis{Text::tr("Area a"), Range{0, displayedAreas.high}},
            PlotAxis{index == 0 ? Text::tr("Error rate Pe") : Text(), Range{0, 1}},
            {{.points = curves[index], .style = Series::Style::Area, .color = getSeriesColor(5)},
             {.points = {{area, errorRate}}, .style = Series::Style::Points, .color = getSeriesColor(4)}}};
        result.figures.push_back({metric->key, metric->shortName, {1, index++}, plot, onPress});
    }
    result.figures.push_back({"scores", Text::tr("Scores"), {0, 3}, table});
    result.finding = misrankingMetrics.empty()
                         ? Text::tr("No metric prefers a single region here. Drag the dot out of the blue area.")
                         : Text::tr("Missing the object altogether scores higher under %1.").arg(misrankingMetrics);
    return result;
}

}  // namespace
}  // namespace small_object_lesson

Lesson makeSmallObjectLesson()
{
    using namespace small_object_lesson;
    return {
        .key = "small-object",
        .title = Text::tr("The small object"),
        .question = Text::tr("Which is worse: label noise, or missing the object?"),
        .explanation = Text::tr(
            "In the blue areas, finding the object with noise scores higher than a single region. PRI weights regions by their pixel pairs, so a small object hardly counts. UPRI and ULI weight all region pairs equally, and APRI lies in between."),
        .parameters = getParameters().getParameters(),
        .computeView = computeView};
}

}  // namespace segscope
