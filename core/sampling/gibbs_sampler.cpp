#include "core/sampling/gibbs_sampler.h"

#include "core/base/parallel.h"
#include "core/image/resample.h"
#include "core/sampling/internal/data_term.h"
#include "core/sampling/internal/pixel_sweep.h"

#include <limits>
#include <utility>

namespace segscope {
namespace {

struct SplitModel {
    explicit SplitModel(std::shared_ptr<const Model> source)
        : model(std::move(source)), layout(model->size()), pairCosts(neighborOffsets.size()),
          fixedCosts(model->getFixedCosts().size())
    {
        parallelFor(static_cast<int>(pairCosts.size()),
                    [&](int direction) { layout.split(model->getPairCosts(), direction, pairCosts[direction]); });
        parallelFor(static_cast<int>(fixedCosts.size()),
                    [&](int label) { layout.split(model->getFixedCosts()[label], 0, fixedCosts[label]); });
    }

    std::shared_ptr<const Model> model;
    SplitRows layout;
    SplitPlanes pairCosts;
    SplitPlanes fixedCosts;
};

SampleMap drawRandomBlocks(const Model& model, int side, Random& random)
{
    SampleMap blocks({divideRoundingUp(model.size().width, side), divideRoundingUp(model.size().height, side)});
    for (uint8_t& label : blocks.values())
        label = static_cast<uint8_t>(random.drawIndex(model.labelCount()));
    return resizeNearest(blocks, model.size());
}

/// Draws random blocks, whose size depends on `chain`. With fixed costs, every fourth chain starts at their argmin.
SampleMap makeDispersedStart(const Model& model, int chain, Random& random)
{
    if (model.getRegionModel())
        return drawRandomBlocks(model, divideRoundingUp(std::max(model.size().width, model.size().height), 12), random);
    constexpr std::array blockSides{1, 1, 4, 12};
    SampleMap labels = drawRandomBlocks(model, blockSides[chain % blockSides.size()], random);
    const CostPlanes& costs = model.getFixedCosts();
    const float maxCost = chain % blockSides.size() == 0 ? std::numeric_limits<float>::min() : excludedCost;
    for (size_t pixel = 0; pixel < labels.pixelCount(); ++pixel)
        if (costs[labels[pixel]][pixel] >= maxCost)
            labels[pixel] = static_cast<uint8_t>(
                std::ranges::min_element(costs, {}, [&](const auto& plane) { return plane[pixel]; }) - costs.begin());
    return labels;
}

class GibbsSampler final : public Sampler {
public:
    GibbsSampler(std::shared_ptr<const SplitModel> shared, SampleMap start)
        : shared_(std::move(shared)), data_(shared_->model), labels_(std::move(start))
    {
        shared_->layout.split(labels_, 0, splitLabels_);
        if (shared_->model->getRegionModel())
            drawnCosts_.resize(shared_->model->labelCount());
    }

    void transition(Random& random) override
    {
        // Drawing θ costs several sweeps, and any fixed schedule is valid.
        constexpr int sweepsPerRedraw = 4;
        if (!drawnCosts_.empty() && sweepCount_++ % sweepsPerRedraw == 0) {
            data_.drawRegionModels(labels(), random);
            for (size_t label = 0; label < drawnCosts_.size(); ++label)
                shared_->layout.split(data_.getCosts()[label], 0, drawnCosts_[label]);
        }
        changeCount_ =
            sweepPixels({shared_->layout, shared_->pairCosts, drawnCosts_.empty() ? shared_->fixedCosts : drawnCosts_},
                        splitLabels_, random);
        isJoined_ = false;
    }

    const SampleMap& labels() override
    {
        if (!std::exchange(isJoined_, true))
            shared_->layout.join(splitLabels_, labels_);
        return labels_;
    }

    double energy() override { return data_.computeTotalEnergy(labels()); }

    double acceptanceRate() const override
    {
        return static_cast<double>(changeCount_) / static_cast<double>(labels_.pixelCount());
    }

private:
    std::shared_ptr<const SplitModel> shared_;
    DataTerm data_;
    SplitPlanes drawnCosts_;
    Buffer<uint8_t> splitLabels_;
    SampleMap labels_;
    bool isJoined_ = true;
    size_t sweepCount_ = 0;
    size_t changeCount_ = 0;
};

}  // namespace

SamplerFactory makeGibbsSampler(std::shared_ptr<const Model> model)
{
    return [shared = std::make_shared<const SplitModel>(std::move(model))](int chain, Random& random) {
        return std::make_unique<GibbsSampler>(shared, makeDispersedStart(*shared->model, chain, random));
    };
}

}  // namespace segscope
