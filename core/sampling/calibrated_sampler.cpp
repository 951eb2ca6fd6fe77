#include "core/sampling/calibrated_sampler.h"

#include "core/image/cv_view.h"
#include "core/sampling/internal/error_field.h"

#include <opencv2/imgproc.hpp>

namespace segscope {
namespace {

/// Returns `reference` with those of its differences from `sample` that are connected to a pixel where both agree.
SampleMap removeDetachedIslands(const SampleMap& sample, const SampleMap& reference)
{
    SampleMap result = reference;
    const size_t width = sample.width();
    const auto forEachNeighbor = [&](size_t pixel, auto visit) {
        const size_t x = pixel % width;
        for (const size_t neighbor :
             {x > 0 ? pixel - 1 : pixel, x + 1 < width ? pixel + 1 : pixel, pixel - width, pixel + width})
            if (neighbor < sample.pixelCount() && sample[neighbor] == sample[pixel])
                visit(neighbor);
    };
    std::vector<size_t> pending;
    const auto accept = [&](size_t pixel) {
        if (std::exchange(result[pixel], sample[pixel]) != sample[pixel])
            pending.push_back(pixel);
    };
    forEachDifference(sample.data(), reference.data(), sample.pixelCount(), [&](size_t pixel) {
        forEachNeighbor(pixel, [&](size_t neighbor) {
            if (reference[neighbor] == sample[neighbor])
                accept(pixel);
        });
    });
    while (!pending.empty()) {
        const size_t pixel = pending.back();
        pending.pop_back();
        forEachNeighbor(pixel, accept);
    }
    return result;
}

/// What all streams share.
struct CalibratedModel {
    CalibratedCosts costs;
    float noiseScale;
    uint64_t seed;
    CostSolver solver;
    std::vector<float> minCosts;  ///< By label
    std::vector<bool> isInReference;
};

class CalibratedSampler final : public Sampler {
public:
    CalibratedSampler(std::shared_ptr<const CalibratedModel> model, int stream)
        : model_(std::move(model)), costs_(model_->costs), sampleIndex_(stream - calibratedStreamCount),
          labels_(costs_.reference), errors_(labels_.size())
    {
    }

    void transition(Random&) override
    {
        sampleIndex_ += calibratedStreamCount;
        const std::vector fields = drawFields();
        model_->solver ? solve(fields) : selectCheapestLabels(fields);
    }

    const SampleMap& labels() override { return labels_; }
    double energy() override { return NAN; }
    double acceptanceRate() const override { return 1; }

private:
    /// By label, at low resolution. They are subtracted from the costs.
    std::vector<Raster<float>> drawFields() const
    {
        const int labelCount = static_cast<int>(costs_.planes.size());
        std::vector<Raster<float>> fields;
        for (int label = 0; label < labelCount; ++label) {
            // One field carries the difference of two labels' errors, which makes antithetic samples symmetric.
            fields.push_back(
                labelCount == 2 && label == 0
                    ? Raster<float>({1, 1}, 1, 0)
                    : drawErrorField({model_->seed, sampleIndex_, label},
                                     labelCount == 2 ? ErrorDistribution::Logistic : ErrorDistribution::Gumbel,
                                     costs_.correlations[label], labels_.size()));
            makeCvView(fields.back()) *= model_->noiseScale;
        }
        return fields;
    }

    void upsample(const Raster<float>& field)
    {
        if (field.pixelCount() == 1)
            std::ranges::fill(errors_.values(), field[0]);
        else
            cv::resize(makeCvView(field), makeCvView(errors_), makeCvView(errors_).size());
    }

    void selectCheapestLabels(std::span<const Raster<float>> fields)
    {
        // The reference label has cost 0, which bounds every pixel's minimum.
        float maxReferenceCost = -INFINITY;
        for (size_t label = 0; label < fields.size(); ++label)
            if (model_->isInReference[label])
                maxReferenceCost = std::max(maxReferenceCost, -std::ranges::min(fields[label].values()));

        minCosts_.assign(labels_.pixelCount(), INFINITY);
        for (size_t label = 0; label < fields.size(); ++label) {
            if (model_->minCosts[label] - std::ranges::max(fields[label].values()) > maxReferenceCost)
                continue;
            upsample(fields[label]);
            updateMinima(costs_.planes[label].data(), errors_.data(), static_cast<uint8_t>(label), minCosts_.data(),
                         labels_.data(), labels_.pixelCount());
        }
    }

    static void updateMinima(const float* costs, const float* errors, uint8_t label, float* __restrict minima,
                             uint8_t* __restrict labels, size_t count)
    {
        for (size_t pixel = 0; pixel < count; ++pixel) {
            const float cost = costs[pixel] - errors[pixel];
            labels[pixel] = cost < minima[pixel] ? label : labels[pixel];
            minima[pixel] = std::min(minima[pixel], cost);
        }
    }

    void solve(std::span<const Raster<float>> fields)
    {
        const size_t labelCount = fields.size();
        CostMap perturbed(labels_.size(), static_cast<int>(labelCount));
        for (size_t label = 0; label < labelCount; ++label) {
            upsample(fields[label]);
            const Raster<float>& plane = costs_.planes[label];
            for (size_t pixel = 0; pixel < plane.pixelCount(); ++pixel)
                perturbed[pixel * labelCount + label] = costs_.errorScale * (plane[pixel] - errors_[pixel]);
        }
        labels_ = removeDetachedIslands(toSampleMap(model_->solver(perturbed)), costs_.reference);
    }

    std::shared_ptr<const CalibratedModel> model_;
    const CalibratedCosts& costs_;
    int64_t sampleIndex_;
    SampleMap labels_;
    Raster<float> errors_;
    Buffer<float> minCosts_;
};

}  // namespace

const ParameterTable<CalibratedOptions>& getCalibratedParameters()
{
    static const auto table = ParameterTable<CalibratedOptions>().add(
        &CalibratedOptions::noiseScale,
        {.key = "unary-noise",
         .name = Text::tr("Unary noise"),
         .help = Text::tr(
             "Scales the modelled error of the unary costs. At 0 the costs are exact, and are sampled by MCMC."),
         .limits = {0, 100},
         .slider = {0, 3}});
    return table;
}

SamplerFactory makeCalibratedSampler(CalibratedCosts costs, const CalibratedOptions& options, uint64_t seed,
                                     CostSolver solver)
{
    auto model = std::make_shared<CalibratedModel>(std::move(costs), options.noiseScale, seed, std::move(solver));
    const CostPlanes& planes = model->costs.planes;
    for (const Raster<float>& plane : planes)
        model->minCosts.push_back(std::ranges::min(plane.values()));
    for (const double fraction : computeAreaFractions(model->costs.reference, static_cast<int>(planes.size())))
        model->isInReference.push_back(fraction > 0);
    return [model](int stream, Random&) { return std::make_unique<CalibratedSampler>(model, stream); };
}

}  // namespace segscope
