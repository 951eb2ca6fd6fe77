#include "ui/workspaces/sample/outline_layers.h"

#include "ui/figures/raster/blend.h"

#include <QPainter>

#include <cmath>

namespace segscope {
namespace {

/// Draws in device pixels, so that line widths are independent of the zoom.
class FrameLayer : public Layer {
public:
    using Draw = std::function<void(QImage&, const View&)>;
    explicit FrameLayer(Draw draw) : draw_(std::move(draw)) {}
    void draw(QImage& frame, const View& view, const DisplayImage&, const OverlayStyle&) const override
    {
        draw_(frame, view);
    }

private:
    Draw draw_;
};

void drawOutline(QImage& frame, const View& view, const OutlinedSample& sample, uint32_t weight, double shift)
{
    const SampleMap& labels = *sample.labels;
    const double scale = frame.width() / (view.visibleRect.width() * labels.width());
    const double left = view.mapToColumn(0, labels.width()) + shift;
    const int thickness = std::max(1, static_cast<int>(view.pixelRatio));
    const auto getRow = [&](int y) {
        return labels.row(
            std::clamp(static_cast<int>(view.mapToRow(y + 0.5, labels.height()) + shift), 0, labels.height() - 1));
    };
    for (int y = 0; y < frame.height(); ++y) {
        QRgb* target = getScanLine(frame, y);
        int painted = 0;
        const auto paintSpan = [&](size_t firstColumn, size_t endColumn) {
            const auto begin = static_cast<int>((static_cast<double>(firstColumn) - left) * scale);
            const int end =
                std::max(static_cast<int>((static_cast<double>(endColumn) - left) * scale), begin + thickness);
            for (painted = std::max(painted, begin); painted < std::min(end, frame.width()); ++painted)
                target[painted] = blendColors(target[painted], sample.color, weight);
        };
        const uint8_t* row = getRow(y);
        forEachDifference(row, row + 1, labels.width() - 1, [&](size_t x) { paintSpan(x + 1, x + 1); });
        painted = 0;
        if (const uint8_t* below = getRow(y + thickness); below != row)
            forEachDifference(row, below, labels.width(), [&](size_t x) { paintSpan(x, x + 1); });
    }
}

/// Samples a raster bilinearly at the frame's pixels, one row at a time.
class RowInterpolator {
public:
    RowInterpolator(const Raster<float>& values, const View& view)
        : values_(values), view_(view), row_(view.frame.width())
    {
        for (int x = 0; x < view.frame.width(); ++x)
            columns_.push_back(makeInterpolant(view.mapToColumn(x + 0.5, values.width()), values.width()));
    }

    std::span<const float> operator()(int y)
    {
        const Interpolant rows = makeInterpolant(view_.mapToRow(y + 0.5, values_.height()), values_.height());
        const float* upper = values_.row(rows.first);
        const float* lower = values_.row(rows.second);
        for (size_t x = 0; x < row_.size(); ++x)
            row_[x] = rows.blendValues(columns_[x].interpolate(upper), columns_[x].interpolate(lower));
        return row_;
    }

private:
    struct Interpolant {
        int first;
        int second;
        float fraction;

        float blendValues(float from, float to) const { return from + fraction * (to - from); }
        float interpolate(const float* values) const { return blendValues(values[first], values[second]); }
    };

    static Interpolant makeInterpolant(double position, int length)
    {
        const double clamped = std::clamp(position - 0.5, 0.0, length - 1.0);
        const auto first = static_cast<int>(clamped);
        return {first, std::min(first + 1, length - 1), static_cast<float>(clamped - first)};
    }

    const Raster<float>& values_;
    const View& view_;
    std::vector<Interpolant> columns_;
    std::vector<float> row_;
};

void drawContours(QImage& frame, const View& view, const Raster<float>& values, std::span<const ContourLevel> levels)
{
    RowInterpolator rows(values, view);
    Raster<uint8_t> bands({frame.width(), frame.height()}, 1, 0);
    for (int y = 0; y < frame.height(); ++y) {
        const std::span row = rows(y);
        uint8_t* band = bands.row(y);
        for (const ContourLevel level : levels)
            for (size_t x = 0; x < row.size(); ++x)
                band[x] += row[x] >= level.value;
    }
    const int lineWidth = std::max(1, static_cast<int>(view.pixelRatio));
    const size_t middle = levels.size() / 2;
    for (int y = 0; y < frame.height(); ++y) {
        QRgb* target = getScanLine(frame, y);
        const uint8_t* row = bands.row(y);
        const uint8_t* above = bands.row(std::max(y - lineWidth, 0));
        const uint8_t* below = bands.row(std::min(y + lineWidth, frame.height() - 1));
        for (int x = 0; x < frame.width(); ++x) {
            const uint8_t centerBand = row[x];
            const auto [lowest, highest] = std::minmax({centerBand, above[x], below[x], row[std::max(x - lineWidth, 0)],
                                                        row[std::min(x + lineWidth, frame.width() - 1)]});
            // Where isolines coincide, draw the middle level.
            if (lowest != highest)
                target[x] = levels[std::clamp<size_t>(middle, lowest, highest - 1)].color;
            else if (centerBand > 0 && centerBand < levels.size())
                target[x] = blendColors(target[x], levels[centerBand <= middle ? 0 : levels.size() - 1].color,
                                        opaqueWeight / 3);
        }
    }
}

void drawPoints(QPainter& painter, const Proposal& proposal, double imagePixels)
{
    const double unit = 1 / painter.transform().m11();
    for (const Proposal::Point& point : proposal.points) {
        const QPointF center = QPointF(point.x + 0.5, point.y + 0.5) * imagePixels;
        const double radius = unit * (2 + 12 * std::sqrt(point.selectionProbability));
        painter.setPen(QPen(Qt::white, 1.5 * unit));
        painter.setBrush(point.selected ? QColor(point.value > 0 ? raisedColor : loweredColor) : QColor(0, 0, 0, 90));
        painter.drawEllipse(center, radius, radius);
    }
}

}  // namespace

std::shared_ptr<const Layer> makeVeilLayer(double darkness)
{
    return std::make_shared<FrameLayer>([darkness](QImage& frame, const View&) {
        QPainter(&frame).fillRect(frame.rect(), QColor(6, 8, 16, static_cast<int>(255 * darkness)));
    });
}

std::shared_ptr<const Layer> makeOutlinesLayer(std::vector<OutlinedSample> samples, double opacity)
{
    return std::make_shared<FrameLayer>([samples = std::move(samples), opacity](QImage& frame, const View& view) {
        // Subpixel offsets keep coincident boundaries from occluding each other.
        for (size_t index = 0; index < samples.size(); ++index)
            drawOutline(frame, view, samples[index], static_cast<uint32_t>(opacity * opaqueWeight),
                        std::remainder(0.382 * static_cast<double>(index), 1));
    });
}

std::shared_ptr<const Layer> makeContourLayer(std::shared_ptr<const Raster<float>> values,
                                              std::vector<ContourLevel> levels)
{
    return std::make_shared<FrameLayer>(
        [values = std::move(values), levels = std::move(levels)](QImage& frame, const View& view) {
            drawContours(frame, view, *values, levels);
        });
}

std::shared_ptr<const Layer> makeSignedLayer(std::shared_ptr<const Raster<float>> values, float maxMagnitude)
{
    return std::make_shared<FrameLayer>([values = std::move(values), maxMagnitude](QImage& frame, const View& view) {
        RowInterpolator rows(*values, view);
        for (int y = 0; y < frame.height(); ++y) {
            QRgb* target = getScanLine(frame, y);
            for (const float value : rows(y)) {
                const float fraction = std::abs(value) < maxMagnitude ? std::abs(value) / maxMagnitude : 1;
                *target = blendColors(*target, value > 0 ? raisedColor : loweredColor,
                                      static_cast<uint32_t>(0.8F * fraction * opaqueWeight));
                ++target;
            }
        }
    });
}

Layers makeProposalLayers(const std::shared_ptr<const Proposal>& proposal, Size imageSize)
{
    const auto [lowest, highest] = std::ranges::minmax(proposal->perturbation.values());
    const double imagePixels = static_cast<double>(imageSize.width) / proposal->before.width();
    auto changedPixels = std::make_shared<LabelMap>(proposal->before.size());
    std::ranges::transform(proposal->before.values(), proposal->proposed.values(), changedPixels->data(),
                           [](uint8_t before, uint8_t after) { return before == after ? noLabel : 0; });
    return {
        makeVeilLayer(0.5),
        makeSignedLayer({proposal, &proposal->perturbation}, 1.2F * std::max({-lowest, highest, 1e-9F})),
        makeLabelLayer(changedPixels,
                       {.colors = [](Label) { return proposedColor; }, .mode = LabelMode::Fill, .opacity = 1}),
        makeOutlinesLayer({{{proposal, &proposal->before}, qRgb(255, 255, 255)}}, 0.9),
        makeDrawingLayer([proposal, imagePixels](QPainter& painter) { drawPoints(painter, *proposal, imagePixels); })};
}

std::shared_ptr<const Layer> makeMarkerLayer(QPoint pixel)
{
    return makeDrawingLayer([center = pixel + QPointF(0.5, 0.5)](QPainter& painter) {
        const double unit = 1 / painter.transform().m11();
        for (const QPen& pen : {QPen(Qt::black, 4 * unit), QPen(Qt::white, 2 * unit)}) {
            painter.setPen(pen);
            painter.drawEllipse(center, 5 * unit, 5 * unit);
        }
    });
}

}  // namespace segscope
