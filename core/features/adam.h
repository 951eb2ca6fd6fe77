#pragma once

#include "core/features/matrix.h"

#include <array>
#include <cmath>

namespace segscope {

/// Kingma and Ba's Adam optimiser. Every call must pass the same `parameters`, in the same order.
class Adam {
public:
    void applyGradients(const std::vector<Matrix*>& parameters, const std::vector<Matrix>& gradients, float rate)
    {
        constexpr float firstMomentDecay = 0.9F;
        constexpr float secondMomentDecay = 0.99F;
        ++stepCount_;
        rate *= std::sqrt(1 - std::pow(secondMomentDecay, stepCount_)) / (1 - std::pow(firstMomentDecay, stepCount_));
        moments_.resize(parameters.size());
        for (size_t index = 0; index < parameters.size(); ++index) {
            moments_[index].resize(gradients[index].values().size());
            for (size_t i = 0; auto& [mean, square] : moments_[index]) {
                const float gradient = gradients[index][i];
                // The small constants keep the moments of a zero gradient out of the slow denormal range.
                mean = firstMomentDecay * mean + (1 - firstMomentDecay) * gradient + 1e-20F;
                square = secondMomentDecay * square + (1 - secondMomentDecay) * gradient * gradient + 1e-18F;
                (*parameters[index])[i++] -= rate * mean / std::sqrt(square);
            }
        }
    }

private:
    float stepCount_ = 0;
    std::vector<std::vector<std::array<float, 2>>> moments_;
};

}  // namespace segscope
