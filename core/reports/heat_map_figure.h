#pragma once

#include "core/base/parameter.h"

#include <optional>

namespace segscope {

/// Values over a grid of two parameters, shown as colors.
struct HeatMapFigure {
    struct Axis {
        std::string title;
        std::vector<double> values;  ///< One for each column or row
    };
    struct Cell {
        std::optional<double> value;
        std::string symbol;
    };

    Axis x;
    Axis y;
    std::vector<Cell> cells;  ///< Row by row, from the bottom
    Range valueRange;         ///< From the darkest to the brightest value; `low` may exceed `high`
    std::optional<size_t> selectedCell;
    std::string title;
    std::string symbolLegend;
};

}  // namespace segscope
