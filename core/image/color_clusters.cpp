#include "core/image/color_clusters.h"

#include "core/image/cv_view.h"
#include "core/image/resample.h"

namespace segscope {

LabelMap clusterColors(const Raster<float>& features, int clusterCount)
{
    const auto toRows = [](const Raster<float>& pixels) {
        return makeCvView(pixels).reshape(1, static_cast<int>(pixels.pixelCount()));
    };
    const Raster<float> sample = resizeNearest(features, limitSize(features.size(), 8192));
    cv::Mat centers = toRows(sample).clone();
    if (centers.rows > clusterCount) {
        cv::theRNG() = cv::RNG();
        cv::Mat assignment;
        cv::kmeans(toRows(sample), clusterCount, assignment, {cv::TermCriteria::COUNT, 15, 0}, 1, cv::KMEANS_PP_CENTERS,
                   centers);
    }
    LabelMap labels(features.size());
    cv::Mat distances;
    cv::batchDistance(toRows(features), centers, distances, CV_32F,
                      makeCvView(labels).reshape(1, static_cast<int>(labels.pixelCount())), cv::NORM_L2SQR, 1);
    return labels;
}

}  // namespace segscope
