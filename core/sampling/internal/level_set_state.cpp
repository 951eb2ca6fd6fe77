#include "core/sampling/internal/level_set_state.h"

#include <cmath>
#include <limits>

namespace segscope {

LevelSetState::LevelSetState(std::shared_ptr<const Model> model, int shapeScale, Random& random)
    : model_(std::move(model)), scales_(makeShapeScales(model_->size(), shapeScale)),
      coefficients_(model_->labelCount()), fields_(model_->labelCount(), Raster<float>(model_->size(), 1, 0)),
      labels_(model_->size()), data_(model_), activeLabel_(model_->labelCount() - 1)
{
    for (const ShapeScale& scale : scales_) {
        typicalSlope_ = std::hypot(typicalSlope_, 2 * scale.getAmplitude() / static_cast<float>(scale.getSpacing()));
        meanGains_.emplace_back(scale.getGridSize());
        for (int label = getFirstFreeLabel(); label < model_->labelCount(); ++label) {
            Raster<float>& drawn = coefficients_[label].emplace_back(scale.getGridSize());
            for (float& coefficient : drawn.values())
                coefficient = static_cast<float>(random.drawNormal());
            scale.addField(drawn, fields_[label]);
        }
    }
    findCompetingLabels(fields_, data_.getCosts(), activeLabel_, competitor_, labels_);
}

Raster<float> LevelSetState::computeLevelSet(int label) const
{
    Raster<float> margins(labels_.size(), 1, std::numeric_limits<float>::max());
    for (int other = 0; other < model_->labelCount(); ++other)
        if (other != label)
            for (size_t pixel = 0; pixel < margins.pixelCount(); ++pixel)
                margins[pixel] = std::min(margins[pixel], fields_[label][pixel] - fields_[other][pixel]);
    return margins;
}

void LevelSetState::activateNextLabel(Random& random)
{
    if (++activeLabel_ == model_->labelCount()) {
        activeLabel_ = getFirstFreeLabel();
        data_.drawRegionModels(labels_, random);
    }
    findCompetingLabels(fields_, data_.getCosts(), activeLabel_, competitor_, labels_);
    averageGains();
}

// The gains do not depend on the active field, so the means stay valid while it changes.
void LevelSetState::averageGains()
{
    const Size size = labels_.size();
    for (size_t index = 0; index < scales_.size(); ++index) {
        const ShapeScale& scale = scales_[index];
        const int probesPerSide = std::clamp(scale.getSpacing() / 2, 1, 8);
        const int stride = scale.getSpacing() / probesPerSide;
        for (int row = 0; row < scale.getGridSize().height; ++row) {
            float* means = meanGains_[index].row(row);
            std::fill_n(means, scale.getGridSize().width, 0.0F);
            const float fraction = 1.0F / static_cast<float>(probesPerSide * probesPerSide);
            for (int probeRow = 0; probeRow < probesPerSide; ++probeRow) {
                const float* gains = competitor_.gain.row(
                    std::min(row * scale.getSpacing() + probeRow * stride + stride / 2, size.height - 1));
                for (int probeColumn = 0; probeColumn < probesPerSide; ++probeColumn)
                    for (int column = 0, x = probeColumn * stride + stride / 2; column < scale.getGridSize().width;
                         ++column, x += scale.getSpacing())
                        means[column] += fraction * gains[std::min(x, size.width - 1)];
            }
        }
    }
}

float LevelSetState::flipPixel(size_t pixel)
{
    const uint8_t before = labels_[pixel];
    const uint8_t after = getFlippedLabel(pixel);
    const EdgeMap& pairCosts = model_->getPairCosts();
    const size_t pixelCount = labels_.pixelCount();
    const auto computePairChange = [&](size_t neighbor) {
        return static_cast<float>((labels_[neighbor] == before) - (labels_[neighbor] == after));
    };
    float change = 0;
    for (size_t direction = 0; direction < neighborOffsets.size(); ++direction) {
        // Pairs that wrap around the end of a row cost nothing.
        const size_t step = neighborOffsets[direction].y * labels_.width() + neighborOffsets[direction].x;
        if (pixel + step < pixelCount)
            change += pairCosts[pixel * neighborOffsets.size() + direction] * computePairChange(pixel + step);
        if (pixel >= step)
            change += pairCosts[(pixel - step) * neighborOffsets.size() + direction] * computePairChange(pixel - step);
    }
    labels_[pixel] = after;
    return lengthScale_ * change + (after == activeLabel_ ? -competitor_.gain[pixel] : competitor_.gain[pixel]);
}

double LevelSetState::applyTentatively(const Perturbation& perturbation)
{
    crossingCount_ = findCrossings(perturbation, fields_[activeLabel_], competitor_.fieldValue, crossings_);
    double change = 0;
    for (const uint32_t pixel : std::span(crossings_).first(crossingCount_))
        change += flipPixel(pixel);
    return change;
}

void LevelSetState::revert()
{
    for (const uint32_t pixel : std::span(crossings_).first(crossingCount_))
        labels_[pixel] = getFlippedLabel(pixel);
}

double LevelSetState::estimateVelocity(int scale, int column, int row, float marginAtPoint, ProposalBias bias) const
{
    const ShapeScale& shape = scales_[scale];
    const int spacing = shape.getSpacing();
    const int x = shape.getPixelX(column);
    const int y = shape.getPixelY(row);

    // Curvature flow at this scale, towards the majority label of the surrounding points.
    const auto isInside = [&](int probeX, int probeY) {
        return static_cast<int>(labels_.at(probeX, probeY) == activeLabel_);
    };
    const int insideCount =
        isInside(std::max(x - spacing, 0), y) + isInside(std::min(x + spacing, labels_.width() - 1), y) +
        isInside(x, std::max(y - spacing, 0)) + isInside(x, std::min(y + spacing, labels_.height() - 1));
    float gain = 0.3F * lengthScale_ * model_->getOptions().lengthWeight * static_cast<float>(insideCount - 2) /
                 static_cast<float>(spacing);
    if (bias == ProposalBias::Gradient)
        gain += meanGains_[scale].at(column, row);

    // Only pixels near the outline respond to a coefficient: this is δ(φ), smoothed over the filter's width.
    const float deltaWidth = 0.4F * typicalSlope_ * static_cast<float>(spacing);
    const float smoothedDelta = 0.4F * deltaWidth / (deltaWidth * deltaWidth + marginAtPoint * marginAtPoint);
    const float filterMass = 3 * shape.getAmplitude() * static_cast<float>(spacing * spacing);
    constexpr float maxVelocity = 5;
    return std::clamp(gain * smoothedDelta * filterMass, -maxVelocity, maxVelocity);
}

}  // namespace segscope
