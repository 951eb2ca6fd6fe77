#include "core/filter/gaussian_filter.h"

#include "core/filter/internal/gaussian_axis.h"

namespace segscope {

struct GaussianFilter::Plan {
    Plan(Size size, float sigma) : horizontal(size.width, sigma), vertical(size.height, sigma)
    {
        for (const Band& band : splitIntoBands(size)) {
            firstRowByBand.push_back(nodeByRow.size());
            for (int node = vertical.pixels[band.firstRow].node; node <= vertical.pixels[band.endRow - 1].node + 1;
                 ++node)
                nodeByRow.push_back(node);
        }
        firstRowByBand.push_back(nodeByRow.size());

        // Rows duplicated between bands make `nodeByRow` non-monotonic.
        std::vector<int> first(vertical.nodeCount, INT32_MAX);
        int width = 1;
        for (int row = 0; row < std::ssize(nodeByRow); ++row) {
            for (int node = std::max(0, nodeByRow[row] - vertical.radius);
                 node <= nodeByRow[row] + vertical.radius && node < vertical.nodeCount; ++node) {
                first[node] = std::min(first[node], row);
                width = std::max(width, row - first[node] + 1);
            }
        }
        verticalBlur = BandedMatrix(
            vertical.nodeCount, static_cast<int>(nodeByRow.size()), width, [&](int node) { return first[node]; },
            [&](int node, int row) { return vertical.evaluateGaussian(node - nodeByRow[row]); });
    }

    GaussianAxis horizontal;
    GaussianAxis vertical;
    std::vector<size_t> firstRowByBand;
    std::vector<int> nodeByRow;
    BandedMatrix verticalBlur;  ///< Applied to the stored rows, so it also sums the duplicates
};

GaussianFilter::GaussianFilter(Size size, float sigma, int channels)
    : plan_(std::make_unique<Plan>(size, sigma)), width_(size.width), stride_(getPaddedStride(channels)),
      pitch_(roundUp(static_cast<size_t>(plan_->horizontal.nodeCount) * stride_, 2 * channelGroup))
{
    const size_t length = pitch_ * plan_->nodeByRow.size();
    requireMemory(2.0 * length * sizeof(float),
                  Text::tr("Smoothing %1 pixels with %2 labels").arg(size.str(), channels));
    splatted_.resize(length);
    blurred_.resize(length);
}

GaussianFilter::~GaussianFilter() = default;

GaussianFilter::Splatter::Splatter(GaussianFilter& filter, const Band& band)
    : filter_(filter), firstNode_(filter.plan_->vertical.pixels[band.firstRow].node),
      sums_(filter.splatted_.data() + filter.plan_->firstRowByBand[band.index] * filter.pitch_),
      nodes_(filter.pitch_, 0.F)
{
    std::fill(sums_, filter.splatted_.data() + filter.plan_->firstRowByBand[band.index + 1] * filter.pitch_, 0.F);
}

void GaussianFilter::Splatter::splat(int y, const float* row)
{
    const auto [node, weight, nextWeight] = filter_.plan_->vertical.pixels[y];
    applyBandedMatrix(filter_.plan_->horizontal.toNodes, filter_.stride_, row, nodes_.data());
    splatRow(nodes_.data(), weight, nextWeight, filter_.pitch_, sums_ + (node - firstNode_) * filter_.pitch_);
}

GaussianFilter::Slicer::Slicer(const GaussianFilter& filter, float weight)
    : filter_(filter), weight_(weight), scratch_(filter.pitch_), nodes_(filter.pitch_, 0.F)
{
    for (Buffer<float>& row : rows_)
        row = filter.stride_ == 1 ? makeRow(filter.width_, 1) : nodes_;
}

// With one channel, horizontal interpolation dominates and is done once per node row. With more, expanded rows would
// not fit in the cache.
void GaussianFilter::Slicer::writeTo(int y, float* row)
{
    const GaussianAxis& horizontal = filter_.plan_->horizontal;
    const auto [node, weight, nextWeight] = filter_.plan_->vertical.pixels[y];
    const bool expandsFirst = filter_.stride_ == 1;
    for (upperNode_ = std::max(upperNode_, node - 2); upperNode_ < node; ++upperNode_) {
        std::swap(rows_[0], rows_[1]);
        blurNodeRow(upperNode_ + 2, expandsFirst ? nodes_.data() : rows_[1].data());
        if (expandsFirst)
            expandRow(horizontal, 1, nodes_.data(), rows_[1].data());
    }
    interpolateRows(rows_[0].data(), weight_ * weight, rows_[1].data(), weight_ * nextWeight,
                    expandsFirst ? filter_.width_ : filter_.pitch_, expandsFirst ? row : nodes_.data());
    if (!expandsFirst)
        expandRow(horizontal, filter_.stride_, nodes_.data(), row);
}

void GaussianFilter::Slicer::blurNodeRow(int node, float* blurred)
{
    const BandedMatrix& vertical = filter_.plan_->verticalBlur;
    combineRows(filter_.blurred_.data() + vertical.starts[node] * filter_.pitch_, filter_.pitch_,
                vertical.getWeights(node), vertical.taps, scratch_.data());
    applyBandedMatrix(filter_.plan_->horizontal.blur, filter_.stride_, scratch_.data(), blurred);
}

}  // namespace segscope
