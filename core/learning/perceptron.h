#pragma once

#include "core/features/matrix.h"

namespace segscope {

/// A multilayer perceptron with ReLU hidden layers and one logistic output.
struct Perceptron {
    std::vector<Matrix> parameters;  ///< For each layer, its weights and then its bias

    /// `widths` run from the input to the last hidden layer.
    static Perceptron makeUntrained(const std::vector<int>& widths, Random& random);
    int getInputCount() const { return static_cast<int>(parameters[0].pixelCount()); }
    bool hasValidShapes() const;

    /// Returns a probability for each row of `inputs`.
    Matrix predict(const Matrix& inputs) const;
    /// Returns the gradient of the cross-entropy for each of `parameters`.
    std::vector<Matrix> computeGradients(const Matrix& inputs, const Matrix& targets) const;
};

/// Returns the mean over the rows.
double computeCrossEntropy(const Matrix& probabilities, const Matrix& targets);

}  // namespace segscope
