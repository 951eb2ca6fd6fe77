#pragma once

#include "core/base/parallel.h"
#include "core/image/raster.h"

#include <algorithm>

namespace segscope {

/// Scales `size` down, preserving its aspect ratio, to at most `maxPixelCount` pixels.
Size limitSize(Size size, size_t maxPixelCount);

/// Averages when shrinking, and is bilinear when enlarging.
Raster<float> resizeSmooth(const Raster<float>& source, Size size);

/// For labels and previews. The time depends only on the output size.
template <class T>
Raster<T> resizeNearest(const Raster<T>& source, Size size)
{
    const auto findNearest = [](int64_t position, int64_t from, int64_t to) {
        return static_cast<int>((2 * position + 1) * from / (2 * to));
    };
    std::vector<int> columns(size.width);
    for (int x = 0; x < size.width; ++x)
        columns[x] = findNearest(x, source.width(), size.width);

    Raster<T> result(size, source.channels());
    parallelFor(size.height, [&](int y) {
        const int sourceY = findNearest(y, source.height(), size.height);
        T* target = result.row(y);
        for (const int column : columns)
            target = std::copy_n(&source.at(column, sourceY), source.channels(), target);
    });
    return result;
}

}  // namespace segscope
