#pragma once

#include "core/reports/evaluation.h"
#include "core/reports/plot_figure.h"

namespace segscope {

/// Returns the boundary precision-recall curve and ODS point of each evaluation that has one, over iso-F contours.
PlotFigure makePrecisionRecallPlot(std::span<const Evaluation> evaluations);

}  // namespace segscope
