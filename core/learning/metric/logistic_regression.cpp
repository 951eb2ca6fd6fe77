#include "core/learning/metric/logistic_regression.h"

#include <Eigen/Core>

namespace segscope {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// The penalties apply to standardised features, and to the loss summed over the examples.
constexpr double lassoPenalty = 0.2;
constexpr double ridgePenalty = 1e-3;

struct LogisticObjective {
    double computeLoss(const VectorXd& weights) const
    {
        const ArrayXd margins = inputs * weights;
        return ((-margins).max(0) + (-margins.abs()).exp().log1p()).sum();
    }

    double computeObjective(const VectorXd& weights) const
    {
        return computeLoss(weights) + lassoPenalty * weights.head(featureCount).sum() +
               ridgePenalty / 2 * weights.squaredNorm();
    }

    /// Minimises the objective's quadratic model under the non-negativity constraints, by coordinate descent.
    VectorXd computeNewtonStep(const VectorXd& weights) const
    {
        constexpr int maxSweepCount = 5000;
        const ArrayXd errorProbability = (1 + (inputs * weights).array().min(500).exp()).inverse();
        MatrixXd hessian = inputs.transpose().lazyProduct(
            MatrixXd(inputs.array().colwise() * (errorProbability * (1 - errorProbability))));
        hessian.diagonal().array() += ridgePenalty;
        VectorXd gradient = ridgePenalty * weights - inputs.transpose() * errorProbability.matrix();
        gradient.head(featureCount).array() += lassoPenalty;

        VectorXd step = VectorXd::Zero(weights.size());
        double maxUpdate = 1;
        for (int sweep = 0; sweep < maxSweepCount && maxUpdate > 1e-6; ++sweep) {
            maxUpdate = 0;
            for (Index index = 0; index < step.size(); ++index) {
                const double lowerBoundDistance = index < featureCount ? weights[index] + step[index] : HUGE_VAL;
                const double update = std::max(-lowerBoundDistance, -gradient[index] / hessian(index, index));
                step[index] += update;
                gradient += update * hessian.col(index);
                maxUpdate = std::max(maxUpdate, std::abs(update));
            }
        }
        return step;
    }

    MatrixXd inputs;  ///< One row per example, negated for a negative: the features, then 1 for an intercept
    Index featureCount = 0;
};

}  // namespace

RegressionResult fitLogisticRegression(const MetricExampleList& examples, const std::vector<size_t>& columns,
                                       bool hasThreshold, const RunContext& context,
                                       const IterationCallback& onIteration)
{
    const Index count = std::ssize(examples);
    const ArrayXd sign = ArrayXd::NullaryExpr(count, [&](Index row) { return examples[row]->isPositive ? 1.0 : -1.0; });
    LogisticObjective problem{sign.replicate(1, std::ssize(columns) + (hasThreshold ? 1 : 0)), std::ssize(columns)};
    std::vector<double> scales;
    for (Index index = 0; const size_t column : columns) {
        ArrayXd values = ArrayXd::NullaryExpr(count, [&](Index row) { return examples[row]->features[column]; });
        values -= hasThreshold ? values.mean() : 0;
        scales.push_back(std::max(1e-9, std::sqrt(values.square().mean())));
        problem.inputs.col(index++).array() *= values / scales.back();
    }

    constexpr int maxIterationCount = 50;
    constexpr double minStepNorm = 1e-4;
    VectorXd weights = VectorXd::Zero(problem.inputs.cols());
    RegressionResult result;
    for (int iteration = 0; iteration < maxIterationCount; ++iteration) {
        context.throwIfCancelled();
        VectorXd step = problem.computeNewtonStep(weights);
        const double previousObjective = problem.computeObjective(weights);
        while (step.norm() > minStepNorm && problem.computeObjective(weights + step) > previousObjective)
            step /= 2;
        weights += step;
        result.loss = problem.computeLoss(weights) / static_cast<double>(count);
        if (onIteration)
            onIteration(result.loss);
        if (step.norm() <= minStepNorm)
            break;
    }
    for (Index index = 0; index < problem.featureCount; ++index)
        result.weights[columns[index]] = weights[index] / scales[index];
    return result;
}

}  // namespace segscope
