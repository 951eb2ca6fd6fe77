#include "core/sampling/internal/data_term.h"

namespace segscope {

DataTerm::DataTerm(std::shared_ptr<const Model> model) : model_(std::move(model))
{
    if (const RegionModel* regions = model_->getRegionModel()) {
        statistics_.assign(model_->labelCount(), std::vector<double>(regions->statisticCount()));
        for (int label = 0; label < model_->labelCount(); ++label)
            drawnCosts_.emplace_back(model_->size(), 1, 0);
    }
}

void DataTerm::drawRegionModels(const SampleMap& labels, Random& random)
{
    const RegionModel* regions = model_->getRegionModel();
    if (!regions)
        return;
    updateStatistics(labels);
    std::vector<float> parameters(regions->statisticCount());
    for (int label = 0; label < model_->labelCount(); ++label) {
        regions->drawParameters(statistics_[label].data(), model_->getOptions().dataWeight, random, parameters.data());
        regions->fillCosts(parameters.data(), 0, drawnCosts_[label].values());
    }
}

double DataTerm::computeTotalEnergy(const SampleMap& labels)
{
    updateStatistics(labels);
    double energy = fixedEnergy_ + model_->computeBoundaryEnergy(labels);
    for (const std::vector<double>& region : statistics_)
        energy += model_->getRegionModel()->computeIntegratedEnergy(region.data(), model_->getOptions().dataWeight);
    return energy;
}

void DataTerm::updateStatistics(const SampleMap& labels)
{
    if (accumulatedLabels_.empty()) {
        accumulatedLabels_ = labels;
        for (size_t pixel = 0; pixel < labels.pixelCount(); ++pixel)
            addPixel(pixel, labels[pixel], 1);
    }
    forEachDifference(accumulatedLabels_.data(), labels.data(), labels.pixelCount(), [&](size_t pixel) {
        addPixel(pixel, accumulatedLabels_[pixel], -1);
        addPixel(pixel, labels[pixel], 1);
        accumulatedLabels_[pixel] = labels[pixel];
    });
}

void DataTerm::addPixel(size_t pixel, int label, double sign)
{
    if (const RegionModel* regions = model_->getRegionModel())
        regions->addPixel(pixel, sign, statistics_[label].data());
    else
        fixedEnergy_ += sign * model_->getFixedCosts()[label][pixel];
}

}  // namespace segscope
