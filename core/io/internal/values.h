#pragma once

#include "core/base/parallel.h"
#include "core/image/raster.h"

#include <algorithm>

namespace segscope::io {

struct ValueRange {
    float low = 0;
    float high = 0;
};

/// Throws an Error with the count and the first position of any NaN.
ValueRange computeValueRange(const Raster<float>& values);
/// Also rejects infinities.
ValueRange computeFiniteRange(const Raster<float>& values);

template <class T, class Transform>
void transformValues(Raster<T>& raster, Transform transform)
{
    parallelForChunks(raster.values().size(), 4 * pixelsPerChunk, [&](size_t begin, size_t end) {
        std::transform(raster.data() + begin, raster.data() + end, raster.data() + begin, transform);
    });
}

}  // namespace segscope::io
