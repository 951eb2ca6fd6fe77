#include "core/io/write_image.h"

#include "core/io/internal/formats.h"
#include "core/io/internal/values.h"
#include "core/io/write.h"

#include <cmath>

namespace segscope {
namespace {

using namespace io;

template <class Sample>
void roundSamples(const Raster<float>& values, char* target)
{
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): nothing is below −0.5
    const auto roundSample = [](float value) { return static_cast<Sample>(value + 0.5F); };
    std::ranges::transform(values.values(), reinterpret_cast<Sample*>(target), roundSample);
}

}  // namespace

void writeImage(const OutputTarget& target, const Image& image)
{
    const IntensityScale scale = image.scale;
    Raster<float> stored = image;
    if (scale.bitsPerSample > 8)
        transformValues(stored, [=](float value) { return static_cast<float>(scale.offset + scale.step * value); });
    if (getLowerCaseExtension(target.path) == ".npy")
        return writeArray(target, stored);
    if (getLowerCaseExtension(target.path) != ".png")
        throw Error(Text::tr("%1: the extension of an image must be .png or .npy.").arg(target.path),
                    ErrorCode::UnsupportedFormat, target.path);

    const bool is16Bit = scale.bitsPerSample > 8;
    const ValueRange range = computeValueRange(stored);
    if (scale.floatingPoint || range.low < -0.5F || range.high >= (is16Bit ? 65'535.5F : 255.5F) ||
        (image.channels() != 1 && image.channels() != 3))
        throw Error(
            Text::tr(
                "%1: a PNG stores only grey or RGB integers from 0 to 65535, which cannot represent this image. Save as .npy.")
                .arg(target.path),
            ErrorCode::UnsupportedFormat, target.path);
    StoredArray png;
    char* samples =
        png.allocateImage(is16Bit ? Element::UInt16 : Element::UInt8, image.width(), image.height(), image.channels());
    (is16Bit ? roundSamples<uint16_t> : roundSamples<uint8_t>)(stored, samples);
    writeBytes(target, encodePng(png));
}

}  // namespace segscope
