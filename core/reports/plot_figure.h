#pragma once

#include "core/base/parameter.h"
#include "core/image/strokes.h"

#include <optional>

namespace segscope {

struct PlotAxis {
    Text title;
    std::optional<Range> range;  ///< Fitted to the data if empty
};

struct PlotSeries {
    enum class Style {
        Line,
        Dashed,
        Points,
        Bars,     ///< A histogram: adjacent bars, each centered on its x
        Area,     ///< Filled between the line and y = 0
        Guide,    ///< A gray reference line
        Contour,  ///< A faint line, with its name beside its last point. Contours replace the grid
    };

    Text name;                  ///< Series with a name appear in the legend
    std::vector<Point> points;  ///< Non-finite points are skipped
    Style style = Style::Line;
    std::optional<uint32_t> color;  ///< 0xRRGGBB; defaults to getSeriesColor(0), (1), … in order
};

/// Lines, points and bars on two linear axes.
struct PlotFigure {
    PlotAxis x;
    PlotAxis y;
    std::vector<PlotSeries> series;
    bool isSquare = false;  ///< Whether both axes have the same length
};

/// Returns an SVG document of `plot`, with `description` as its metadata.
using SvgRenderer = std::function<std::string(const PlotFigure& plot, const std::string& description)>;

}  // namespace segscope
