#include "core/image/superpixels.h"

#include "core/image/cv_view.h"
#include "core/image/labels.h"

#include <opencv2/imgproc.hpp>
#include <opencv2/ximgproc/slic.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace segscope {

LabelMap computeSlicSuperpixels(const Raster<float>& features, int count, float compactness)
{
    LabelMap labels(features.size());
    const int side = static_cast<int>(std::lround(std::sqrt(static_cast<double>(features.pixelCount()) / count)));
    // OpenCV places no seed at all in an image narrower than a superpixel.
    const int spacing = std::min({side, features.width(), features.height()});
    if (spacing < 2) {
        std::ranges::iota(labels.values(), 0);
        return labels;
    }

    cv::Mat smoothed;
    cv::GaussianBlur(makeCvView(features), smoothed, {3, 3}, 0);
    const auto slic = cv::ximgproc::createSuperpixelSLIC(smoothed, cv::ximgproc::SLIC, spacing, compactness);
    constexpr int iterations = 4;
    slic->iterate(iterations);
    slic->enforceLabelConnectivity();
    cv::Mat slicLabels;
    slic->getLabels(slicLabels);
    slicLabels.copyTo(makeCvView(labels));
    return labelConnectedComponents(labels);
}

}  // namespace segscope
