#pragma once

#include "core/image/neighbors.h"

#include <opencv2/core.hpp>
// Must be included after core.hpp.
#include <opencv2/imgproc/detail/gcgraph.hpp>

namespace segscope::test {

/// One α-expansion in Kolmogorov and Zabih's construction, on OpenCV's maximum flow. The sink side takes the label.
inline void runReferenceExpansion(const GridModel& model, Label label, LabelMap& labels)
{
    const auto count = static_cast<int>(labels.pixelCount());
    cv::detail::GCGraph<double> graph(count, Neighbors::count * count);
    for (int pixel = 0; pixel < count; ++pixel)
        graph.addTermWeights(graph.addVtx(), model.costs.pixel(pixel)[label], model.costs.pixel(pixel)[labels[pixel]]);
    for (int pixel = 0; pixel < count; ++pixel) {
        const Neighbors neighbors = getNeighbors(model.weights, pixel % labels.width(), pixel / labels.width());
        for (int direction = 0; direction < Neighbors::count / 2; ++direction) {
            const auto other = static_cast<int>(neighbors.pixels[direction]);
            const double weight = model.smoothness * neighbors.weights[direction];
            const double neither = labels[pixel] != labels[other] ? weight : 0;
            const double onlyOther = labels[pixel] != label ? weight : 0;
            const double onlyPixel = labels[other] != label ? weight : 0;
            const double link = (onlyOther + onlyPixel - neither) / 2;
            graph.addTermWeights(pixel, 0, onlyOther - link);
            graph.addTermWeights(other, 0, onlyPixel - link);
            if (other != pixel)
                graph.addEdges(pixel, other, link, link);
        }
    }
    graph.maxFlow();
    for (int pixel = 0; pixel < count; ++pixel)
        labels[pixel] = graph.inSourceSegment(pixel) ? labels[pixel] : label;
}

}  // namespace segscope::test
