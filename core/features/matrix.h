#pragma once

#include "core/base/random.h"
#include "core/image/raster.h"

namespace segscope {

/// Each pixel is a row and each channel a column, so that an image's features can be multiplied without a copy.
using Matrix = Raster<float>;

Matrix makeZeroMatrix(int rows, int columns);
Matrix drawNormalMatrix(int rows, int columns, float deviation, Random& random);
Matrix transposeMatrix(const Matrix& matrix);

/// first · second, at the size of `first`, with the single row `bias` added to every row.
Matrix multiplyMatrices(const Matrix& first, const Matrix& second, const Matrix* bias = nullptr);
/// firstᵀ · second
Matrix multiplyTransposed(const Matrix& first, const Matrix& second);
/// Returns a matrix of one row.
Matrix sumColumns(const Matrix& matrix);

void addScaled(Matrix& sum, const Matrix& term, float factor);

}  // namespace segscope
