#include "core/features/model_text.h"

#include "core/base/error.h"
#include "core/base/numbers.h"

#include <cmath>

namespace segscope {

std::string serializeModel(std::string_view kind, int version, std::span<const Matrix> matrices)
{
    std::string text = std::string(kind) + ' ' + std::to_string(version);
    for (const Matrix& matrix : matrices) {
        text += ' ' + std::to_string(matrix.pixelCount()) + ' ' + std::to_string(matrix.channels());
        for (const float value : matrix.values())
            text.append(" ").append(formatNumber(convertToShortestDouble(value)));
    }
    return text;
}

std::vector<Matrix> parseModel(std::string_view text, std::string_view kind, int newestVersion)
{
    const auto readWord = [&] {
        const std::string_view word = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        return word;
    };
    const auto readNumber = [&](double minValue, double maxValue) {
        const std::optional number = parseNumber(readWord());
        requireIntactModel(number && *number >= minValue && *number <= maxValue, kind);
        return *number;
    };
    requireIntactModel(readWord() == kind, kind);
    if (readNumber(1, 1e9) > newestVersion)
        throw Error(
            Text::tr("The setting \"%1\" was learned by a newer version of segscope. Update segscope to use it.")
                .arg(std::string(kind)));
    std::vector<Matrix> matrices;
    while (!text.empty()) {
        const auto rows = static_cast<int>(readNumber(1, 1e6));
        const auto columns = static_cast<int>(readNumber(1, static_cast<double>(text.size()) / rows));
        for (float& value : matrices.emplace_back(makeZeroMatrix(rows, columns)).values())
            value = static_cast<float>(readNumber(-1e9, 1e9));
    }
    return matrices;
}

void requireIntactModel(bool isIntact, std::string_view kind)
{
    if (!isIntact)
        throw Error(
            Text::tr("The learned setting \"%1\" is damaged. Learn it again, or remove it.").arg(std::string(kind)));
}

}  // namespace segscope
