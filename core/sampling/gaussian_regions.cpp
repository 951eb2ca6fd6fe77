#include "core/sampling/region_model.h"

#include <Eigen/Cholesky>
#include <unsupported/Eigen/SpecialFunctions>

#include <algorithm>
#include <cmath>

namespace segscope {
namespace {

constexpr double priorMeanCount = 0.05;  // κ₀
/// Added to each pixel's variance, so that the likelihood of a constant region stays finite.
constexpr double pixelVariance = 4;

/// The statistics are 1 and then, for each channel i, xᵢ followed by xᵢxⱼ for j ≤ i.
template <int Dimension>
class GaussianRegions final : public RegionModel {
public:
    explicit GaussianRegions(const Raster<float>& features)
        : centered_(static_cast<Eigen::Index>(features.pixelCount()), features.channels())
    {
        double meanVariance = 0;
        for (int channel = 0; channel < channels(); ++channel) {
            auto plane = centered_.col(channel);
            for (Eigen::Index pixel = 0; pixel < plane.size(); ++pixel)
                plane[pixel] = features.pixel(pixel)[channel];
            plane -= static_cast<float>(plane.template cast<double>().mean());
            meanVariance += plane.template cast<double>().square().mean() / channels();
        }
        priorScatter_ = std::max(meanVariance, pixelVariance) / 2;
    }

    int statisticCount() const override { return 1 + channels() * (channels() + 3) / 2; }

    void addPixel(size_t pixel, double sign, double* statistics) const override
    {
        const auto values = centered_.row(static_cast<Eigen::Index>(pixel));
        *statistics++ += sign;
        for (int i = 0; i < channels(); ++i) {
            const double value = sign * values[i];
            *statistics++ += value;
            for (int j = 0; j <= i; ++j)
                *statistics++ += value * values[j];
        }
    }

    void drawParameters(const double* statistics, double weight, Random& random, float* parameters) const override
    {
        const Posterior posterior = computePosterior(statistics, weight);
        // Bartlett's decomposition: the precision is root · rootᵀ.
        Matrix root = Matrix::Zero(channels(), channels());
        double rootDeterminant = 1;
        for (int i = 0; i < channels(); ++i) {
            root(i, i) = std::sqrt(2 * random.drawGamma((posterior.degreesOfFreedom - i) / 2));
            rootDeterminant *= root(i, i) / posterior.scatter.matrixLLT()(i, i);
            for (int j = 0; j < i; ++j)
                root(i, j) = random.drawNormal();
        }
        for (int column = 0; column < channels(); ++column)
            posterior.scatter.matrixU().solveInPlace(root.col(column));

        Vector whitenedMean = root.transpose().lazyProduct(posterior.mean);
        for (double& value : whitenedMean)
            value += random.drawNormal() / std::sqrt(posterior.meanCount);
        const Matrix precision = root.lazyProduct(root.transpose());
        const Vector linearTerm = root.lazyProduct(whitenedMean);

        const auto appendParameter = [&](double value) { *parameters++ = static_cast<float>(weight * value); };
        appendParameter((whitenedMean.squaredNorm() + pixelVariance * precision.trace()) / 2 -
                        std::log(rootDeterminant));
        for (int i = 0; i < channels(); ++i) {
            appendParameter(-linearTerm[i]);
            for (int j = 0; j <= i; ++j)
                appendParameter(i == j ? precision(i, i) / 2 : precision(i, j));
        }
    }

    double computeIntegratedEnergy(const double* statistics, double weight) const override
    {
        const Posterior posterior = computePosterior(statistics, weight);
        double energy = posterior.degreesOfFreedom * std::log(posterior.scatter.matrixLLT().diagonal().prod()) +
                        channels() * std::log(posterior.meanCount) / 2;
        for (int i = 0; i < channels(); ++i)
            energy -= Eigen::numext::lgamma((posterior.degreesOfFreedom - i) / 2);
        return energy;
    }

    void fillCosts(const float* parameters, size_t firstPixel, std::span<float> costs) const override
    {
        constexpr Eigen::Index chunk = 1024;
        Eigen::Array<float, Eigen::Dynamic, 1, Eigen::ColMajor, chunk> factor;
        for (Eigen::Index begin = 0; begin < std::ssize(costs); begin += chunk) {
            const auto values = centered_.middleRows(static_cast<Eigen::Index>(firstPixel) + begin,
                                                     std::min(chunk, std::ssize(costs) - begin));
            Eigen::Map<Eigen::ArrayXf> cost(costs.data() + begin, values.rows());
            const float* parameter = parameters;
            cost = *parameter++;
            for (int i = 0; i < channels(); ++i, parameter += i + 1) {
                factor = parameter[0] + parameter[1] * values.col(0);
                for (int j = 1; j <= i; ++j)
                    factor += parameter[1 + j] * values.col(j);
                cost += factor * values.col(i);
            }
        }
    }

private:
    using Vector = Eigen::Matrix<double, Dimension, 1>;
    using Matrix = Eigen::Matrix<double, Dimension, Dimension>;

    struct Posterior {
        double meanCount;            ///< κ
        double degreesOfFreedom;     ///< ν
        Vector mean;                 ///< m
        Eigen::LLT<Matrix> scatter;  ///< Ψ
    };

    int channels() const { return static_cast<int>(centered_.cols()); }

    Posterior computePosterior(const double* statistics, double weight) const
    {
        const double count = weight * *statistics++;
        const double meanCount = priorMeanCount + count;
        Vector mean = Vector::Zero(channels());
        Matrix scatter = Matrix::Zero(channels(), channels());
        for (int i = 0; i < channels(); ++i) {
            mean[i] = weight * *statistics++ / meanCount;
            for (int j = 0; j <= i; ++j)
                scatter(i, j) = weight * *statistics++ - meanCount * mean[i] * mean[j];
            scatter(i, i) += priorScatter_ + pixelVariance * count;
        }
        return {meanCount, channels() + 2 + count, mean, scatter.llt()};
    }

    Eigen::Array<float, Eigen::Dynamic, Dimension> centered_;
    double priorScatter_ = 0;  ///< The diagonal of Ψ₀
};

}  // namespace

std::unique_ptr<RegionModel> makeGaussianRegions(const Raster<float>& features)
{
    // Compile-time sizes avoid heap allocation for the common channel counts.
    if (features.channels() == 1)
        return std::make_unique<GaussianRegions<1>>(features);
    if (features.channels() == 3)
        return std::make_unique<GaussianRegions<3>>(features);
    if (features.channels() == 6)
        return std::make_unique<GaussianRegions<6>>(features);
    return std::make_unique<GaussianRegions<Eigen::Dynamic>>(features);
}

}  // namespace segscope
