#pragma once

#include "core/filter/gaussian_filter.h"
#include "core/filter/lattice_filter.h"

#include <optional>

namespace segscope {

/// The CRF's two kernels with their weights. A kernel of weight 0 costs nothing.
struct Kernels {
    Size size;
    const Lattice* lattice = nullptr;  ///< May be null if its weight is 0
    float latticeWeight = 0;
    float gaussianSigma = 1;
    float gaussianWeight = 0;
};

/// Repeatedly applies w₁K̃₁ + w₂K̃₂ to values that are produced row by row.
class KernelSum {
public:
    /// `row` holds the filtered values of the previous sweep (initially zeros), and receives the next input values.
    using RowUpdate = std::function<void(const Band& band, int y, float* row)>;
    enum class AfterSweep { Filter, Stop };

    KernelSum(const Kernels& kernels, int channels);

    /// Calls `update` for every row, bands in parallel.
    void sweep(const RowUpdate& update, AfterSweep afterSweep, const RunContext& context = {});

private:
    void sweepBand(const Band& band, const RowUpdate& update, AfterSweep afterSweep, const RunContext& context);

    Kernels kernels_;
    int stride_;
    bool hasValues_ = false;
    std::optional<LatticeFilter> lattice_;
    std::optional<GaussianFilter> gaussian_;
};

/// Returns the weighted sum of `kernels` applied to `values`.
Raster<float> applyKernels(const Kernels& kernels, const Raster<float>& values, const RunContext& context = {});

}  // namespace segscope
