#include "core/sampling/outline_sampler.h"

#include "core/image/cv_view.h"
#include "core/image/resample.h"
#include "core/sampling/internal/outline_layer.h"
#include "core/sampling/internal/region_distances.h"

#include <Eigen/Core>
#include <opencv2/imgproc.hpp>

#include <numeric>
#include <optional>

namespace segscope {
namespace {

constexpr float outlineDataWeight = 0.3F;
constexpr float outlineLengthWeight = 0.7F;
/// Limits one pixel's log-likelihood ratio, so that an outlier cannot pin the outline.
constexpr float maxLogLikelihoodRatio = 4;
constexpr int coefficientSpacing = 6;
/// Coefficients lie within this distance of both sides of a boundary, in level-set units.
constexpr int bandRadius = 8 * levelSetUnitsPerPixel;

Size getPaddedSize(Size size)
{
    return {size.width + 2 * outlineKernelSize, size.height + 2 * outlineKernelSize};
}

cv::Mat getInterior(const OutlinePlane& plane)
{
    return makeCvView(plane)(cv::Rect(outlineKernelSize, outlineKernelSize, plane.width() - 2 * outlineKernelSize,
                                      plane.height() - 2 * outlineKernelSize));
}

/// What all chains share.
struct OutlineModel {
    OutlineModel(std::shared_ptr<const Model> source, const EdgeMap& similarity, int layerSweepCount)
        : model(std::move(source)), sweepCount(layerSweepCount)
    {
        std::vector<cv::Mat> weights;
        cv::split(makeCvView(computeEdgeWeights(similarity, model->getOptions().contrast)), weights);
        for (size_t direction = 0; direction < pairCosts.size(); ++direction) {
            pairCosts[direction] = OutlinePlane(getPaddedSize(model->size()), 1, 0);
            weights[direction].convertTo(getInterior(pairCosts[direction]), CV_16S,
                                         outlineLengthWeight * energyUnitsPerNat);
        }
    }

    std::shared_ptr<const Model> model;
    int sweepCount;
    OutlinePairPlanes pairCosts;
};

/// A region and those that are larger, at half the resolution.
struct CoarseLayer {
    int label = 0;
    cv::Mat1s levelSet;           ///< The distance to the region, less that to the nearest larger one
    cv::Mat1s boundaryDistances;  ///< The greater of the two
    cv::Mat1b competingLabels;    ///< The label of the nearest larger region
};

/// Returns a layer for each label of `order` but the last.
std::vector<CoarseLayer> makeCoarseLayers(const SampleMap& coarse, std::span<const int> order)
{
    const std::vector distances = computeRegionDistances(coarse, order, 2 * levelSetUnitsPerPixel);
    cv::Mat1s nearest = distances.back();
    cv::Mat1b competingLabels(nearest.size(), static_cast<uint8_t>(order.back()));
    std::vector<CoarseLayer> layers(order.size() - 1);
    for (size_t rank = layers.size(); rank-- > 0;) {
        CoarseLayer& layer = layers[rank];
        layer.label = order[rank];
        layer.competingLabels = competingLabels.clone();
        cv::subtract(distances[rank], nearest, layer.levelSet);
        cv::max(cv::InputArray(distances[rank]), nearest, cv::OutputArray(layer.boundaryDistances));
        competingLabels.setTo(layer.label, layer.levelSet < 0);
        cv::min(cv::InputArray(distances[rank]), nearest, cv::OutputArray(nearest));
    }
    return layers;
}

/// Draws the outlines of one segmentation. Regions are layers in ascending order of area: each takes its pixels from
/// those that are still unassigned, and the largest takes the remainder.
class OutlineDrawer {
public:
    explicit OutlineDrawer(std::shared_ptr<const OutlineModel> shared)
        : shared_(std::move(shared)), model_(*shared_->model), regionModel_(*model_.getRegionModel()),
          unassigned_(getPaddedSize(model_.size()), 1, 0), layer_{unassigned_, unassigned_}
    {
    }

    SampleMap draw(const SampleMap& regions, Random& random)
    {
        const SampleMap coarse = resizeNearest(regions, {(regions.width() + 1) / 2, (regions.height() + 1) / 2});
        const std::vector areas = computeAreaFractions(coarse, model_.labelCount());
        std::vector<int> order(model_.labelCount());
        std::ranges::iota(order, 0);
        std::erase_if(order, [&](int label) { return areas[label] == 0; });
        std::ranges::stable_sort(order, {}, [&](int label) { return areas[label]; });

        const std::vector parameters = drawRegionParameters(regions, random);
        SampleMap labels(regions.size(), 1, static_cast<uint8_t>(order.back()));
        pairCosts_ = shared_->pairCosts;
        getInterior(unassigned_) = -1;
        for (const CoarseLayer& coarseLayer : makeCoarseLayers(coarse, order)) {
            cv::resize(coarseLayer.levelSet, getInterior(layer_.levelSet), {labels.width(), labels.height()});
            fillCosts(coarseLayer, parameters, placeCoefficients(coarseLayer, random));
            sweepOutlineLayer(layer_, pairCosts_, shared_->sweepCount, random);
            assignPixels(layer_.levelSet, static_cast<uint8_t>(coarseLayer.label), labels);
        }
        return labels;
    }

private:
    /// Returns the weighted parameters by label. A ninth of the pixels suffices to fit a region's colours.
    std::vector<Eigen::ArrayXf> drawRegionParameters(const SampleMap& regions, Random& random) const
    {
        constexpr int stride = 3;
        constexpr float pixelWeight = stride * stride;
        const size_t statisticCount = regionModel_.statisticCount();
        std::vector<double> statistics(statisticCount * model_.labelCount());
        for (int y = 0; y < regions.height(); y += stride)
            for (int x = 0; x < regions.width(); x += stride)
                regionModel_.addPixel(static_cast<size_t>(y) * regions.width() + x, 1,
                                      &statistics[regions.at(x, y) * statisticCount]);
        std::vector parameters(model_.labelCount(), Eigen::ArrayXf(statisticCount));
        for (size_t label = 0; label < parameters.size(); ++label) {
            regionModel_.drawParameters(&statistics[label * statisticCount], pixelWeight, random,
                                        parameters[label].data());
            parameters[label] *= outlineDataWeight * energyUnitsPerNat / pixelWeight;
        }
        return parameters;
    }

    /// Places the coefficients on a randomly offset grid within the band. Returns the coarse pixels that they can
    /// change.
    cv::Mat1b placeCoefficients(const CoarseLayer& coarse, Random& random)
    {
        constexpr int radius = outlineKernelSize / 2;
        layer_.coefficients.clear();
        cv::Mat1b isCovered(coarse.levelSet.size(), 0);
        const int firstX = random.drawIndex(coefficientSpacing);
        for (int y = random.drawIndex(coefficientSpacing); y < model_.size().height; y += coefficientSpacing) {
            for (int x = firstX; x < model_.size().width; x += coefficientSpacing) {
                if (coarse.boundaryDistances(y / 2, x / 2) >= bandRadius)
                    continue;
                layer_.coefficients.push_back({(y + radius) * layer_.levelSet.width() + x + radius});
                const int left = std::max(x - radius + 1, 0) / 2;
                const int right = std::min((x + radius) / 2, isCovered.cols);
                for (int row = std::max(y - radius + 1, 0) / 2; row < std::min((y + radius) / 2, isCovered.rows); ++row)
                    std::fill(isCovered[row] + left, isCovered[row] + right, 1);
            }
        }
        return isCovered;
    }

    /// Sets the cost of each covered pixel, which is its log-likelihood ratio between the competing region and the
    /// layer's.
    void fillCosts(const CoarseLayer& coarse, std::span<const Eigen::ArrayXf> parameters, const cv::Mat1b& isCovered)
    {
        constexpr float maxCost = maxLogLikelihoodRatio * outlineDataWeight * energyUnitsPerNat;
        std::vector<Eigen::ArrayXf> differences;
        for (const Eigen::ArrayXf& other : parameters)
            differences.emplace_back(parameters[coarse.label] - other);
        const auto [width, height] = model_.size();
        std::vector<float> values(width);
        const auto fillRun = [&](int y, int begin, int count, int competingLabel) {
            regionModel_.fillCosts(differences[competingLabel].data(), static_cast<size_t>(y) * width + begin,
                                   std::span(values).first(count));
            const int16_t* isUnassigned = &unassigned_.at(outlineKernelSize + begin, outlineKernelSize + y);
            std::transform(
                values.begin(), values.begin() + count, isUnassigned,
                &layer_.costs.at(outlineKernelSize + begin, outlineKernelSize + y), [](float value, int16_t mask) {
                    return static_cast<int16_t>(static_cast<int>(std::max(-maxCost, std::min(value, +maxCost))) & mask);
                });
        };
        for (int row = 0; row < isCovered.rows; ++row) {
            const uint8_t* covered = isCovered[row];
            const uint8_t* competingLabels = coarse.competingLabels[row];
            const auto findCovered = [&](int from) {
                return static_cast<int>(std::find(covered + from, covered + isCovered.cols, 1) - covered);
            };
            for (int begin = findCovered(0), end = begin; begin < isCovered.cols; end = begin = findCovered(end)) {
                while (end < isCovered.cols && covered[end] != 0 && competingLabels[end] == competingLabels[begin])
                    ++end;
                for (int y = 2 * row; y < std::min(2 * row + 2, height); ++y)
                    fillRun(y, 2 * begin, std::min(2 * end, width) - 2 * begin, competingLabels[begin]);
            }
        }
    }

    /// Gives `label` to the unassigned pixels inside the outline, and removes them from the later layers' energy.
    void assignPixels(const OutlinePlane& levelSet, uint8_t label, SampleMap& labels)
    {
        const int width = labels.width();
        for (int y = 0; y < labels.height(); ++y) {
            const int16_t* __restrict levels = &levelSet.at(outlineKernelSize, outlineKernelSize + y);
            int16_t* __restrict isUnassigned = &unassigned_.at(outlineKernelSize, outlineKernelSize + y);
            uint8_t* __restrict row = labels.row(y);
            for (int x = 0; x < width; ++x) {
                row[x] = (levels[x] & isUnassigned[x]) < 0 ? label : row[x];
                isUnassigned[x] = static_cast<int16_t>(isUnassigned[x] & ~(levels[x] >> 15));
            }
        }
        for (size_t direction = 0; direction < pairCosts_.size(); ++direction) {
            const size_t step = neighborOffsets[direction].y * levelSet.width() + neighborOffsets[direction].x;
            int16_t* __restrict costs = pairCosts_[direction].data();
            const int16_t* isUnassigned = unassigned_.data();
            for (size_t pixel = 0, count = levelSet.pixelCount() - step; pixel < count; ++pixel)
                costs[pixel] = static_cast<int16_t>(costs[pixel] & isUnassigned[pixel] & isUnassigned[pixel + step]);
        }
    }

    std::shared_ptr<const OutlineModel> shared_;
    const Model& model_;
    const RegionModel& regionModel_;
    OutlinePlane unassigned_;  ///< −1 or 0
    OutlineLayer layer_;
    OutlinePairPlanes pairCosts_;
};

class TwoStageSampler final : public Sampler {
public:
    TwoStageSampler(std::unique_ptr<Sampler> regions, const std::shared_ptr<const OutlineModel>& shared)
        : regions_(std::move(regions)), model_(shared->model), drawer_(shared)
    {
    }

    void transition(Random& random) override
    {
        regions_->transition(random);
        // A separate stream keeps the regions independent of which outlines are requested.
        outlineSeed_ = random.drawBits();
        labels_.reset();
    }

    const SampleMap& labels() override
    {
        if (!labels_) {
            Random random(outlineSeed_);
            labels_ = drawer_.draw(regions_->labels(), random);
        }
        return *labels_;
    }

    double energy() override { return model_->computeBoundaryEnergy(labels()); }
    void adapt(double progress) override { regions_->adapt(progress); }
    double acceptanceRate() const override { return regions_->acceptanceRate(); }
    Sampler& getFirstStage() override { return *regions_; }

private:
    std::unique_ptr<Sampler> regions_;
    std::shared_ptr<const Model> model_;
    OutlineDrawer drawer_;
    uint64_t outlineSeed_ = 0;
    std::optional<SampleMap> labels_;
};

}  // namespace

const ParameterTable<OutlineOptions>& getOutlineParameters()
{
    static const auto table = ParameterTable<OutlineOptions>().add(
        &OutlineOptions::sweepCount,
        {.key = "outline-sweeps",
         .name = Text::tr("Outline sweeps"),
         .help = Text::tr("The length of the chain that draws each outline. Longer chains have less warm-up bias."),
         .limits = {1, 10'000},
         .slider = {8, 512},
         .logarithmic = true,
         .advanced = true});
    return table;
}

SamplerFactory makeTwoStageSampler(SamplerFactory regionSampler, std::shared_ptr<const Model> model,
                                   const EdgeMap& similarity, const OutlineOptions& options)
{
    return [regionSampler = std::move(regionSampler),
            shared = std::make_shared<const OutlineModel>(std::move(model), similarity, options.sweepCount)](
               int chain, Random& random) {
        return std::make_unique<TwoStageSampler>(regionSampler(chain, random), shared);
    };
}

}  // namespace segscope
