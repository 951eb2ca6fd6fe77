#pragma once

#include "core/base/parameter_table.h"
#include "core/base/run_context.h"
#include "core/image/neighbors.h"

namespace segscope {

struct GraphCutOptions {
    enum class Moves { Expansion, Swap };

    Moves moves = Moves::Expansion;
    int cycles = 10;  ///< The maximum; the run ends after a cycle without a change
};
const ParameterTable<GraphCutOptions>& getGraphCutParameters();

struct GraphCut {
    LabelMap labels;               ///< Channels of the costs
    std::vector<double> energies;  ///< Before the first move and after each
    std::vector<Label> order;      ///< The order of the labels within a cycle
};

/// Minimises the energy, starting from the argmin of the costs. With two labels, one move finds the exact minimum.
GraphCut cutGraph(const GridModel& model, const GraphCutOptions& options = {}, std::optional<int> maxMoveCount = {},
                  const RunContext& context = {});

double computeGridEnergy(const GridModel& model, const LabelMap& labels);

}  // namespace segscope
