#pragma once

#include "core/sampling/internal/data_term.h"
#include "core/sampling/internal/field_kernels.h"
#include "core/sampling/level_set_sampler.h"
#include "core/sampling/shape_prior.h"

namespace segscope {

/// The fields of one chain and the labels that they imply. Only the active label's field changes.
class LevelSetState {
public:
    LevelSetState(std::shared_ptr<const Model> model, int shapeScale, Random& random);

    const std::vector<ShapeScale>& getScales() const { return scales_; }
    /// The typical gradient magnitude of a margin under the prior, per pixel.
    float getTypicalSlope() const { return typicalSlope_; }
    const SampleMap& labels() const { return labels_; }
    double energy() { return data_.computeTotalEnergy(labels_); }
    Raster<float> computeLevelSet(int label) const;

    /// Scales λ in the moves, for warm-up.
    void setLengthScale(float fraction) { lengthScale_ = fraction; }

    /// Activates the next label. Draws the region models at the start of each cycle.
    void activateNextLabel(Random& random);
    int getActiveLabel() const { return activeLabel_; }
    Raster<float>& getCoefficients(int scale) { return coefficients_[activeLabel_][scale]; }

    /// Relabels the pixels that `perturbation` would move and returns ΔE. Follow it with commit() or revert().
    double applyTentatively(const Perturbation& perturbation);
    size_t changedPixelCount() const { return crossingCount_; }
    void commit(const Perturbation& perturbation) { addPerturbation(perturbation, fields_[activeLabel_]); }
    void revert();

    /// Returns the active field minus the competing one.
    float getMargin(int x, int y) const { return fields_[activeLabel_].at(x, y) - competitor_.fieldValue.at(x, y); }
    /// v: an estimate of −∂E/∂a for one coefficient, given the margin at its point.
    double estimateVelocity(int scale, int column, int row, float marginAtPoint, ProposalBias bias) const;

private:
    /// With two regions only the difference of the fields matters, so the first stays at zero.
    int getFirstFreeLabel() const { return model_->labelCount() == 2 ? 1 : 0; }
    void averageGains();
    uint8_t getFlippedLabel(size_t pixel) const
    {
        return labels_[pixel] == activeLabel_ ? competitor_.label[pixel] : static_cast<uint8_t>(activeLabel_);
    }
    float flipPixel(size_t pixel);

    std::shared_ptr<const Model> model_;
    std::vector<ShapeScale> scales_;
    float typicalSlope_ = 0;
    std::vector<std::vector<Raster<float>>> coefficients_;  ///< a, by label and scale
    std::vector<Raster<float>> fields_;                     ///< φ, by label
    SampleMap labels_;
    DataTerm data_;

    float lengthScale_ = 1;
    int activeLabel_;
    CompetingLabel competitor_;
    std::vector<Raster<float>> meanGains_;  ///< Around each coefficient, by scale
    Buffer<uint32_t> crossings_;
    size_t crossingCount_ = 0;
};

}  // namespace segscope
