#include "core/sampling/dense_crf_sampler.h"

#include "core/sampling/internal/dense_sweep.h"

#include <opencv2/core.hpp>

#include <cmath>

namespace segscope {
namespace {

struct FactoredCrf {
    explicit FactoredCrf(const DenseCrfModel& model)
        : costs(model.costs), stride(getPaddedStride(validateSampledLabelCount(*costs))),
          appearance(*model.appearance, model.appearanceWeight),
          smoothness(costs->size(), model.smoothnessSigma, model.smoothnessWeight)
    {
    }

    /// The node values of the appearance kernel come first; those of the smoothness kernel start at this offset.
    size_t getSmoothnessOffset() const { return appearance.nodeCount() * stride; }
    size_t valueCount() const { return getSmoothnessOffset() + smoothness.nodeCount() * stride; }

    std::shared_ptr<const CostMap> costs;
    int stride;
    AppearanceRoot appearance;
    SmoothnessRoot smoothness;
};

/// Draws from softmax(−`costs` / T) with T = `chain` % 4, so that the initial states are overdispersed.
SampleMap drawInitialLabels(const CostMap& costs, int chain, Random& random)
{
    const auto temperature = static_cast<float>(chain % 4);
    SampleMap labels(costs.size());
    std::vector<float> cumulative(costs.channels());
    for (size_t pixel = 0; pixel < labels.pixelCount(); ++pixel) {
        const std::span pixelCosts(costs.pixel(pixel), cumulative.size());
        const auto minCost = std::ranges::min_element(pixelCosts);
        labels[pixel] = static_cast<uint8_t>(minCost - pixelCosts.begin());
        if (temperature == 0)
            continue;
        float total = 0;
        for (size_t label = 0; label < pixelCosts.size(); ++label)
            cumulative[label] = total += std::exp(std::max((*minCost - pixelCosts[label]) / temperature, -60.0F));
        const auto drawn = static_cast<float>(random.drawUniform(0, total));
        labels[pixel] = static_cast<uint8_t>(std::ranges::count_if(cumulative, [&](float sum) { return sum < drawn; }));
    }
    return labels;
}

class DenseCrfSampler final : public Sampler {
public:
    DenseCrfSampler(std::shared_ptr<const FactoredCrf> crf, SampleMap start)
        : crf_(std::move(crf)), labels_(std::move(start))
    {
        requireMemory(static_cast<double>(crf_->valueCount()) * (sizeof(double) + sizeof(float)),
                      Text::tr("Sampling a CRF with such small standard deviations"));
        splatted_.resize(crf_->valueCount());
        for (int y = 0; y < labels_.height(); ++y)
            for (int x = 0; x < labels_.width(); ++x)
                splat(x, y, 1);
        project();
    }

    void transition(Random& random) override
    {
        addNormalNoise(field_, random);
        crf_->appearance.blurTransposed(crf_->stride, field_.data());
        const DenseSweep sweep{*crf_->costs, crf_->appearance, crf_->smoothness, field_.data(),
                               field_.data() + crf_->getSmoothnessOffset()};
        changeCount_ = 0;
        std::vector<Relabeling> changes;
        for (int y = 0; y < labels_.height(); ++y) {
            drawDenseRow(sweep, labels_, y, random, changes);
            for (const auto [x, label] : changes) {
                splat(x, y, -1);
                labels_.at(x, y) = static_cast<uint8_t>(label);
                splat(x, y, 1);
            }
            changeCount_ += changes.size();
        }
        project();
    }

    const SampleMap& labels() override { return labels_; }

    double energy() override
    {

        return costSum_ - cv::norm(cv::_InputArray(field_.data(), static_cast<int>(field_.size())), cv::NORM_L2SQR) / 2;
    }

    double acceptanceRate() const override
    {
        return static_cast<double>(changeCount_) / static_cast<double>(labels_.pixelCount());
    }

private:
    void splat(int x, int y, double sign)
    {
        const int label = labels_.at(x, y);
        costSum_ += sign * crf_->costs->at(x, y, label);
        crf_->appearance.splat(static_cast<size_t>(y) * labels_.width() + x, sign, crf_->stride, &splatted_[label]);
        crf_->smoothness.splat(x, y, sign, crf_->stride, &splatted_[crf_->getSmoothnessOffset() + label]);
    }

    void project()
    {
        field_.resize(splatted_.size());
        std::ranges::transform(splatted_, field_.begin(), [](double sum) { return static_cast<float>(sum); });
        crf_->appearance.blur(crf_->stride, field_.data());
    }

    std::shared_ptr<const FactoredCrf> crf_;
    SampleMap labels_;
    std::vector<double> splatted_;  ///< Updated incrementally; double precision limits the drift
    double costSum_ = 0;
    Buffer<float> field_;  ///< Ax between transitions
    size_t changeCount_ = 0;
};

}  // namespace

SamplerFactory makeDenseCrfSampler(const DenseCrfModel& model)
{
    return [crf = std::make_shared<const FactoredCrf>(model)](int chain, Random& random) {
        return std::make_unique<DenseCrfSampler>(crf, drawInitialLabels(*crf->costs, chain, random));
    };
}

std::function<double(const SampleMap&)> makeDenseCrfEnergy(const DenseCrfModel& model)
{
    return [crf = std::make_shared<const FactoredCrf>(model)](const SampleMap& labels) {
        return DenseCrfSampler(crf, labels).energy();
    };
}

}  // namespace segscope
