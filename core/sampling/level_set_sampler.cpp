#include "core/sampling/level_set_sampler.h"

#include "core/sampling/internal/level_set_state.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace segscope {
namespace {

/// The proposal parameters at one scale, and the acceptance statistics since their last update.
struct ScaleTuning {
    double stepSize = 0.7;      ///< σ
    double pointCount = 0.5;    ///< n̄
    double biasStrength = 0.5;  ///< Regression slope of the actual energy decrease on that predicted by v

    int proposalCount = 0;  ///< Counts only proposals that change a label
    int acceptedCount = 0;
    double predictedSquareSum = 0;
    double predictedActualSum = 0;

    /// αₙ, which is that of Langevin dynamics when `biasStrength` is 1.
    double getValueBias(double sigma) const { return biasStrength * sigma * sigma / 2; }
    /// α_c
    double getPointBias() const { return biasStrength / 2; }

    void adapt(double minStepSize)
    {
        constexpr int minProposalCount = 40;
        constexpr double targetAcceptanceRate = 0.3;
        if (proposalCount < minProposalCount)
            return;
        const double growth = std::exp(static_cast<double>(acceptedCount) / proposalCount - targetAcceptanceRate);
        constexpr double maxStepSize = 1.5;
        // More points cost more time, so `pointCount` grows only once `stepSize` has reached `maxStepSize`.
        pointCount = std::clamp(pointCount * (stepSize < maxStepSize ? 0.9 : growth), 0.3, 3.0);
        stepSize = std::clamp(stepSize * growth, std::min(minStepSize, maxStepSize), maxStepSize);
        if (predictedSquareSum > 0)
            biasStrength = std::lerp(biasStrength, std::clamp(predictedActualSum / predictedSquareSum, 0.0, 1.0), 0.2);
        *this = {stepSize, pointCount, biasStrength};
    }
};

struct WindowPoint {
    int column = 0;
    int row = 0;
    bool selected = false;
    double value = 0;  ///< n
};

/// The proposal distribution at one state: the current state for the forward move, the proposed one for the reverse.
struct ProposalParameters {
    std::array<double, Perturbation::capacity> velocity{};  ///< v
    std::array<double, Perturbation::capacity> rate{};      ///< r; a point is selected with probability 1 − e⁻ʳ
};

/// Draws from a zero-truncated Poisson distribution, since a proposal without points changes nothing.
int drawPointCount(double mean, Random& random)
{
    double remaining = random.drawUniform() * std::expm1(mean);
    int count = 1;
    for (double weight = mean; remaining > weight && weight > 0; weight *= mean / ++count)
        remaining -= weight;
    return count;
}

class FilteredPointSampler final : public LevelSetSampler {
public:
    FilteredPointSampler(std::shared_ptr<const Model> model, const LevelSetOptions& options, InjectedFault fault,
                         Random& random)
        : bias_(options.bias), fault_(fault), state_(std::move(model), options.shapeScale, random),
          tunings_(state_.getScales().size(), ScaleTuning{.biasStrength = options.biasStrength})
    {
        // Coarse proposals cost more, so there are fewer of them in total, but more per coefficient.
        double total = 0;
        for (const ShapeScale& scale : state_.getScales())
            cumulativeWeights_.push_back(total += std::pow(static_cast<double>(scale.getGridSize().area()), 0.25));
        proposalsPerTransition_ = static_cast<int>(
            std::max<size_t>(16, state_.getScales()[0].getGridSize().area() * (2 * tunings_.size() - 1)));
    }

    void transition(Random& random) override
    {
        state_.activateNextLabel(random);
        proposalCount_ = acceptedCount_ = 0;
        for (int count = 0; count < proposalsPerTransition_; ++count) {
            const auto drawn =
                std::ranges::lower_bound(cumulativeWeights_, random.drawUniform(0, cumulativeWeights_.back()));
            propose(static_cast<int>(drawn - cumulativeWeights_.begin()), random, nullptr);
        }
    }

    void adapt(double progress) override
    {
        // Steps that move a boundary by less than a pixel do not raise the acceptance rate, hence the lower bound.
        for (size_t scale = 0; scale < tunings_.size(); ++scale)
            tunings_[scale].adapt(0.4 * state_.getTypicalSlope() / state_.getScales()[scale].getAmplitude());
        // Anneals λ from 0, so that the random initial boundaries do not get trapped at the nearest edges.
        state_.setLengthScale(static_cast<float>(std::min(1.0, std::pow(1.5 * progress, 3))));
    }

    Proposal proposeOnce(Random& random) override
    {
        state_.activateNextLabel(random);
        // The finest scales move too few pixels to see.
        const int visibleScales = std::min(3, static_cast<int>(tunings_.size()));
        constexpr int maxAttemptCount = 200;
        Proposal record;
        for (int attempt = 0; attempt < maxAttemptCount && record.changedPixelCount == 0; ++attempt) {
            record = {.before = state_.labels()};
            propose(random.drawIndex(visibleScales), random, &record);
        }
        return record;
    }

    void overrideProposal(double biasStrength, InjectedFault fault) override
    {
        for (ScaleTuning& tuning : tunings_)
            tuning.biasStrength = biasStrength;
        fault_ = fault;
    }

    Raster<float> computeLevelSet(int label) const override { return state_.computeLevelSet(label); }
    const SampleMap& labels() override { return state_.labels(); }
    double energy() override { return state_.energy(); }
    double acceptanceRate() const override { return static_cast<double>(acceptedCount_) / std::max(proposalCount_, 1); }

private:
    /// Draws a window independently of the state, such that every coefficient lies in equally many windows.
    void drawWindow(const ShapeScale& scale, Random& random)
    {
        constexpr int side = ShapeScale::windowSide;
        static_assert(side * side <= Perturbation::capacity);
        const Size grid = scale.getGridSize();
        const int right = random.drawIndex(grid.width + side - 1);
        const int bottom = random.drawIndex(grid.height + side - 1);
        window_.clear();
        for (int row = std::max(0, bottom - side + 1); row <= std::min(bottom, grid.height - 1); ++row)
            for (int column = std::max(0, right - side + 1); column <= std::min(right, grid.width - 1); ++column)
                window_.push_back({column, row});
    }

    /// `pending` is a perturbation that has not been added to the field yet.
    ProposalParameters computeProposalParameters(int scale, const Perturbation& pending) const
    {
        const ShapeScale& shape = state_.getScales()[scale];
        const ScaleTuning& tuning = tunings_[scale];
        ProposalParameters result;
        double total = 0;
        for (size_t i = 0; i < window_.size(); ++i) {
            double selectionWeight = 1;  // g
            if (bias_ != ProposalBias::None) {
                const int x = shape.getPixelX(window_[i].column);
                const int y = shape.getPixelY(window_[i].row);
                const float margin = state_.getMargin(x, y) + pending.at(x, y);
                const double velocity =
                    state_.estimateVelocity(scale, window_[i].column, window_[i].row, margin, bias_);
                selectionWeight +=
                    tuning.getPointBias() * (std::exp(static_cast<float>(margin > 0 ? -velocity : velocity)) - 1);
                result.velocity[i] = velocity;
            }
            total += result.rate[i] = selectionWeight;
        }
        for (double& rate : result.rate)
            rate *= tuning.pointCount / total;
        return result;
    }

    /// Distributing a Poisson number of hits selects each point independently, like the Bernoulli draws in Chang's
    /// thesis.
    void drawPoints(int scale, const ProposalParameters& forward, double sigma, Random& random)
    {
        const ScaleTuning& tuning = tunings_[scale];
        for (int hits = drawPointCount(tuning.pointCount, random); hits > 0; --hits) {
            double remaining = random.drawUniform(0, tuning.pointCount);
            size_t hit = 0;
            while (hit + 1 < window_.size() && (remaining -= forward.rate[hit]) >= 0)
                ++hit;
            window_[hit].selected = true;
        }
        const ShapeScale& shape = state_.getScales()[scale];
        bumps_.clear();
        for (size_t i = 0; i < window_.size(); ++i) {
            WindowPoint& point = window_[i];
            if (!point.selected)
                continue;
            point.value = tuning.getValueBias(sigma) * forward.velocity[i] + sigma * random.drawNormal();
            bumps_.push_back({shape.getPixelX(point.column), shape.getPixelY(point.row),
                              shape.getAmplitude() * static_cast<float>(point.value)});
        }
    }

    /// The reverse move selects the same points and gives them −n. The rates sum to n̄ both ways, which is why the
    /// points that were not selected drop out.
    double computeLogForwardBackwardRatio(const ProposalParameters& forward, const ProposalParameters& backward,
                                          double valueBias, double sigma) const
    {
        if (bias_ == ProposalBias::None || fault_ == InjectedFault::NoForwardBackwardRatio)
            return 0;
        double logRatio = 0;
        for (size_t i = 0; i < window_.size(); ++i) {
            if (!window_[i].selected)
                continue;
            const double forwardResidual = window_[i].value - valueBias * forward.velocity[i];
            const double backwardResidual = window_[i].value + valueBias * backward.velocity[i];
            logRatio += std::log(std::expm1(backward.rate[i]) / std::expm1(forward.rate[i])) +
                        (forwardResidual * forwardResidual - backwardResidual * backwardResidual) / (2 * sigma * sigma);
        }
        return logRatio;
    }

    double computeLogPriorRatio(const Raster<float>& coefficients) const
    {
        double logRatio = 0;
        for (const WindowPoint& point : window_)
            logRatio -= point.value * (coefficients.at(point.column, point.row) + point.value / 2);
        return logRatio;
    }

    void propose(int scale, Random& random, Proposal* record)
    {
        const ShapeScale& shape = state_.getScales()[scale];
        Raster<float>& coefficients = state_.getCoefficients(scale);
        drawWindow(shape, random);
        const double sigma = tunings_[scale].stepSize;
        const ProposalParameters forward = computeProposalParameters(scale, {});
        drawPoints(scale, forward, sigma, random);

        const Perturbation perturbation{bumps_, shape.getProfile(), shape.getRadius()};
        const double energyChange = state_.applyTentatively(perturbation);
        const double logPosteriorRatio = computeLogPriorRatio(coefficients) - energyChange;
        const double logProposalRatio = computeLogForwardBackwardRatio(
            forward, computeProposalParameters(scale, perturbation), tunings_[scale].getValueBias(sigma), sigma);
        const double uniform = random.drawUniform();
        const bool accepted = uniform < std::exp(logPosteriorRatio + logProposalRatio);

        updateStatistics(tunings_[scale], forward, energyChange, accepted);
        if (record) {
            recordProposal(shape, forward, perturbation, *record);
            record->energyChange = energyChange;
            record->logPosteriorRatio = logPosteriorRatio;
            record->logForwardBackwardRatio = logProposalRatio;
            record->uniform = uniform;
            record->accepted = accepted;
        }
        if (!accepted)
            return state_.revert();
        state_.commit(perturbation);
        for (const WindowPoint& point : window_)
            coefficients.at(point.column, point.row) += static_cast<float>(point.value);
    }

    // Counts only proposals that change a label: the others depend on the prior alone and would dominate the rate.
    void updateStatistics(ScaleTuning& tuning, const ProposalParameters& forward, double energyChange, bool accepted)
    {
        double predictedDecrease = 0;
        for (size_t i = 0; i < window_.size(); ++i)
            predictedDecrease += window_[i].value * forward.velocity[i];
        tuning.predictedSquareSum += predictedDecrease * predictedDecrease;
        tuning.predictedActualSum -= predictedDecrease * std::clamp(energyChange, -10.0, 10.0);
        if (state_.changedPixelCount() == 0)
            return;
        ++proposalCount_;
        acceptedCount_ += accepted;
        // Counting stops where it would overflow, long after warm-up.
        if (tuning.proposalCount < std::numeric_limits<int>::max()) {
            ++tuning.proposalCount;
            tuning.acceptedCount += accepted;
        }
    }

    void recordProposal(const ShapeScale& shape, const ProposalParameters& forward, const Perturbation& perturbation,
                        Proposal& record) const
    {
        record.label = state_.getActiveLabel();
        record.spacing = shape.getSpacing();
        const double nonEmptyProbability = -std::expm1(-std::reduce(forward.rate.begin(), forward.rate.end()));
        for (size_t i = 0; i < window_.size(); ++i)
            record.points.push_back({shape.getPixelX(window_[i].column), shape.getPixelY(window_[i].row),
                                     -std::expm1(-forward.rate[i]) / nonEmptyProbability, window_[i].selected,
                                     window_[i].value});
        record.proposed = state_.labels();
        record.changedPixelCount = state_.changedPixelCount();
        record.perturbation = Raster<float>(record.proposed.size(), 1, 0);
        addPerturbation(perturbation, record.perturbation);
    }

    ProposalBias bias_;
    InjectedFault fault_;
    LevelSetState state_;
    std::vector<ScaleTuning> tunings_;       ///< By scale
    std::vector<double> cumulativeWeights_;  ///< Of the proposals, by scale
    int proposalsPerTransition_ = 0;
    int proposalCount_ = 0;
    int acceptedCount_ = 0;

    std::vector<WindowPoint> window_;
    std::vector<Bump> bumps_;
};

}  // namespace

const ParameterTable<LevelSetOptions>& getLevelSetParameters()
{
    static const auto table =
        ParameterTable<LevelSetOptions>()
            .add(&LevelSetOptions::shapeScale,
                 {.key = "shape-scale",
                  .symbol = "s",
                  .name = Text::tr("Shape scale"),
                  .unit = Text::tr("px"),
                  .help =
                      Text::tr("The widest filter of the level set. At 0 there is none, and pixels move one by one."),
                  .limits = {0, 4096},
                  .slider = {8, 512},
                  .logarithmic = true})
            .add(
                &LevelSetOptions::bias,
                {.key = "bias",
                 .name = Text::tr("Proposal bias"),
                 .help = Text::tr("What steers the proposals. It changes how fast the chain mixes, not the posterior."),
                 .choices = {{"gradient", Text::tr("Gradient")},
                             {"curvature", Text::tr("Curvature only")},
                             {"none", Text::tr("None")}}});
    return table;
}

SamplerFactory makeLevelSetSampler(std::shared_ptr<const Model> model, const LevelSetOptions& options,
                                   InjectedFault fault)
{
    return [model = std::move(model), options, fault](int, Random& random) {
        return std::make_unique<FilteredPointSampler>(model, options, fault, random);
    };
}

}  // namespace segscope
