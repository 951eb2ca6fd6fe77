#include "core/crf/compatibility.h"

#include "core/base/error.h"
#include "core/base/numbers.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <ranges>
#include <sstream>

namespace segscope {
namespace {

constexpr double maxAbsoluteEntry = 1000;

void validateEntry(double entry)
{
    if (!(std::abs(entry) <= maxAbsoluteEntry))
        throw Error(Text::tr("The label compatibilities must be numbers from -%1 to %1.").arg(maxAbsoluteEntry));
}

void requireSquare(size_t rows, size_t columns)
{
    if (rows != columns)
        throw Error(Text::tr("The label compatibilities must form a square, not %1 rows of %2.").arg(rows, columns));
}

}  // namespace

LabelCompatibility LabelCompatibility::fromMatrix(const Raster<float>& values, std::vector<Label> rowLabels)
{
    requireSquare(values.height(), static_cast<size_t>(values.width()) * values.channels());
    LabelCompatibility compatibility{Raster<double>({values.height(), values.height()}), std::move(rowLabels)};
    std::ranges::transform(values.values(), compatibility.matrix.data(), convertToShortestDouble);
    std::ranges::for_each(compatibility.matrix.values(), validateEntry);
    return compatibility;
}

LabelCompatibility LabelCompatibility::fromText(std::string_view text)
{
    LabelCompatibility compatibility;
    const size_t colon = text.find(':');
    std::istringstream lines{std::string(text.substr(colon + 1))};
    std::vector<std::vector<double>> rows;
    for (std::string line; std::getline(lines, line, ';');) {
        std::istringstream words(line);
        rows.emplace_back();
        for (std::string word; words >> word;)
            validateEntry(rows.back().emplace_back(parseNumber(word).value_or(NAN)));
    }
    for (const std::vector<double>& row : rows)
        requireSquare(rows.size(), row.size());
    const int count = static_cast<int>(rows.size());
    compatibility.matrix = Raster<double>({count, count});
    std::ranges::copy(rows | std::views::join, compatibility.matrix.data());
    if (colon == std::string_view::npos)
        return compatibility;

    std::istringstream header{std::string(text.substr(0, colon))};
    compatibility.labels.assign(std::istream_iterator<Label>(header), {});
    if (compatibility.labels.size() != rows.size())
        throw Error(Text::tr("The label compatibilities name %1 labels, and have %2 rows.")
                        .arg(compatibility.labels.size(), count));
    return compatibility;
}

std::string LabelCompatibility::toText() const
{
    std::string text;
    for (size_t i = 0; i < labels.size(); ++i)
        text += std::to_string(labels[i]) + (i + 1 < labels.size() ? " " : ": ");
    for (size_t i = 0; i < matrix.values().size(); ++i)
        text += (i == 0 ? "" : i % matrix.height() == 0 ? "; " : " ") + formatNumber(matrix[i]);
    return text;
}

Raster<float> LabelCompatibility::getSymmetricMatrix(std::span<const Label> ids) const
{
    std::vector<int> rows(labels.empty() ? matrix.height() : ids.size());
    for (int i = 0; i < std::ssize(rows); ++i)
        rows[i] = labels.empty() ? i : static_cast<int>(std::ranges::find(labels, ids[i]) - labels.begin());
    const int count = static_cast<int>(rows.size());
    Raster<float> symmetric({count, count});
    for (int y = 0; y < count; ++y)
        for (int x = 0; x < count; ++x)
            symmetric.at(x, y) =
                matrix.size().contains(rows[x], rows[y])
                    ? static_cast<float>((matrix.at(rows[x], rows[y]) + matrix.at(rows[y], rows[x])) / 2)
                    : static_cast<float>(x != y);
    return symmetric;
}

}  // namespace segscope
