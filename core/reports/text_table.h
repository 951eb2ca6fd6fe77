#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace segscope {

/// A small table for the window and the terminal. Its first row and column are headers.
struct TextTable {
    struct Cell {
        std::string text;
        double shade = 0;                ///< From −1 to 1; the window tints the cell by it
        std::optional<uint32_t> swatch;  ///< 0xRRGGBB
    };

    std::vector<std::vector<Cell>> rows;

    std::vector<std::vector<std::string>> getTexts() const
    {
        std::vector<std::vector<std::string>> lines;
        for (const std::vector<Cell>& row : rows) {
            lines.emplace_back();
            for (const Cell& cell : row)
                lines.back().push_back(cell.text);
        }
        return lines;
    }
};

}  // namespace segscope
