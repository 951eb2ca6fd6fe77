#include "core/sampling/internal/kernel_roots.h"

#include "core/sampling/internal/dense_sweep.h"

#include <cmath>
#include <numeric>
#include <ranges>

namespace segscope {
namespace {

/// Numbers the vertices consecutively. A copy gets the number of its primary slot.
std::vector<int32_t> mapSlotsToNodes(const Lattice& lattice)
{
    std::vector<int32_t> nodes(lattice.slotCount());
    for (const Lattice::Copy& copy : lattice.getCopies())
        nodes[copy.slot] = -1;
    int32_t count = 0;
    for (int32_t& node : nodes)
        node = node < 0 ? node : count++;
    for (const Lattice::Copy& copy : lattice.getCopies())
        nodes[copy.slot] = nodes[copy.primary];
    return nodes;
}

using Taps = SmoothnessRoot::Taps;

std::vector<Taps> computeSplineTaps(int length, float cellSize, float gain)
{
    std::vector<Taps> pixels(length);
    for (int pixel = 0; pixel < length; ++pixel) {
        const double position = pixel / static_cast<double>(cellSize);
        const auto t = static_cast<float>(position - std::floor(position));
        const auto evaluateInnerSpline = [](float distance) { return 4 - distance * distance * (6 - 3 * distance); };
        pixels[pixel] = {static_cast<int>(position),
                         {(1 - t) * (1 - t) * (1 - t), evaluateInnerSpline(t), evaluateInnerSpline(1 - t), t * t * t}};
    }
    std::vector<float> sums(pixels.back().first + SmoothnessRoot::tapCount);
    for (const Taps& taps : pixels)
        std::transform(taps.weights.begin(), taps.weights.end(), &sums[taps.first], &sums[taps.first], std::plus());
    for (Taps& taps : pixels) {
        const float degree = std::inner_product(taps.weights.begin(), taps.weights.end(), &sums[taps.first], 0.0F);
        for (float& weight : taps.weights)
            weight *= gain / std::sqrt(degree);
    }
    return pixels;
}

}  // namespace

AppearanceRoot::AppearanceRoot(const Lattice& lattice, float weight)
    : nodeCount_(lattice.vertexCount()), corners_(lattice.size(), lattice.cornerCount()), weights_(lattice.getWeights())
{
    const std::vector nodes = mapSlotsToNodes(lattice);
    const int cornerCount = lattice.cornerCount();
    for (const Band& band : splitIntoBands(lattice.size())) {
        const Lattice::BandSlots& slots = lattice.getBandSlots(band);
        int32_t* corner = corners_.row(band.firstRow);
        for (const size_t simplex :
             std::span(lattice.getSimplices().row(band.firstRow), lattice.getSimplices().row(band.endRow)))
            for (const int32_t slot : std::span(slots.simplexSlots).subspan(simplex * cornerCount, cornerCount))
                *corner++ = nodes[slots.first + slot];
    }
    for (int axis = 0; axis < cornerCount; ++axis)
        for (Lattice::Link& link : lines_.emplace_back(lattice.getLines(axis)))
            link.slot = nodes[link.slot];
    normalize(weight);
}

void AppearanceRoot::normalize(float weight)
{
    const auto getPixelWeights = [&](size_t pixel) { return std::span(weights_.pixel(pixel), weights_.channels()); };
    // The lattice is normalised for a different blur, so recover the barycentric weights first.
    std::vector<double> sums(nodeCount_ * channelGroup);
    for (size_t pixel = 0; pixel < weights_.pixelCount(); ++pixel) {
        const float total = std::reduce(getPixelWeights(pixel).begin(), getPixelWeights(pixel).end());
        for (float& cornerWeight : getPixelWeights(pixel))
            cornerWeight /= total;
        splat(pixel, 1, channelGroup, sums.data());
    }
    Buffer<float> values(sums.begin(), sums.end());
    blur(channelGroup, values.data());
    blurTransposed(channelGroup, values.data());
    for (size_t pixel = 0; pixel < weights_.pixelCount(); ++pixel) {
        float degree = 0;
        for (int corner = 0; corner < weights_.channels(); ++corner)
            degree += getPixelWeights(pixel)[corner] *
                      values[static_cast<size_t>(corners_.pixel(pixel)[corner]) * channelGroup];
        for (float& cornerWeight : getPixelWeights(pixel))
            cornerWeight *= std::sqrt(weight / degree);
    }
}

void AppearanceRoot::splat(size_t pixel, double amount, int stride, double* sums) const
{
    for (int corner = 0; corner < corners_.channels(); ++corner)
        sums[static_cast<size_t>(corners_.pixel(pixel)[corner]) * stride] += amount * weights_.pixel(pixel)[corner];
}

void AppearanceRoot::blur(int stride, float* values) const
{
    for (const auto& lines : lines_)
        applyHalfBlur(lines, stride, values);
}

void AppearanceRoot::blurTransposed(int stride, float* values) const
{
    for (auto lines = lines_.rbegin(); lines != lines_.rend(); ++lines)
        applyHalfBlur(*lines, stride, values);
}

SmoothnessRoot::SmoothnessRoot(Size size, float sigma, float weight)
{
    // Below `minSigma` only nearest neighbours interact, so the weight is reduced instead of refining the grid.
    constexpr float minSigma = 0.4F;
    if (sigma < minSigma)
        weight *= std::exp(0.5F / (minSigma * minSigma) - 0.5F / (sigma * sigma));
    // A cubic B-spline's variance is ⅓, and AᵀA holds two of them.
    const float cellSize = std::max(sigma, minSigma) * std::sqrt(1.5F);
    horizontalTaps_ = computeSplineTaps(size.width, cellSize, std::sqrt(weight));
    verticalTaps_ = computeSplineTaps(size.height, cellSize, 1);
}

void SmoothnessRoot::splat(int x, int y, double amount, int stride, double* sums) const
{
    for (int row = 0; row < tapCount; ++row) {
        double* node =
            sums +
            (static_cast<size_t>(verticalTaps_[y].first + row) * getGridWidth() + horizontalTaps_[x].first) * stride;
        for (int column = 0; column < tapCount; ++column, node += stride)
            *node += amount * verticalTaps_[y].weights[row] * horizontalTaps_[x].weights[column];
    }
}

}  // namespace segscope
