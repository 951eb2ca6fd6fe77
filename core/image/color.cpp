#include "core/image/color.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

// OpenCV's Lab conversion is avoided because initialising its tables takes longer than a first result.
namespace segscope {
namespace {

/// A function on [0, 1], interpolated linearly.
class LookupTable {
public:
    explicit LookupTable(double (*function)(double))
    {
        for (size_t knot = 0; knot < values_.size(); ++knot)
            values_[knot] = static_cast<float>(function(static_cast<double>(knot) / stepCount));
    }

    float operator()(float value) const
    {
        const float position = std::clamp(value, 0.0F, 1.0F) * stepCount;
        const int knot = static_cast<int>(position);
        return values_[knot] + (position - static_cast<float>(knot)) * (values_[knot + 1] - values_[knot]);
    }

private:
    static constexpr int stepCount = 2040;
    std::array<float, stepCount + 2> values_{};
};

double linearizeSrgb(double value)
{
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

double applyLabNonlinearity(double value)
{
    return value > 0.008856 ? std::cbrt(value) : 7.787 * value + 16.0 / 116;
}

void convertPixels(const float* rgb, float* lab, size_t count)
{
    static const LookupTable linear(linearizeSrgb);
    static const LookupTable nonlinearity(applyLabNonlinearity);
    for (size_t i = 0; i < count; ++i, rgb += 3, lab += 3) {
        const float red = linear(rgb[0] * (1.0F / 255));
        const float green = linear(rgb[1] * (1.0F / 255));
        const float blue = linear(rgb[2] * (1.0F / 255));
        const float x = nonlinearity(0.433953F * red + 0.376219F * green + 0.189828F * blue);
        const float y = nonlinearity(0.212671F * red + 0.715160F * green + 0.072169F * blue);
        const float z = nonlinearity(0.017758F * red + 0.109477F * green + 0.872765F * blue);
        lab[0] = 116 * y - 16;
        lab[1] = 500 * (x - y);
        lab[2] = 200 * (y - z);
    }
}

}  // namespace

Raster<float> toLab(const Image& image)
{
    Raster<float> lab(image.size(), image.channels());
    parallelForChunks(image.pixelCount(), pixelsPerChunk, [&](size_t begin, size_t end) {
        if (image.channels() == 3)
            convertPixels(image.pixel(begin), lab.pixel(begin), end - begin);
        else
            std::transform(image.pixel(begin), image.pixel(end), lab.pixel(begin),
                           [](float value) { return value * (100.0F / 255); });
    });
    return lab;
}

Raster<float> normalizeLowContrast(Raster<float> features)
{
    std::vector<double> sums(features.channels());
    double squareSum = 0;
    for (size_t pixel = 0; pixel < features.pixelCount(); ++pixel) {
        for (int channel = 0; channel < features.channels(); ++channel) {
            const double offset = features.pixel(pixel)[channel] - features[channel];
            sums[channel] += offset;
            squareSum += offset * offset;
        }
    }
    const auto count = static_cast<double>(features.pixelCount());
    const double variance =
        (squareSum - std::inner_product(sums.begin(), sums.end(), sums.begin(), 0.0) / count) / count;
    constexpr double minSigma = 15;
    constexpr double flatVariance = 1e-8;
    if (variance > flatVariance && variance < minSigma * minSigma)
        for (const auto gain = static_cast<float>(minSigma / std::sqrt(variance)); float& value : features.values())
            value *= gain;
    return features;
}

}  // namespace segscope
