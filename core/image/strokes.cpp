#include "core/image/strokes.h"

#include "core/image/resample.h"

#include "core/image/cv_view.h"

#include <opencv2/imgproc.hpp>

namespace segscope {

void paintStroke(LabelMap& strokes, Point from, Point to, double diameter, Label label)
{
    const auto toPixel = [](Point point) { return cv::Point(cvFloor(point.x), cvFloor(point.y)); };
    cv::line(makeCvView(strokes), toPixel(from), toPixel(to), label, std::max(1, cvRound(diameter)));
}

void paintOutsideBox(LabelMap& strokes, Point corner, Point opposite, Label label)
{
    const cv::Rect2d box(cv::Point2d(corner.x, corner.y), cv::Point2d(opposite.x, opposite.y));
    for (int y = 0; y < strokes.height(); ++y)
        for (int x = 0; x < strokes.width(); ++x)
            if (strokes.at(x, y) == noLabel && !box.contains({x + 0.5, y + 0.5}))
                strokes.at(x, y) = label;
}

bool isBoxAnnotation(const LabelMap& strokes)
{
    const auto isMarked = [&](int x, int y, int stepX, int stepY) {
        for (; strokes.size().contains(x, y); x += stepX, y += stepY)
            if (strokes.at(x, y) == noLabel)
                return false;
        return true;
    };
    return (isMarked(0, 0, 1, 0) || isMarked(0, 0, 0, 1) || isMarked(0, strokes.height() - 1, 1, 0) ||
            isMarked(strokes.width() - 1, 0, 0, 1)) &&
           std::ranges::find(strokes.values(), noLabel) != strokes.values().end();
}

LabelMap reduceStrokes(const LabelMap& strokes, Size size)
{
    LabelMap reduced = resizeNearest(strokes, size);
    parallelFor(size.height, [&](int y) {
        const auto getFirstSourceRow = [&](int64_t row) {
            return static_cast<int>(row * strokes.height() / size.height);
        };
        for (int sourceY = getFirstSourceRow(y); sourceY < getFirstSourceRow(y + 1); ++sourceY) {
            const Label* source = strokes.row(sourceY);
            for (int64_t x = 0; x < strokes.width(); ++x) {
                if (source[x] == noLabel)
                    continue;
                Label& target = reduced.row(y)[x * size.width / strokes.width()];
                target = target == noLabel ? source[x] : target;
            }
        }
    });
    return reduced;
}

}  // namespace segscope
