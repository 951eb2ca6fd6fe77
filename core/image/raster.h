#pragma once

#include "core/base/memory.h"

#include <cstdint>
#include <span>

namespace segscope {

struct Size {
    int width = 0;
    int height = 0;

    size_t area() const { return static_cast<size_t>(width) * height; }
    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
    /// Such as "481×321".
    std::string str() const { return std::to_string(width) + "×" + std::to_string(height); }
    bool operator==(const Size&) const = default;
};

/// Row-major pixels with interleaved channels. Shared between threads as `shared_ptr<const T>`.
template <class T>
class Raster {
public:
    Raster() = default;
    /// Leaves the values uninitialised.
    explicit Raster(Size size, int channels = 1) : size_(size), channels_(channels), values_(size.area() * channels) {}
    Raster(Size size, int channels, T value) : size_(size), channels_(channels), values_(size.area() * channels, value)
    {
    }

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    int channels() const { return channels_; }
    size_t pixelCount() const { return size_.area(); }
    size_t byteCount() const { return values_.size() * sizeof(T); }
    bool empty() const { return values_.empty(); }

    T* data() { return values_.data(); }
    const T* data() const { return values_.data(); }
    std::span<T> values() { return values_; }
    std::span<const T> values() const { return values_; }
    T& operator[](size_t index) { return values_[index]; }
    const T& operator[](size_t index) const { return values_[index]; }

    T* pixel(size_t index) { return data() + index * channels_; }
    const T* pixel(size_t index) const { return data() + index * channels_; }
    T* row(int y) { return pixel(static_cast<size_t>(y) * size_.width); }
    const T* row(int y) const { return pixel(static_cast<size_t>(y) * size_.width); }
    T& at(int x, int y, int channel = 0) { return row(y)[static_cast<size_t>(x) * channels_ + channel]; }
    const T& at(int x, int y, int channel = 0) const { return row(y)[static_cast<size_t>(x) * channels_ + channel]; }

    bool operator==(const Raster&) const = default;

private:
    Size size_;
    int channels_ = 1;
    Buffer<T> values_;
};

/// Zero or more, or `noLabel`.
using Label = int32_t;
/// Marks a pixel that is ignored in a ground truth, or unlabelled in an input or in strokes.
inline constexpr Label noLabel = -1;

using LabelMap = Raster<Label>;
/// One channel per label: negative log probabilities, up to a constant per pixel. Always finite.
using CostMap = Raster<float>;
/// One channel per label.
using ProbabilityMap = Raster<float>;
/// One channel of 0 or 1.
using Mask = Raster<uint8_t>;

/// The chunk size of parallel pixel loops: large enough to amortise scheduling.
inline constexpr size_t pixelsPerChunk = 1 << 15;

}  // namespace segscope
