#pragma once

#include "core/image/raster.h"

#include <opencv2/core.hpp>

// For .cpp files only: public headers keep OpenCV out.
namespace segscope {

/// Shares the raster's pixels. OpenCV has no const view, so never write through one made from a const raster.
template <class T>
cv::Mat makeCvView(const Raster<T>& raster)
{
    return {raster.height(), raster.width(), CV_MAKETYPE(cv::DataType<T>::depth, raster.channels()),
            const_cast<T*>(raster.data())};
}

}  // namespace segscope
