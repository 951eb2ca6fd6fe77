#pragma once

#include "core/image/raster.h"

#include <matio.h>

#include <array>
#include <filesystem>

// Writes MAT-files with matio. Each function takes ownership of the variables that it is given.
namespace segscope::test {

inline matvar_t* makeMatArray(const char* name, const LabelMap& labels)
{
    std::vector<uint8_t> columns;
    for (int x = 0; x < labels.width(); ++x)
        for (int y = 0; y < labels.height(); ++y)
            columns.push_back(static_cast<uint8_t>(labels.at(x, y)));
    std::array<size_t, 2> shape{static_cast<size_t>(labels.height()), static_cast<size_t>(labels.width())};
    return Mat_VarCreate(name, MAT_C_UINT8, MAT_T_UINT8, 2, shape.data(), columns.data(), 0);
}

inline matvar_t* makeMatCell(const char* name, std::vector<matvar_t*> members)
{
    std::array<size_t, 2> shape{1, members.size()};
    return Mat_VarCreate(name, MAT_C_CELL, MAT_T_CELL, 2, shape.data(), members.data(), 0);
}

inline void writeMat(const std::filesystem::path& path, const std::vector<matvar_t*>& variables,
                     mat_ft version = MAT_FT_MAT5, matio_compression compression = MAT_COMPRESSION_ZLIB)
{
    mat_t* file = Mat_CreateVer(path.c_str(), nullptr, version);
    for (matvar_t* variable : variables) {
        Mat_VarWrite(file, variable, compression);
        Mat_VarFree(variable);
    }
    Mat_Close(file);
}

}  // namespace segscope::test
