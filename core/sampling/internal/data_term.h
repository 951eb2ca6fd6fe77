#pragma once

#include "core/sampling/model.h"

namespace segscope {

/// The data term of one pixel-level chain, updated incrementally from the pixels whose labels changed.
class DataTerm {
public:
    explicit DataTerm(std::shared_ptr<const Model> model);

    /// Draws θ given the labels, unless the costs are fixed.
    void drawRegionModels(const SampleMap& labels, Random& random);
    /// β·U for the last θ drawn.
    const CostPlanes& getCosts() const { return model_->getRegionModel() ? drawnCosts_ : model_->getFixedCosts(); }
    /// Returns the data and boundary energy, with θ integrated out.
    double computeTotalEnergy(const SampleMap& labels);

private:
    void updateStatistics(const SampleMap& labels);
    void addPixel(size_t pixel, int label, double sign);

    std::shared_ptr<const Model> model_;
    SampleMap accumulatedLabels_;
    std::vector<std::vector<double>> statistics_;  ///< By label
    double fixedEnergy_ = 0;
    CostPlanes drawnCosts_;
};

}  // namespace segscope
