#include "core/image/channels.h"

#include "core/image/resample.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace segscope {

Raster<float> joinChannels(std::span<const Raster<float>> parts)
{
    int channelCount = 0;
    for (const Raster<float>& part : parts)
        channelCount += part.channels();
    Raster<float> joined(parts[0].size(), channelCount);
    float* next = joined.data();
    for (size_t pixel = 0; pixel < joined.pixelCount(); ++pixel)
        for (const Raster<float>& part : parts)
            next = std::transform(part.pixel(pixel), part.pixel(pixel + 1), next, std::identity());
    return joined;
}

Raster<float> appendChannels(const Raster<float>& raster, const Raster<float>& added)
{
    return joinChannels(std::array{raster, resizeSmooth(added, raster.size())});
}

Raster<float> extractChannels(const Raster<float>& raster, int first, int count)
{
    Raster<float> extracted(raster.size(), count);
    for (size_t pixel = 0; pixel < raster.pixelCount(); ++pixel)
        std::transform(raster.pixel(pixel) + first, raster.pixel(pixel) + first + count, extracted.pixel(pixel),
                       std::identity());
    return extracted;
}

Raster<float> extractLightness(const Raster<float>& lab)
{
    if (lab.channels() == 3)
        return extractChannels(lab, 0, 1);
    Raster<float> mean(lab.size());
    for (size_t pixel = 0; pixel < lab.pixelCount(); ++pixel)
        mean[pixel] = std::reduce(lab.pixel(pixel), lab.pixel(pixel + 1)) / static_cast<float>(lab.channels());
    return mean;
}

}  // namespace segscope
