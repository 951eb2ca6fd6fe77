#include "core/lessons/internal/lesson_helpers.h"
#include "core/reports/explanation.h"

namespace segscope {
namespace strait_lesson {
namespace {

constexpr Size size{360, 200};
constexpr int maxStraitWidth = 24;
constexpr const char* metricKeys = "boundary_f,pri,covering";

struct StraitOptions {
    int width = 0;
};

const ParameterTable<StraitOptions>& getParameters()
{
    static const auto table = ParameterTable<StraitOptions>().add(
        &StraitOptions::width, {.key = "width",
                                .name = Text::tr("Width of the strait"),
                                .unit = Text::tr("px"),
                                .help = Text::tr("The width of the channel that joins the two lakes in the candidate."),
                                .limits = {0, maxStraitWidth}});
    return table;
}

/// Two lakes that nearly touch. The land stays one region, so that joining the lakes is the only change.
LabelMap makeLakes(int straitWidth)
{
    static const Mask water = generateRaster(size, [](int x, int y) -> uint8_t {
        const double u = (std::abs(x - 179.5) - 88) / 83;
        const double v = (y - 99.5) / 88;
        const double shore = 1 - 0.12 * std::pow(std::sin((x < 180 ? 2.5 : 3) * (std::atan2(v, -u))), 2);
        return std::pow(std::abs(u), 2.6) + std::pow(std::abs(v), 2.6) < shore;
    });
    const int top = (size.height - straitWidth) / 2;
    return generateRaster(size, [&](int x, int y) -> Label {
        const bool inStrait = std::abs(x - 180) < 40 && y >= top && y < top + straitWidth;
        return water.at(x, y) == 0 && !inStrait ? 1 : x < 180 || straitWidth > 0 ? 0 : 2;
    });
}

/// Also draws the strait as a vector mark, because downscaling can drop a row of pixels.
ImageFigure makeCandidateFigure(int straitWidth)
{
    ImageFigure figure = makeLabelFigure(makeLakes(straitWidth));
    const int top = (size.height - straitWidth) / 2;
    figure.marks.push_back(makeBoxMark({160, double(top)}, {40, double(straitWidth)}, getLabelColor(0)));
    return figure;
}

ImageFigure makeBoundaryFigure(const Comparison& comparison)
{
    constexpr int legendHeight = 36;
    const LabelMap kinds = toBoundaryLabels(comparison.computeBoundaryStatus());
    ImageFigure figure = makeLabelFigure(generateRaster({size.width, size.height + legendHeight}, [&](int x, int y) {
        return y < size.height ? kinds.at(x, y) : static_cast<Label>(BoundaryPixel::None);
    }));
    std::swap(figure.labels, figure.boundaries);
    return figure;
}

LessonView computeView(const Project& project)
{
    const int width = getParameters().read(project.settings).width;
    static const GroundTruthSet groundTruth = makeSingleGroundTruth(makeShared(makeLakes(0)));
    const Comparison comparison(groundTruth, makeLakes(width));
    const ImageFigure matched = makeBoundaryFigure(comparison);
    const std::vector<Score> scores = comparison.computeScores(findMetrics(std::string(metricKeys) + ",vi"));

    static const std::vector<Series> curves =
        computeScoreCurves(groundTruth, findMetrics(metricKeys), maxStraitWidth,
                           [](int step) { return std::pair(double(step), makeLakes(step)); });
    constexpr Range displayedRange{0.6, 1.02};
    PlotFigure plot{PlotAxis{Text::tr("Width of the strait, px"), Range{0, maxStraitWidth}},
                    PlotAxis{Text::tr("Score"), displayedRange}, curves};
    plot.series.push_back(makeVerticalGuide(width, displayedRange));
    const auto setWidth = [](double pixels) {
        return Settings{{"width", std::clamp<double>(std::round(pixels), 0, maxStraitWidth)}};
    };

    return {
        .figures =
            {{"truth", Text::tr("Ground truth: two lakes"), {0, 0}, makeLabelFigure(makeLakes(0))},
             {"candidate",
              Text::tr("Candidate: drag to join them"),
              {1, 0},
              makeCandidateFigure(width),
              [=](Point at) { return setWidth(std::abs(at.y - size.height / 2.0) / 2); }},
             {"boundaries", Text::tr("Boundary matching"), {1, 1}, matched},
             {"table",
              Text::tr("Scores"),
              {0, 1},
              TextTable{
                  {{{}, {Text::tr("Score").str()}, {Text::tr("Perfect").str()}},
                   {{Text::tr("Boundary F").str()}, {formatScore(scores[0].value, 3)}, {"1"}},
                   {{"PRI"}, {formatScore(scores[1].value, 3), 2 * (scores[1].value - 1)}, {"1"}},
                   {{Text::tr("Covering").str()}, {formatScore(scores[2].value, 3), 2 * (scores[2].value - 1)}, {"1"}},
                   {{"VI"}, {formatScore(scores[3].value, 3), -scores[3].value}, {"0"}}}}},
             {"scores", Text::tr("Scores by strait width"), {0, 2, 2}, plot, [=](Point at) { return setWidth(at.x); }}},
        .finding = width == 0
                       ? Text::tr("The candidate is perfect. Now open a strait, just one pixel wide.")
                       : Text::tr("A strait of %1 px lowers boundary F by %2, but covering by %3.")
                             .arg(width, formatScore(1 - scores[0].value, 3), formatScore(1 - scores[2].value, 3)),
        .results = {{"boundary_f", scores[0].value},
                    {"pri", scores[1].value},
                    {"covering", scores[2].value},
                    {"vi", scores[3].value}},
        .formula = Text::tr(R"(F = \frac{2 P R}{P + R} \quad \quad \text{covering} = )").str() +
                   findMetric("covering")->formula};
}

}  // namespace
}  // namespace strait_lesson

Lesson makeStraitLesson()
{
    using namespace strait_lesson;
    return {
        .key = "strait",
        .title = Text::tr("The strait"),
        .question = Text::tr("If the boundaries are nearly right, are the regions?"),
        .explanation = Text::tr(
            "Boundary F counts boundary pixels, of which a strait changes only a few. But it merges two regions, which changes every pixel pair with one pixel in each lake. Evaluate edge detectors with boundary metrics, and segmentations with region metrics too."),
        .parameters = getParameters().getParameters(),
        .computeView = computeView};
}

}  // namespace segscope
