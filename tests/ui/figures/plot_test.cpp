#include "core/base/random.h"
#include "core/reports/colors.h"
#include "ui/figures/painting.h"
#include "ui/figures/palette.h"
#include "ui/figures/plot_layout.h"
#include "ui/figures/plot_painter.h"
#include "ui/figures/rendering.h"
#include "ui/widgets/plot.h"

#include <QSignalSpy>
#include <QTest>
#include <QXmlStreamReader>

#include <ranges>

using namespace segscope;

namespace {

QFont makeTestFont()
{
    QFont font;
    font.setPixelSize(14);
    return font;
}

QStringList selectLabels(const TickOptions& options, const QLocale& locale = QLocale::c())
{
    QStringList labels;
    for (const Tick& tick : selectTicks(options, QFontMetricsF(makeTestFont()), locale))
        labels << tick.label;
    return labels;
}

/// Returns a plot with values of any magnitude and offset, and with long names.
PlotFigure makeRandomPlot(Random& random)
{
    const auto makeText = [&] { return Text::fromVerbatim(std::string(random.drawIndex(40), 'W')); };
    PlotFigure plot{.x = PlotAxis{makeText()}, .y = PlotAxis{makeText()}, .isSquare = random.drawIndex(4) == 0};
    const Point scale{std::pow(10, random.drawUniform(-9, 9)), std::pow(10, random.drawUniform(-9, 9))};
    const double offset = random.drawIndex(2) * random.drawUniform(-1000, 1000);
    for (int seriesCount = random.drawIndex(6); seriesCount > 0; --seriesCount) {
        PlotSeries series{.name = makeText(), .style = static_cast<PlotSeries::Style>(random.drawIndex(6))};
        for (int index = 0, pointCount = random.drawIndex(20); index < pointCount; ++index)
            series.points.push_back({scale.x * index, scale.y * (offset + random.drawNormal())});
        series.points.push_back({NAN, INFINITY});
        plot.series.push_back(series);
    }
    return plot;
}

/// Returns the plot painted in `area`, on a transparent image with a margin around it.
QImage paintWithMargin(const PlotFigure& plot, const QRect& area)
{
    QImage image(area.right() + 40, area.bottom() + 40, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(makeTestFont());
    paintPlot(painter, area, plot, makePrintPalette());
    return image;
}

QRect findPaintedBounds(const QImage& image)
{
    QRect bounds;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (image.pixel(x, y) != 0)
                bounds |= QRect(x, y, 1, 1);
    return bounds;
}

}  // namespace

class PlotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testSelectsRoundTicks()
    {
        QCOMPARE(selectLabels({{0, 1}, 200, Qt::Vertical}), QString("0.0 0.2 0.4 0.6 0.8 1.0").split(' '));
        QCOMPARE(selectLabels({{-0.6, 0.7}, 120, Qt::Vertical}, QLocale::German), QString("−0,5 0,0 0,5").split(' '));
        QCOMPARE(selectLabels({{0, 2}, 900, Qt::Horizontal, true}), QString("0 1 2").split(' '));
        QCOMPARE(selectLabels({{0, 2e9}, 80, Qt::Vertical}), QString("0 1e+09 2e+09").split(' '));
    }

    void testRandomPlotsFitTheirArea()
    {
        Random random(13);
        for (int trial = 0; trial < 150; ++trial) {
            const PlotFigure plot = makeRandomPlot(random);
            const QRect area(40, 40, 240 + random.drawIndex(300), 150 + random.drawIndex(200));
            QCOMPARE(findPaintedBounds(paintWithMargin(plot, area)) | area, area);

            const PlotLayout layout(plot, area, makeTestFont());
            for (const PlotLayout::LegendEntry& entry : layout.legend)
                QVERIFY(entry.textArea.bottom() < layout.dataArea.top());
            for (const PlotSeries& series : plot.series)
                for (const Point point : getOutline(series))
                    QVERIFY(layout.dataArea.adjusted(-0.01, -0.01, 0.01, 0.01).contains(layout.mapToPixel(point)));
            const QFontMetricsF metrics(layout.font);
            for (const auto& [left, right] : layout.xTicks | std::views::pairwise) {
                const double distance =
                    layout.mapToPixel({right.value, 0}).x() - layout.mapToPixel({left.value, 0}).x();
                QVERIFY(left.label != right.label);
                QVERIFY(2 * distance > metrics.horizontalAdvance(left.label + right.label));
            }
        }
    }

    void testPaintsPointsAtTheirValues()
    {
        const PlotFigure plot{PlotAxis{.range = Range{0, 4}},
                              PlotAxis{.range = Range{10, 20}},
                              {{.points = {{1, 18}}, .style = PlotSeries::Style::Points}}};
        const QRect area(0, 0, 300, 200);
        const QRectF dataArea = PlotLayout(plot, area, makeTestFont()).dataArea;
        const QPointF expected = dataArea.topLeft() + QPointF(0.25 * dataArea.width(), 0.2 * dataArea.height());
        QCOMPARE(paintWithMargin(plot, area).pixelColor(expected.toPoint()), QColor(getSeriesColor(0)));
    }

    void testClipsPolylines()
    {
        const std::vector<QPolygonF> parts = clipPolyline(
            QPolygonF({QPointF(2, 2), QPointF(2, 18), QPointF(6, 18), QPointF(6, 2), QPointF(14, 2)}), {0, 0, 10, 10});
        QCOMPARE(parts.size(), 2U);
        QCOMPARE(parts[0], QPolygonF({QPointF(2, 2), QPointF(2, 10)}));
        QCOMPARE(parts[1], QPolygonF({QPointF(6, 10), QPointF(6, 2), QPointF(10, 2)}));
    }

    void testKeepsNamesAsTextInSvg()
    {
        const PlotFigure plot{PlotAxis(), PlotAxis(), {{Text::fromVerbatim("<b>R&D\x01</b>"), {{0, 0}, {1, 1}}}}};
        QXmlStreamReader reader(QByteArray::fromStdString(renderPlotSvg(plot, "a < b & c")));
        QStringList texts;
        while (!reader.atEnd())
            if (reader.readNext() == QXmlStreamReader::Characters)
                texts << reader.text().toString();
        QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
        QVERIFY(texts.contains("<b>R&D </b>"));
        QVERIFY(texts.contains("a < b & c"));
    }

    void testReportsClicksInAxisUnits()
    {
        Plot widget("Plot");
        widget.resize(400, 300);
        widget.setFigure({PlotAxis(), PlotAxis(), {{.points = {{10, -5}, {30, 5}}}}});
        const QSignalSpy drags(&widget, &Plot::dragged);
        const QPointF pixel = PlotLayout(widget.getFigure(), widget.rect(), widget.font()).mapToPixel({25, -2});
        QTest::mouseClick(&widget, Qt::LeftButton, {}, pixel.toPoint());
        QCOMPARE(drags.size(), 1);
        QVERIFY(QLineF(drags[0][0].toPointF(), {25, -2}).length() < 0.1);
    }
};

QTEST_MAIN(PlotTest)
#include "plot_test.moc"
