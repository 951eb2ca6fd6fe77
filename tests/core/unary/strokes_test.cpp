#include "core/image/labels.h"
#include "core/image/strokes.h"
#include "core/synthetic/scenes.h"
#include "core/unary/geodesic.h"
#include "core/unary/stroke_model.h"
#include "tests/support/rasters.h"

#include <QTest>

using namespace segscope;
using namespace segscope::test;

namespace {

/// Noisy discs of radius 25 and one colour, centred on the middle row.
SyntheticScene makeDiscScene(const std::vector<int>& centers)
{
    Random random(1);
    SyntheticScene scene{Image(makeRandomRaster({200, 100}, 3, 60, 80, random)), LabelMap({200, 100}, 1, 0)};
    for (const int center : centers)
        paintStroke(scene.truth, {center + 0.0, 50}, {center + 0.0, 50}, 50, 1);
    for (size_t pixel = 0; pixel < scene.truth.pixelCount(); ++pixel)
        scene.image.pixel(pixel)[0] += 90.F * static_cast<float>(scene.truth[pixel]);
    return scene;
}

LabelMap segmentFromStrokes(const Image& image, const LabelMap& strokes)
{
    const Unary unary = makeUnaryFromStrokes(StrokeFeatures(image), strokes, {});
    LabelMap labels = argmin(*unary.costs);
    renameLabels(labels, unary.ids);
    return labels;
}

}  // namespace

class StrokesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testSeparatesObjectsOfEqualColor()
    {
        const SyntheticScene scene = makeDiscScene({50, 150});
        LabelMap strokes(scene.truth.size(), 1, noLabel);
        paintStroke(strokes, {20, 8}, {180, 8}, 3, 0);
        paintStroke(strokes, {45, 50}, {55, 50}, 3, 4);
        paintStroke(strokes, {145, 50}, {155, 50}, 3, 9);
        LabelMap expected = labelConnectedComponents(scene.truth);
        renameLabels(expected, std::vector<Label>{0, 4, 9});
        QVERIFY(computeAgreement(segmentFromStrokes(scene.image, strokes), expected) > 0.98);
    }

    void testSegmentsObjectInsideBox()
    {
        const SyntheticScene scene = makeDiscScene({100});
        LabelMap strokes(scene.truth.size(), 1, noLabel);
        QVERIFY(!isBoxAnnotation(strokes));
        paintOutsideBox(strokes, {50, 10}, {140, 100}, 0);
        QVERIFY(isBoxAnnotation(strokes));
        QVERIFY(computeAgreement(segmentFromStrokes(scene.image, strokes), scene.truth) > 0.99);
    }

    void testStrokesAreHardConstraintsAndCostsAreFinite()
    {
        Random random(2);
        for (const Size size : {Size{2, 1}, Size{1, 9}, Size{31, 17}, Size{700, 300}}) {
            for (const int channels : {1, 3, 5}) {
                const Image image(makeRandomRaster(size, channels, 0, channels == 1 ? 0 : 255, random));
                LabelMap strokes(size, 1, noLabel);
                for (int dot = 0; dot < 6; ++dot)
                    strokes[dot * size.area() / 6] = dot;
                const Unary unary = makeUnaryFromStrokes(StrokeFeatures(image), strokes, {});
                QVERIFY(std::ranges::all_of(unary.costs->values(), [](float cost) { return std::isfinite(cost); }));
                const LabelMap best = argmin(*unary.costs);
                for (size_t pixel = 0; pixel < size.area(); ++pixel)
                    QVERIFY(strokes[pixel] == noLabel || unary.ids[best[pixel]] == strokes[pixel]);
            }
        }
    }

    void testStrokesOverrideInputAndAddLabels()
    {
        const Unary unary = applyStrokeConstraints(makeUnaryFromLabels(makeLabelMap(4, {0, 0, 5, 5}), {}),
                                                   makeLabelMap(4, {noLabel, 5, 2, noLabel}));
        QCOMPARE(unary.ids, (std::vector<Label>{0, 2, 5}));
        QCOMPARE(argmin(*unary.costs), makeLabelMap(4, {0, 2, 1, 2}));
        QCOMPARE(unary.costs->at(1, 0, 0), forbiddenCost);
    }

    void testDownsamplingRetainsSinglePixelStroke()
    {
        Random random(3);
        for (int trial = 0; trial < 50; ++trial) {
            LabelMap strokes({97, 61}, 1, noLabel);
            strokes[random.drawIndex(97 * 61)] = 3;
            QCOMPARE(findDistinctLabels(reduceStrokes(strokes, {1 + random.drawIndex(97), 1 + random.drawIndex(61)})),
                     std::vector<Label>{3});
        }
    }

    void testGeodesicPathAvoidsCostlyPixels()
    {
        const Size size{9, 9};
        Raster<float> pixelCost(size, 1, 0);
        for (int y = 1; y < 9; ++y)
            pixelCost.at(4, y) = 100;
        Raster<float> distances(size, 1, 1e9F);
        distances.at(0, 8) = 0;
        propagateDistances(distances, EdgeMap(size, 4, 1), pixelCost);
        QCOMPARE(distances.at(3, 8), 3.F);
        QCOMPARE(distances.at(8, 8), 16.F);
    }
};

QTEST_APPLESS_MAIN(StrokesTest)
#include "strokes_test.moc"
