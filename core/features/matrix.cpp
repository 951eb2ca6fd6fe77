#include "core/features/matrix.h"

#include <opencv2/core.hpp>

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/features/matrix.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

// Eigen selects its instruction set at compile time, which would limit these products to SSE2.
HWY_BEFORE_NAMESPACE();
namespace segscope::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Element (i, k) of the first factor is first[i · rowStep + k · innerStep].
void multiplySimd(const float* first, size_t rowStep, size_t innerStep, const Matrix& second, const Matrix* bias,
                  Matrix& result)
{
    constexpr hn::CappedTag<float, 16> d;
    constexpr size_t blockRows = 8;
    const size_t rowCount = result.pixelCount();
    const size_t columnCount = second.channels();
    const size_t innerCount = second.pixelCount();
    for (size_t top = 0; top < rowCount; top += blockRows) {
        std::array<const float*, blockRows> rows{};
        for (size_t i = 0; i < blockRows; ++i)
            rows[i] = first + std::min(top + i, rowCount - 1) * rowStep;
        // Last columns first: a store that overruns its row is then overwritten by the next row's values.
        for (size_t left = (columnCount - 1) / hn::Lanes(d) * hn::Lanes(d); left < columnCount; left -= hn::Lanes(d)) {
            auto sum0 = bias != nullptr ? hn::LoadU(d, bias->data() + left) : hn::Zero(d);
            auto sum1 = sum0, sum2 = sum0, sum3 = sum0, sum4 = sum0, sum5 = sum0, sum6 = sum0, sum7 = sum0;
            const auto forEachRow = [&](auto visit) HWY_ATTR {
                size_t row = 0;
                [&](auto&... sums)
                    HWY_ATTR { (visit(row++, sums), ...); }(sum0, sum1, sum2, sum3, sum4, sum5, sum6, sum7);
            };
            const auto isColumn = hn::FirstN(d, columnCount - left);
            const float* factors = second.data() + left;
            for (size_t k = 0; k < innerCount; ++k, factors += columnCount) {
                const auto factor = hn::IfThenElseZero(isColumn, hn::LoadU(d, factors));
                forEachRow([&](size_t i, auto& sum)
                               HWY_ATTR { sum = hn::MulAdd(hn::Set(d, rows[i][k * innerStep]), factor, sum); });
            }
            forEachRow([&](size_t i, auto& sum) HWY_ATTR {
                if (top + i < rowCount)
                    hn::StoreU(sum, d, result.pixel(top + i) + left);
            });
        }
    }
}

}  // namespace
}  // namespace segscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segscope {

HWY_EXPORT(multiplySimd);

Matrix makeZeroMatrix(int rows, int columns)
{
    return {{1, rows}, columns, 0};
}

Matrix drawNormalMatrix(int rows, int columns, float deviation, Random& random)
{
    Matrix matrix({1, rows}, columns);
    std::ranges::generate(matrix.values(), [&] { return deviation * static_cast<float>(random.drawNormal()); });
    return matrix;
}

Matrix transposeMatrix(const Matrix& matrix)
{
    Matrix result({1, matrix.channels()}, static_cast<int>(matrix.pixelCount()));
    cv::transpose(cv::Mat(result.channels(), matrix.channels(), CV_32F, const_cast<float*>(matrix.data())),
                  cv::Mat(matrix.channels(), result.channels(), CV_32F, result.data()));
    return result;
}

Matrix multiplyMatrices(const Matrix& first, const Matrix& second, const Matrix* bias)
{
    Matrix result(first.size(), second.channels());
    HWY_DYNAMIC_DISPATCH(multiplySimd)(first.data(), first.channels(), 1, second, bias, result);
    return result;
}

Matrix multiplyTransposed(const Matrix& first, const Matrix& second)
{
    Matrix result({1, first.channels()}, second.channels());
    HWY_DYNAMIC_DISPATCH(multiplySimd)(first.data(), 1, first.channels(), second, nullptr, result);
    return result;
}

Matrix sumColumns(const Matrix& matrix)
{
    Matrix sums = makeZeroMatrix(1, matrix.channels());
    for (size_t row = 0; row < matrix.pixelCount(); ++row)
        std::transform(matrix.pixel(row), matrix.pixel(row + 1), sums.data(), sums.data(), std::plus());
    return sums;
}

void addScaled(Matrix& sum, const Matrix& term, float factor)
{
    std::ranges::transform(sum.values(), term.values(), sum.data(),
                           [factor](float value, float added) { return value + factor * added; });
}

}  // namespace segscope
#endif
