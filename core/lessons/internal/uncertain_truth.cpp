#include "core/base/random.h"
#include "core/lessons/internal/lesson_helpers.h"

namespace segscope {
namespace uncertain_truth_lesson {
namespace {

constexpr Size size{36, 24};
constexpr int bandTop = 8;
constexpr int bandBottom = 16;
constexpr const char* metricKeys = "pri,upri,uli";

struct UncertainOptions {
    int groundTruthCount = 10;
    int cut = 12;
};

const ParameterTable<UncertainOptions>& getParameters()
{
    static const auto table =
        ParameterTable<UncertainOptions>()
            .add(&UncertainOptions::groundTruthCount, {.key = "truths",
                                                       .symbol = "K",
                                                       .name = Text::tr("Number of ground truths"),
                                                       .help = Text::tr("Each ground truth labels the band at random."),
                                                       .limits = {1, 40}})
            .add(&UncertainOptions::cut,
                 {.key = "cut",
                  .name = Text::tr("Row of the cut"),
                  .help = Text::tr("The row at which the candidate separates the top from the bottom."),
                  .limits = {0, size.height}});
    return table;
}

LabelMap makeCut(int row)
{
    return generateRaster(size, [&](int, int y) -> Label { return y < row ? 0 : 1; });
}

/// Exactly half of each row of the band has each label, so that varying K adds no sampling noise.
LabelMap makeRandomGroundTruth(int index)
{
    Random random(1, index);
    LabelMap labels = makeCut(bandBottom);
    for (int y = bandTop; y < bandBottom; ++y) {
        std::span<Label> row(labels.row(y), size.width);
        std::ranges::fill(row.first(size.width / 2), 1);
        random.shuffle(row);
    }
    return labels;
}

std::vector<GroundTruth> makeRandomGroundTruths(int count)
{
    std::vector<GroundTruth> groundTruths;
    for (int index = 0; index < count; ++index)
        groundTruths.push_back({makeShared(makeRandomGroundTruth(index))});
    return groundTruths;
}

LessonView computeView(const Project& project)
{
    const auto [count, cut] = getParameters().read(project.settings);
    const MetricList metrics = findMetrics(metricKeys);
    const std::vector<GroundTruth> groundTruths = makeRandomGroundTruths(count);
    const auto scoreCuts = [&](const std::vector<GroundTruth>& references) {
        return computeScoreCurves(GroundTruthSet(references), metrics, size.height,
                                  [](int row) { return std::pair(double(row), makeCut(row)); });
    };
    const auto curves = scoreCuts(groundTruths);
    static const auto baselines = scoreCuts(makeRandomGroundTruths(1));
    const Raster<float> votes = generateRaster(size, [&](int x, int y) {
        return static_cast<float>(std::ranges::count_if(
            groundTruths, [&](const GroundTruth& groundTruth) { return groundTruth.labels->at(x, y) == 1; }));
    });
    const auto setCut = [](double row) {
        return Settings{{"cut", std::clamp<double>(std::round(row), 0, size.height)}};
    };

    LessonView result{
        .figures =
            {{"truth", Text::tr("Ground truth %1").arg(count), {0, 0}, makeLabelFigure(*groundTruths.back().labels)},
             {"votes", Text::tr("Frequency of “bottom”"), {0, 1}, makeHeatFigure(votes, static_cast<float>(count))},
             {"candidate",
              Text::tr("Candidate: drag the cut"),
              {0, 2},
              makeLabelFigure(makeCut(cut)),
              [=](Point at) { return setCut(at.y); }}},
        .finding = count == 1
                       ? Text::tr("With one ground truth, ULI ranks the cuts as UPRI does. Now raise K.")
                       : Text::tr("From K = 1 to K = %1, PRI stays at %2, but ULI goes from %3 to %4.")
                             .arg(count, formatScore(curves[0].points[cut].y, 3),
                                  formatScore(baselines[2].points[cut].y, 3), formatScore(curves[2].points[cut].y, 3)),
        .formula = R"(\mathrm{PRI} = \mathrm{mean}_{i < j} \frac{a_{ij}}{K} \quad \quad \mathrm{ULI} = )" +
                   findMetric("uli")->formula};
    constexpr Range displayedRange{0.2, 0.8};
    for (int index = 0; const MetricPointer& metric : metrics) {
        result.results[metric->key] = curves[index].points[cut].y;
        const PlotFigure plot{
            PlotAxis{Text::tr("Row of the cut"), Range{0, size.height}},
            PlotAxis{{}, displayedRange},
            {{.name = Text::tr("K = %1").arg(count), .points = curves[index].points, .color = getSeriesColor(1)},
             {.name = Text::tr("K = 1"), .points = baselines[index].points, .style = Series::Style::Dashed},
             makeVerticalGuide(cut, displayedRange)}};
        result.figures.push_back(
            {metric->key, metric->shortName, {1, index++}, plot, [=](Point at) { return setCut(at.x); }});
    }
    return result;
}

}  // namespace
}  // namespace uncertain_truth_lesson

Lesson makeUncertainTruthLesson()
{
    using namespace uncertain_truth_lesson;
    return {
        .key = "uncertain-truth",
        .title = Text::tr("Uncertain ground truth"),
        .question = Text::tr("Should a metric account for annotator disagreement?"),
        .explanation = Text::tr(
            "One ground truth cannot reveal that the band is random, but several can. PRI and UPRI average over the ground truths, so K has no effect. ULI takes the logarithm of the number a that agree on each pixel pair, so it penalises disputed pairs less."),
        .parameters = getParameters().getParameters(),
        .computeView = computeView};
}

}  // namespace segscope
