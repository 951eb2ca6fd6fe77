#pragma once

#include "core/image/raster.h"

#include <algorithm>

// The patch must lie inside `raster`.
namespace segscope {

template <class T>
Raster<T> cropRaster(const Raster<T>& raster, int left, int top, Size size)
{
    Raster<T> patch(size, raster.channels());
    for (int y = 0; y < size.height; ++y)
        std::copy_n(&raster.at(left, top + y), size.width * raster.channels(), patch.row(y));
    return patch;
}

template <class T>
void pasteRaster(const Raster<T>& patch, int left, int top, Raster<T>& raster)
{
    for (int y = 0; y < patch.height(); ++y)
        std::copy(patch.row(y), patch.row(y + 1), &raster.at(left, top + y));
}

}  // namespace segscope
