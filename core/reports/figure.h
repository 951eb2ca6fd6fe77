#pragma once

#include "core/image/image.h"
#include "core/metrics/score_table.h"
#include "core/reports/plot_figure.h"
#include "core/reports/text_table.h"

// Figures as plain values. ui/figures renders them.
namespace segscope {

/// A vector primitive, in the units of its figure.
struct Mark {
    enum class Kind { Polyline, Polygon, Disc, Text };

    Kind kind = Kind::Polyline;
    std::vector<Point> points;      ///< For a disc or text, only the center
    double size = 1;                ///< The line width, disc radius or text height
    std::optional<uint32_t> color;  ///< 0xRRGGBB; defaults to the text color
    double opacity = 1;
    std::string text;
};

struct ImageFigure {
    std::shared_ptr<const Image> image;
    // Overlays, from bottom to top; each may be null.
    std::shared_ptr<const LabelMap> labels;
    std::shared_ptr<const LabelMap> boundaries;  ///< BoundaryPixel values
    std::shared_ptr<const Raster<float>> heat;   ///< Values from 0 to 1
    std::vector<Mark> marks;
    double labelOpacity = 1;
};

struct DiagramFigure {
    Point size;
    std::vector<Mark> marks;
    TextTable data;  ///< The displayed values, for CSV export
};

/// Segmentations of one image, side by side.
struct LineupFigure {
    struct Entry {
        std::string name;
        std::shared_ptr<const LabelMap> labels;  ///< Null for the image itself
        bool dimmed = false;
    };

    std::shared_ptr<const Image> image;
    std::shared_ptr<const LabelMap> reference;  ///< Entries take the colors of the matching regions; may be null
    std::vector<Entry> entries;
    /// Returns the settings that move an entry between two indices. Empty if the order is fixed.
    std::function<Settings(int from, int to)> onMove;
};

/// A titled figure on the grid of a FigurePage. A ScoreTable is rendered as a rank chart.
struct Subfigure {
    struct GridCell {
        int row = 0;
        int column = 0;
        int rowSpan = 1;
        int columnSpan = 1;
    };

    std::string key;
    Text title;
    GridCell cell;
    std::variant<ImageFigure, DiagramFigure, PlotFigure, TextTable, LineupFigure, ScoreTable> content;
    /// Returns the settings that a click or drag changes; may be empty. The position is in the figure's units: pixels,
    /// axis values, (entry, 0) in a lineup, or (metric, candidate) in a rank chart.
    std::function<Settings(Point)> onPress;
};

/// A slide, from top to bottom. Empty parts take no space.
struct FigurePage {
    Text title;
    std::vector<Subfigure> subfigures;
    Text finding;
    Text settings;
    std::string formula;  ///< TeX
    Text explanation;
};

}  // namespace segscope
