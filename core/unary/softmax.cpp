#include "core/unary/softmax.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <numeric>

namespace segscope {

void computeSoftmax(const float* logits, int labelCount, float minLogit, std::span<float> probabilities)
{
    float* const end = probabilities.data() + probabilities.size();
    for (float* pixel = probabilities.data(); pixel != end; pixel += labelCount, logits += labelCount) {
        const float maxLogit = *std::max_element(logits, logits + labelCount);
        std::transform(logits, logits + labelCount, pixel,
                       [=](float logit) { return std::max(minLogit, logit - maxLogit); });
    }
    const cv::Mat1f values(1, static_cast<int>(probabilities.size()), probabilities.data());
    cv::exp(values, values);
    for (float* pixel = probabilities.data(); pixel != end; pixel += labelCount) {
        const float scale = 1 / std::reduce(pixel, pixel + labelCount);
        std::transform(pixel, pixel + labelCount, pixel, [=](float weight) { return weight * scale; });
    }
}

}  // namespace segscope
