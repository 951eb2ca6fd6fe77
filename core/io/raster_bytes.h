#pragma once

#include "core/image/raster.h"

#include <string_view>

// Lossless conversion between a raster of Label, float or uint8_t and the bytes of an H×W×C .npy file.
namespace segscope {

template <class T>
std::string encodeRaster(const Raster<T>& raster);
template <class T>
Raster<T> decodeRaster(std::string_view bytes);

}  // namespace segscope
