#include "core/lessons/internal/coffee_scene.h"
#include "core/lessons/internal/lesson_helpers.h"

namespace segscope {
namespace cheating_lesson {
namespace {

constexpr int pixelCount = 300 * 200;
constexpr const char* metricKeys = "gce,lce,vi";

struct CheatingOptions {
    int regionCount = 24;
};

const ParameterTable<CheatingOptions>& getParameters()
{
    static const auto table = ParameterTable<CheatingOptions>().add(
        &CheatingOptions::regionCount,
        {.key = "regions",
         .name = Text::tr("Regions in the candidate"),
         .help = Text::tr("The approximate number of tiles that cover the image, from 1 to one per pixel."),
         .limits = {1, pixelCount},
         .logarithmic = true});
    return table;
}

LabelMap makeTiles(double count)
{
    const Size size = getCoffeeScene().image->size();
    const int rows = std::max(1, static_cast<int>(std::lround(std::sqrt(count * size.height / size.width))));
    const int columns = std::min(size.width, static_cast<int>(std::lround(count / rows)));
    return generateRaster(
        size, [&](int x, int y) { return Label{y * rows / size.height * columns + x * columns / size.width}; });
}

LessonView computeView(const Project& project)
{
    constexpr int lastStep = 24;
    const MetricList metrics = findMetrics(metricKeys);
    static const GroundTruthSet groundTruth = makeSingleGroundTruth(getCoffeeScene().parts);
    const auto candidate = makeShared(makeTiles(getParameters().read(project.settings).regionCount));
    const int count = candidate->values().back() + 1;
    const std::vector<Score> scores = Comparison(groundTruth, *candidate).computeScores(metrics);

    static const std::vector<Series> curves = computeScoreCurves(groundTruth, metrics, lastStep, [](int step) {
        const LabelMap tiles = makeTiles(std::pow(pixelCount, double(step) / lastStep));
        return std::pair(std::log10(tiles.values().back() + 1), tiles);
    });
    const auto makePlot = [&](std::vector<Series> series, Text unit, Range range) {
        series.push_back(makeVerticalGuide(std::log10(count), range));
        return PlotFigure{PlotAxis{Text::tr("log₁₀ of the number of regions"), Range{0, std::log10(pixelCount)}},
                          PlotAxis{std::move(unit), range}, series};
    };
    const auto onPress = [](Point at) {
        return Settings{{"regions", std::clamp<double>(std::round(std::pow(10, at.x)), 1, pixelCount)}};
    };
    const Text finding = count == 1 ? Text::tr("A single region has zero error: GCE %2, LCE %3. But VI is %4 bits.")
                         : count == pixelCount
                             ? Text::tr("One region per pixel has zero error: GCE %2, LCE %3. But VI is %4 bits.")
                             : Text::tr("%1 tiles: GCE %2, LCE %3, VI %4 bits. Move the slider to either end.");
    const CoffeeScene& scene = getCoffeeScene();
    return {
        .figures = {{"truth",
                     Text::tr("Ground truth"),
                     {0, 0},
                     ImageFigure{.image = scene.image, .labels = scene.parts, .labelOpacity = 0.65}},
                    {"candidate",
                     Text::tr("Candidate: a regular grid"),
                     {1, 0},
                     ImageFigure{.image = scene.image, .labels = candidate, .labelOpacity = 0.65}},
                    {"consistency",
                     Text::tr("Consistency errors"),
                     {0, 1, 2},
                     makePlot({curves[0], curves[1]}, Text::tr("Error"), {0, 0.6}),
                     onPress},
                    {"information",
                     Text::tr("Variation of information"),
                     {0, 2, 2},
                     makePlot({curves[2]}, Text::tr("Bits"), {0, 15}),
                     onPress}},
        .finding = finding.arg(count)
                       .arg(formatScore(scores[0].value, 3))
                       .arg(formatScore(scores[1].value, 3))
                       .arg(formatScore(scores[2].value, 1)),
        .results = {{"regions", count}, {"gce", scores[0].value}, {"lce", scores[1].value}, {"vi", scores[2].value}},
        .formula =
            Text::tr(
                R"(\mathrm{LCE} = \frac{1}{N} \sum_{i} \min ( \frac{\text{pixels of } C_{i} \text{ outside } T_{i}}{\text{pixels of } C_{i}}, \,)"
                R"( \frac{\text{pixels of } T_{i} \text{ outside } C_{i}}{\text{pixels of } T_{i}} ))")
                .str()};
}

}  // namespace
}  // namespace cheating_lesson

Lesson makeCheatingLesson()
{
    using namespace cheating_lesson;
    return {
        .key = "cheating",
        .title = Text::tr("Cheating GCE and LCE"),
        .question = Text::tr("Can you score perfectly without looking at the image?"),
        .explanation = Text::tr(
            "Annotators segment at different levels of detail, so GCE and LCE do not penalise refinement. But every ground truth refines a single region, and one region per pixel refines every ground truth. Test any metric on both degenerate cases."),
        .parameters = getParameters().getParameters(),
        .computeView = computeView};
}

}  // namespace segscope
