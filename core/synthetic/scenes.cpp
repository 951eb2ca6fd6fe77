#include "core/synthetic/scenes.h"

#include "core/base/numbers.h"
#include "core/base/random.h"
#include "core/image/cv_view.h"
#include "core/image/resample.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace segscope {
namespace {

constexpr double fullAngle = 2 * std::numbers::pi;

std::vector<cv::Point> makeOutline(cv::Point2d center, double phase, const std::function<double(double)>& getRadius)
{
    constexpr int corners = 720;
    std::vector<cv::Point> points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = fullAngle * corner / corners;
        points.emplace_back(center + getRadius(angle) * cv::Point2d(std::cos(angle + phase), std::sin(angle + phase)));
    }
    return points;
}

/// A star, a ring, a flower or a gear, by label.
void drawShape(cv::Mat truth, Label label, cv::Point2d center, double radius, double phase)
{
    const auto shape = [&](const std::function<double(double)>& relativeRadius) {
        return makeOutline(center, phase, [&](double angle) { return radius * relativeRadius(angle); });
    };
    const auto circle = [&](double relativeRadius) { return shape([=](double) { return relativeRadius; }); };
    std::vector<std::vector<cv::Point>> outlines;
    if (label % 4 == 1)
        outlines = {shape([](double angle) { return 0.45 / (0.4 + 0.6 * std::abs(std::sin(2.5 * angle))); })};
    else if (label % 4 == 2)
        outlines = {circle(0.9), circle(0.42)};
    else if (label % 4 == 3)
        outlines = {shape([](double angle) { return 0.45 + 0.6 * std::sqrt(std::abs(std::sin(3.5 * angle))); })};
    else
        outlines = {shape([](double angle) { return std::sin(11 * angle) > 0 ? 1 : 0.75; }), circle(0.2)};
    cv::fillPoly(truth, outlines, label);
}

std::array<float, 3> getLabelColor(Label label)
{
    if (label == 0)
        return {196, 200, 204};
    // Hues a golden angle apart stay distinct for any number of labels.
    const double hue = fullAngle * (0.618034 * label + 0.45);
    const auto component = [&](int third) {
        return static_cast<float>(125 + 85 * std::cos(hue - fullAngle * third / 3));
    };
    return {component(0), component(1), component(2)};
}

}  // namespace

SyntheticScene makeShapesScene(Size size, int labelCount, uint64_t seed)
{
    Random random(seed);
    SyntheticScene scene{Image(size, 3), LabelMap(size, 1, 0)};
    const int shapes = std::max(1, labelCount - 1);
    const int rows = std::max(1, static_cast<int>(std::lround(std::sqrt(1.0 * shapes * size.height / size.width))));
    const int columns = divideRoundingUp(shapes, rows);
    const cv::Point2d cell(size.width / (columns + 0.3), size.height / (rows + 0.1));
    for (Label label = 1; label < labelCount; ++label) {
        const int row = (label - 1) / columns;
        const double x = (label - 1) % columns + (row % 2 == 0 ? 0.55 : 0.75) + random.drawUniform(-0.04, 0.04);
        const double y = row + 0.55 + random.drawUniform(-0.04, 0.04);
        drawShape(makeCvView(scene.truth), label, {x * cell.x, y * cell.y}, 0.48 * std::min(cell.x, cell.y),
                  random.drawUniform(0, fullAngle));
    }

    std::vector<std::array<float, 3>> colors(labelCount);
    for (Label label = 0; label < labelCount; ++label)
        colors[label] = getLabelColor(label);
    parallelFor(size.height, [&](int y) {
        Random noiseSource(seed, y + 1);
        for (int x = 0; x < size.width; ++x) {
            const double light = 1.1 - 0.18 * x / size.width - 0.14 * y / size.height;
            for (int channel = 0; channel < 3; ++channel) {
                const double value = colors[scene.truth.at(x, y)][channel] * light + noiseSource.drawUniform(-9, 9) +
                                     noiseSource.drawUniform(-9, 9);
                scene.image.at(x, y, channel) = static_cast<float>(std::clamp(std::round(value), 0.0, 255.0));
            }
        }
    });
    return scene;
}

Raster<float> makeSyntheticLogits(const LabelMap& truth, int labelCount, const SyntheticLogitOptions& options)
{
    const Size coarse{divideRoundingUp(truth.width(), options.coarseness),
                      divideRoundingUp(truth.height(), options.coarseness)};
    Raster<float> logits(coarse, labelCount);
    Random random(options.seed);
    for (float& logit : logits.values())
        logit = options.noise * static_cast<float>(random.drawNormal());

    constexpr int samples = 8;
    const LabelMap sampled = resizeNearest(truth, {coarse.width * samples, coarse.height * samples});
    for (int y = 0; y < sampled.height(); ++y)
        for (int x = 0; x < sampled.width(); ++x)
            if (const Label label = sampled.at(x, y); label != noLabel)
                logits.at(x / samples, y / samples, label % labelCount) += options.strength / (samples * samples);
    return resizeSmooth(logits, truth.size());
}

}  // namespace segscope
