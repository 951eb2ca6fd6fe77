#pragma once

#include "core/crf/options.h"
#include "core/image/raster.h"

#include <cmath>

// A direct O(N²) implementation of the model, as the oracle for the optimised code.
namespace segscope::test {

using Matrix = std::vector<std::vector<double>>;

/// Returns D^-½ K D^-½ for the features (position / `spatialSigma`, `guide` / `guideSigma`). `guide` may be null.
inline Matrix computeExactKernel(Size size, double spatialSigma, const Raster<float>* guide = nullptr,
                                 double guideSigma = 1)
{
    const int count = static_cast<int>(size.area());
    Matrix kernel(count, std::vector<double>(count));
    std::vector<double> sums(count);
    for (int i = 0; i < count; ++i) {
        for (int j = 0; j < count; ++j) {
            const int rows = i / size.width - j / size.width;
            double squared =
                (std::pow(i % size.width - j % size.width, 2) + rows * rows) / (spatialSigma * spatialSigma);
            for (int channel = 0; guide != nullptr && channel < guide->channels(); ++channel)
                squared += std::pow((guide->pixel(i)[channel] - guide->pixel(j)[channel]) / guideSigma, 2);
            sums[i] += kernel[i][j] = std::exp(-squared / 2);
        }
    }
    for (int i = 0; i < count; ++i)
        for (int j = 0; j < count; ++j)
            kernel[i][j] /= std::sqrt(sums[i] * sums[j]);
    return kernel;
}

inline Raster<float> multiplyKernel(const Matrix& kernel, const Raster<float>& values)
{
    Raster<float> product(values.size(), values.channels(), 0);
    for (size_t i = 0; i < kernel.size(); ++i)
        for (size_t j = 0; j < kernel.size(); ++j)
            for (int channel = 0; channel < values.channels(); ++channel)
                product.pixel(i)[channel] += static_cast<float>(kernel[i][j]) * values.pixel(j)[channel];
    return product;
}

inline Matrix computeExactKernelSum(const Raster<float>& image, const DenseCrfOptions& options)
{
    Matrix sum = computeExactKernel(image.size(), options.appearanceSigma, &image, options.colorSigma);
    const Matrix smoothness = computeExactKernel(image.size(), options.smoothnessSigma);
    for (size_t i = 0; i < sum.size(); ++i)
        for (size_t j = 0; j < sum.size(); ++j)
            sum[i][j] = options.appearanceWeight * sum[i][j] + options.smoothnessWeight * smoothness[i][j];
    return sum;
}

/// `filter` multiplies by the weighted kernels; an empty `compatibility` is Potts.
inline ProbabilityMap runExactMeanField(const CostMap& costs, const auto& filter, int iterations,
                                        const Raster<float>& compatibility = {})
{
    const int labels = costs.channels();
    ProbabilityMap q(costs.size(), labels, 0);
    for (int iteration = 0; iteration <= iterations; ++iteration) {
        const Raster<float> filtered = filter(q);
        for (size_t pixel = 0; pixel < costs.pixelCount(); ++pixel) {
            std::vector<double> weights(labels);
            double sum = 0;
            for (int label = 0; label < labels; ++label) {
                double cost = costs.pixel(pixel)[label];
                for (int other = 0; other < labels; ++other)
                    cost += filtered.pixel(pixel)[other] * (compatibility.empty() ? static_cast<float>(label != other)
                                                                                  : compatibility.at(label, other));
                sum += weights[label] = std::exp(-cost);
            }
            for (int label = 0; label < labels; ++label)
                q.pixel(pixel)[label] = static_cast<float>(weights[label] / sum);
        }
    }
    return q;
}

}  // namespace segscope::test
