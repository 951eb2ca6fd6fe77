#include "core/filter/kernel_sum.h"

#include "core/base/parallel.h"

namespace segscope {

KernelSum::KernelSum(const Kernels& kernels, int channels) : kernels_(kernels), stride_(getPaddedStride(channels))
{
    if (kernels.latticeWeight != 0)
        lattice_.emplace(*kernels.lattice, channels);
    if (kernels.gaussianWeight != 0)
        gaussian_.emplace(kernels.size, kernels.gaussianSigma, channels);
}

void KernelSum::sweep(const RowUpdate& update, AfterSweep afterSweep, const RunContext& context)
{
    const std::vector<Band> bands = splitIntoBands(kernels_.size);
    parallelFor(static_cast<int>(bands.size()),
                [&](int index) { sweepBand(bands[index], update, afterSweep, context); });
    hasValues_ = afterSweep == AfterSweep::Filter;
    if (hasValues_ && lattice_)
        lattice_->blur(context);
    if (hasValues_ && gaussian_)
        gaussian_->blur();
}

void KernelSum::sweepBand(const Band& band, const RowUpdate& update, AfterSweep afterSweep, const RunContext& context)
{
    context.throwIfCancelled();
    std::optional<LatticeFilter::Slicer> latticeSlicer;
    std::optional<GaussianFilter::Slicer> gaussianSlicer;
    std::optional<LatticeFilter::Splatter> latticeSplatter;
    std::optional<GaussianFilter::Splatter> gaussianSplatter;
    if (hasValues_ && lattice_)
        latticeSlicer.emplace(*lattice_, band, kernels_.latticeWeight);
    if (hasValues_ && gaussian_)
        gaussianSlicer.emplace(*gaussian_, kernels_.gaussianWeight);
    if (afterSweep == AfterSweep::Filter && lattice_)
        latticeSplatter.emplace(*lattice_, band);
    if (afterSweep == AfterSweep::Filter && gaussian_)
        gaussianSplatter.emplace(*gaussian_, band);

    Buffer<float> row = makeRow(kernels_.size.width, stride_);
    for (int y = band.firstRow; y < band.endRow; ++y) {
        context.throwIfCancelled();
        if (gaussianSlicer)
            gaussianSlicer->writeTo(y, row.data());
        else
            std::fill_n(row.data(), row.size(), 0.F);
        if (latticeSlicer)
            latticeSlicer->addTo(y, row.data());
        update(band, y, row.data());
        if (latticeSplatter)
            latticeSplatter->splat(y, row.data());
        if (gaussianSplatter)
            gaussianSplatter->splat(y, row.data());
    }
}

Raster<float> applyKernels(const Kernels& kernels, const Raster<float>& values, const RunContext& context)
{
    Raster<float> filtered(values.size(), values.channels());
    KernelSum sum(kernels, values.channels());
    sum.sweep([&](const Band&, int y, float* row) { padRow(values, y, row); }, KernelSum::AfterSweep::Filter, context);
    sum.sweep([&](const Band&, int y, float* row) { unpadRow(row, filtered, y); }, KernelSum::AfterSweep::Stop,
              context);
    return filtered;
}

}  // namespace segscope
