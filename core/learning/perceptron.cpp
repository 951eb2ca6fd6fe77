#include "core/learning/perceptron.h"

#include <algorithm>
#include <cmath>

namespace segscope {
namespace {

/// Returns the output of every layer.
std::vector<Matrix> runForwardPass(const std::vector<Matrix>& parameters, const Matrix& inputs)
{
    std::vector<Matrix> outputs;
    for (size_t layer = 0; layer < parameters.size(); layer += 2) {
        outputs.push_back(
            multiplyMatrices(outputs.empty() ? inputs : outputs.back(), parameters[layer], &parameters[layer + 1]));
        const std::span values = outputs.back().values();
        if (layer + 2 < parameters.size())
            std::ranges::transform(values, values.begin(), [](float value) { return value > 0 ? value : 0; });
        else
            std::ranges::transform(values, values.begin(),
                                   [](float logit) { return 1 / (1 + std::exp(std::min(-logit, 20.0F))); });
    }
    return outputs;
}

}  // namespace

Perceptron Perceptron::makeUntrained(const std::vector<int>& widths, Random& random)
{
    Perceptron network;
    for (size_t layer = 0; layer < widths.size(); ++layer) {
        const int outputCount = layer + 1 < widths.size() ? widths[layer + 1] : 1;
        network.parameters.push_back(
            drawNormalMatrix(widths[layer], outputCount, 1 / std::sqrt(static_cast<float>(widths[layer])), random));
        network.parameters.push_back(makeZeroMatrix(1, outputCount));
    }
    return network;
}

bool Perceptron::hasValidShapes() const
{
    if (parameters.empty() || parameters.size() % 2 != 0)
        return false;
    size_t width = getInputCount();
    for (size_t layer = 0; layer < parameters.size(); layer += 2) {
        if (parameters[layer].pixelCount() != width)
            return false;
        width = parameters[layer].channels();
        if (parameters[layer + 1].values().size() != width)
            return false;
    }
    return width == 1;
}

Matrix Perceptron::predict(const Matrix& inputs) const
{
    return std::move(runForwardPass(parameters, inputs).back());
}

std::vector<Matrix> Perceptron::computeGradients(const Matrix& inputs, const Matrix& targets) const
{
    const std::vector outputs = runForwardPass(parameters, inputs);
    const float rowWeight = 1 / static_cast<float>(inputs.pixelCount());
    Matrix outputGradient(inputs.size(), 1, 0);
    addScaled(outputGradient, outputs.back(), rowWeight);
    addScaled(outputGradient, targets, -rowWeight);
    std::vector<Matrix> gradients(parameters.size());
    for (size_t layer = outputs.size(); layer-- > 0;) {
        const Matrix& layerInput = layer == 0 ? inputs : outputs[layer - 1];
        gradients[2 * layer] = multiplyTransposed(layerInput, outputGradient);
        gradients[2 * layer + 1] = sumColumns(outputGradient);
        if (layer > 0) {
            outputGradient = multiplyMatrices(outputGradient, transposeMatrix(parameters[2 * layer]));
            std::ranges::transform(outputGradient.values(), layerInput.values(), outputGradient.data(),
                                   [](float derivative, float activation) { return activation > 0 ? derivative : 0; });
        }
    }
    return gradients;
}

double computeCrossEntropy(const Matrix& probabilities, const Matrix& targets)
{
    double sum = 0;
    for (size_t row = 0; row < targets.pixelCount(); ++row) {
        const double probability = std::clamp<double>(probabilities[row], 1e-7, 1 - 1e-7);
        sum -= targets[row] * std::log(probability) + (1 - targets[row]) * std::log(1 - probability);
    }
    return sum / static_cast<double>(targets.pixelCount());
}

}  // namespace segscope
