#pragma once

#include "core/base/run_context.h"
#include "core/image/raster.h"
#include "core/metrics/score.h"

#include <vector>

namespace segscope {

struct ClassDistance {
    Label id = 0;
    double pixels = 0;
};

/// Returns, for each class in both maps, the larger of the two directed 95th-percentile outline distances. An outline
/// consists of the class's pixels that are 4-adjacent to another class, `noLabel` or the border. Each outline pixel's
/// distance is added to `distances` unless that is null.
std::vector<ClassDistance> computeHausdorff95(const LabelMap& first, const LabelMap& second,
                                              Raster<float>* distances = nullptr, const RunContext& context = {});

}  // namespace segscope
