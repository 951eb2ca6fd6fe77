#include "tests/support/rasters.h"

#include <algorithm>

namespace segscope::test {

LabelMap makeLabelMap(int width, const std::vector<Label>& values)
{
    LabelMap labels({width, static_cast<int>(values.size()) / width});
    std::ranges::copy(values, labels.data());
    return labels;
}

LabelMap makeRandomLabels(Size size, int labelCount, Random& random)
{
    LabelMap labels(size);
    std::ranges::generate(labels.values(), [&] { return random.drawIndex(labelCount); });
    return labels;
}

Raster<float> makeRandomRaster(Size size, int channels, float low, float high, Random& random)
{
    Raster<float> raster(size, channels);
    std::ranges::generate(raster.values(), [&] { return static_cast<float>(random.drawUniform(low, high)); });
    return raster;
}

double computeAgreement(const LabelMap& first, const LabelMap& second)
{
    if (first.size() != second.size())
        return 0;
    double equal = 0;
    for (size_t i = 0; i < first.pixelCount(); ++i)
        equal += first[i] == second[i] ? 1 : 0;
    return equal / static_cast<double>(first.pixelCount());
}

}  // namespace segscope::test
