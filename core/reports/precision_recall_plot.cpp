#include "core/reports/precision_recall_plot.h"

#include "core/reports/colors.h"
#include "core/reports/score_format.h"

#include <cmath>

namespace segscope {
namespace {

PlotSeries makeIsoFContour(double f)
{
    constexpr int stepCount = 40;
    PlotSeries contour{.name = Text::tr("F = %1").arg(f), .style = PlotSeries::Style::Contour};
    for (int step = 0; step <= stepCount; ++step) {
        // Geometric spacing puts more points where the contour is steep.
        const double recall = std::pow(f / (2 - f), 1 - double(step) / stepCount);
        contour.points.push_back({recall, f * recall / (2 * recall - f)});
    }
    return contour;
}

}  // namespace

PlotFigure makePrecisionRecallPlot(std::span<const Evaluation> evaluations)
{
    PlotFigure plot{.x = PlotAxis{Text::tr("Recall"), Range{0, 1}},
                    .y = PlotAxis{Text::tr("Precision"), Range{0, 1}},
                    .isSquare = true};
    for (int tenths = 1; tenths < 10; ++tenths)
        plot.series.push_back(makeIsoFContour(tenths / 10.0));
    for (size_t index = 0; const Evaluation& evaluation : evaluations) {
        if (!evaluation.boundary)
            continue;
        const CurvePoint& best = evaluation.boundary->ods;
        const Text name = evaluation.failures.empty() ? Text::tr("%1: ODS %2") : Text::tr("%1: ODS %2. %3");
        PlotSeries curve{
            .name = name.arg(evaluation.name).arg(formatScore(best.computeF())).arg(evaluation.describeCompleteness()),
            .style = index / seriesColorCount % 2 == 0 ? PlotSeries::Style::Line : PlotSeries::Style::Dashed,
            .color = getSeriesColor(index)};
        // Precision is undefined at thresholds that leave no boundary.
        for (const CurvePoint& point : evaluation.boundary->curve)
            if (point.recall > 0)
                curve.points.push_back({point.recall, point.precision});
        if (curve.points.size() < 2)
            curve.style = PlotSeries::Style::Points;
        plot.series.push_back(curve);
        plot.series.push_back(
            {.points = {{best.recall, best.precision}}, .style = PlotSeries::Style::Points, .color = curve.color});
        ++index;
    }
    return plot;
}

}  // namespace segscope
