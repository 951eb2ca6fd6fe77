#include "core/image/resample.h"

#include "core/image/cv_view.h"

#include <opencv2/imgproc.hpp>

#include <cmath>

namespace segscope {

Size limitSize(Size size, size_t maxPixelCount)
{
    if (size.area() <= maxPixelCount)
        return size;
    const double scale = std::sqrt(static_cast<double>(maxPixelCount) / static_cast<double>(size.area()));
    return {std::max(1, static_cast<int>(size.width * scale)), std::max(1, static_cast<int>(size.height * scale))};
}

Raster<float> resizeSmooth(const Raster<float>& source, Size size)
{
    Raster<float> result(size, source.channels());
    const int interpolation = size.area() < source.pixelCount() ? cv::INTER_AREA : cv::INTER_LINEAR;
    // OpenCV averages at most four channels at once.
    if (source.channels() <= 4) {
        cv::resize(makeCvView(source), makeCvView(result), {size.width, size.height}, 0, 0, interpolation);
        return result;
    }
    for (int channel = 0; channel < source.channels(); ++channel) {
        Raster<float> plane(source.size());
        for (size_t i = 0; i < plane.pixelCount(); ++i)
            plane[i] = source.pixel(i)[channel];
        plane = resizeSmooth(plane, size);
        for (size_t i = 0; i < plane.pixelCount(); ++i)
            result.pixel(i)[channel] = plane[i];
    }
    return result;
}

}  // namespace segscope
