#pragma once

#include "core/sampling/sampler.h"

namespace segscope {

enum class ProposalBias { Gradient, Curvature, None };

/// Omits a term of the acceptance ratio, for the Metropolis-Hastings lesson. No setting selects one.
enum class InjectedFault { None, NoForwardBackwardRatio };

struct LevelSetOptions {
    int shapeScale = 64;  ///< The largest s, in pixels
    ProposalBias bias = ProposalBias::Gradient;
    double biasStrength = 0.5;  ///< The initial value, from 0 to 2; warm-up adapts it
};
const ParameterTable<LevelSetOptions>& getLevelSetParameters();

/// The record of one Metropolis-Hastings step, for display.
struct Proposal {
    struct Point {
        int x = 0;
        int y = 0;
        double selectionProbability = 0;
        bool selected = false;
        double value = 0;  ///< n
    };

    int label = 0;
    int spacing = 0;            ///< s
    std::vector<Point> points;  ///< Every point of the window, selected or not
    Raster<float> perturbation;
    SampleMap before;
    SampleMap proposed;
    size_t changedPixelCount = 0;
    double energyChange = 0;
    double logPosteriorRatio = 0;  ///< −ΔE + Δ log prior
    double logForwardBackwardRatio = 0;
    double uniform = 0;  ///< Accepted if this is below the product of the two ratios
    bool accepted = false;
};

/// Chang's Biased and Filtered Point Sampling. Each label has a field φ, and a pixel takes the label of the highest. A
/// transition proposes many perturbations of one label's field, at every scale.
class LevelSetSampler : public Sampler {
public:
    /// Makes single proposals until one would change a label, and returns its record.
    virtual Proposal proposeOnce(Random& random) = 0;
    /// Replaces the adapted `biasStrength` and the `fault`, so that variants can be compared from one state.
    virtual void overrideProposal(double biasStrength, InjectedFault fault) = 0;
    /// Returns the field of `label` minus the highest other field, which is positive inside its region.
    virtual Raster<float> computeLevelSet(int label) const = 0;
};

/// Makes LevelSetSamplers that start from a draw of the shape prior.
SamplerFactory makeLevelSetSampler(std::shared_ptr<const Model> model, const LevelSetOptions& options,
                                   InjectedFault fault = InjectedFault::None);

}  // namespace segscope
