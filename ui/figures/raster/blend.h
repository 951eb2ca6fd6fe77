#pragma once

#include <QImage>

// For layers that write directly to a frame's pixels.
namespace segscope {

inline constexpr uint32_t opaqueWeight = 256;

/// `weight` is that of `over`, from 0 to `opaqueWeight`.
inline QRgb blendColors(QRgb under, QRgb over, uint32_t weight)
{
    const uint32_t redBlue = ((under & 0xff00ff) * (opaqueWeight - weight) + (over & 0xff00ff) * weight) & 0xff00ff00;
    const uint32_t green = ((under & 0xff00) * (opaqueWeight - weight) + (over & 0xff00) * weight) & 0xff0000;
    return 0xff000000 | (redBlue | green) >> 8;
}

inline QRgb* getScanLine(QImage& frame, int y)
{
    return reinterpret_cast<QRgb*>(frame.scanLine(y));
}

}  // namespace segscope
