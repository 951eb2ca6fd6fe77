#pragma once

#include "core/image/neighbors.h"

namespace segscope {

/// For every second pixel of row `y` from `firstX` on, packs its `rowCosts` into `costs` and λ Σⱼ wᵢⱼ Qⱼ into
/// `messages`. `marginals` and `messages` are padded to channel groups; `costs` needs one extra group at its end.
void gatherMessages(const GridModel& model, const float* rowCosts, const Raster<float>& marginals, int firstX, int y,
                    float* costs, float* messages);
/// Writes `row` to every second pixel of row `y` of `marginals`, from `firstX` on.
void scatterMarginals(const float* row, int firstX, int y, Raster<float>& marginals);

}  // namespace segscope
