#pragma once

#include "core/image/raster.h"

#include <string_view>

namespace segscope {

/// μ: the cost of each pair of labels on two linked pixels. It replaces the Potts model, where μ is 1 for different
/// labels and 0 for equal ones.
struct LabelCompatibility {
    static constexpr const char* settingKey = "compatibility";

    Raster<double> matrix;
    std::vector<Label> labels;  ///< The label of each row; if empty, the rows are the channels in order

    /// These two throw an Error unless the matrix is square and its entries are within ±1000.
    static LabelCompatibility fromMatrix(const Raster<float>& values, std::vector<Label> rowLabels = {});
    /// Rows separated by ";" of numbers separated by spaces, optionally after a list of labels and ":".
    static LabelCompatibility fromText(std::string_view text);
    std::string toText() const;

    /// Symmetrised, since the energy counts each pair of pixels once. With `labels`, it is rearranged for `ids` and has
    /// Potts entries for those that it lacks.
    Raster<float> getSymmetricMatrix(std::span<const Label> ids) const;
};

}  // namespace segscope
