#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/filter/smoothing.h"

#include <Eigen/Eigenvalues>

namespace segscope {
namespace {

/// Patch values are ordered by row, column and channel.
class Patches {
public:
    Patches(const Raster<float>& image, int radius) : image_(image), radius_(radius), side_(2 * radius + 1) {}

    int length() const { return side_ * side_ * image_.channels(); }

    /// Calls `visit(index, dx, dy, channel)` for each value of a patch.
    void forEachValue(auto visit) const
    {
        for (int index = 0; index < length(); ++index) {
            const int pixel = index / image_.channels();
            visit(index, pixel % side_ - radius_, pixel / side_ - radius_, index % image_.channels());
        }
    }

    /// Returns Gaussian weights that are 1 at the centre.
    Eigen::VectorXf makeWindow() const
    {
        Eigen::VectorXf weights(length());
        forEachValue([&](int index, int dx, int dy, int) {
            weights[index] =
                std::exp(-static_cast<float>(dx * dx + dy * dy) / static_cast<float>(2 * radius_ * radius_));
        });
        return weights;
    }

    /// Clamps (x, y) to the image.
    float getValue(int x, int y, int channel) const
    {
        return image_.at(std::clamp(x, 0, image_.width() - 1), std::clamp(y, 0, image_.height() - 1), channel);
    }

    /// Returns one patch per column, at random positions from a fixed seed.
    Eigen::MatrixXf drawSample() const
    {
        constexpr int count = 2000;
        Random random(1);
        Eigen::MatrixXf patches(length(), count);
        for (int column = 0; column < count; ++column) {
            const int x = random.drawIndex(image_.width());
            const int y = random.drawIndex(image_.height());
            forEachValue([&](int index, int dx, int dy, int channel) {
                patches(index, column) = getValue(x + dx, y + dy, channel);
            });
        }
        return patches;
    }

    /// Returns the patches centred on image row `y`, one per matrix row.
    Eigen::MatrixXf extractRow(int y) const
    {
        Eigen::MatrixXf patches(image_.width(), length());
        Eigen::VectorXf line(image_.width() + 2 * radius_);
        for (int row = 0; row < side_; ++row) {
            for (int channel = 0; channel < image_.channels(); ++channel) {
                for (int x = 0; x < line.size(); ++x)
                    line[x] = getValue(x - radius_, y + row - radius_, channel);
                for (int column = 0; column < side_; ++column)
                    patches.col((row * side_ + column) * image_.channels() + channel) =
                        line.segment(column, image_.width());
            }
        }
        return patches;
    }

private:
    const Raster<float>& image_;
    int radius_;
    int side_;
};

}  // namespace

Raster<float> computePatchFeatures(const Raster<float>& image, int radius, int dimensions, const RunContext& context)
{
    constexpr int maxPatchLength = 2000;
    const Patches patches(image, radius);
    if (patches.length() > maxPatchLength)
        throw Error(Text::tr("Patches of radius %1 in %2 channels have %3 values; the limit is %4.")
                        .arg(radius, image.channels(), patches.length(), maxPatchLength));
    const Eigen::VectorXf window = patches.makeWindow();
    Eigen::MatrixXf sample = window.asDiagonal() * patches.drawSample();
    sample.colwise() -= sample.rowwise().mean().eval();
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXf> solver(Eigen::MatrixXf(sample * sample.transpose()));
    const Eigen::MatrixXf axes =
        window.asDiagonal() * solver.eigenvectors().rightCols(std::min(dimensions, patches.length()));

    Raster<float> features(image.size(), static_cast<int>(axes.cols()));
    parallelFor(image.height(), [&](int y) {
        context.throwIfCancelled();
        const Eigen::MatrixXf projected = patches.extractRow(y) * axes;
        Eigen::Map<Eigen::MatrixXf>(features.row(y), axes.cols(), image.width()) = projected.transpose();
    });
    return features;
}

}  // namespace segscope
