#include "core/image/alignment.h"
#include "core/io/write.h"
#include "core/project/loading.h"
#include "core/synthetic/scenes.h"
#include "tests/support/files.h"
#include "tests/support/rasters.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/shell/session/session.h"
#include "ui/workspaces/sample/sample_workspace.h"

#include <QLabel>
#include <QTest>

using namespace segscope;

namespace {

struct SampleWindow : test::WindowDriver {
    explicit SampleWindow(Settings settings, bool withInput = true)
    {
        const SyntheticScene scene = makeShapesScene({72, 54}, 2, 1);
        Project project{.settings = std::move(settings)};
        project.scene.image = {.name = "shapes", .pixels = std::make_shared<Image>(scene.image)};
        project.scene.groundTruths = {{.name = "truth", .labels = std::make_shared<LabelMap>(scene.truth)}};
        if (withInput)
            project.scene.input = {.kind = SceneInput::Kind::Logits,
                                   .scores = std::make_shared<Raster<float>>(
                                       makeSyntheticLogits(scene.truth, 2, {.coarseness = 3, .strength = 2}))};
        showWorkspace("sample");
        openProject(project);
    }

    const SamplePlayer& getPlayer()
    {
        return static_cast<SampleWorkspace*>(getWindow().getCurrentWorkspace())->getPlayer();
    }
    const SampleFrame& getFrame() { return *getPlayer().getFrame(); }
    Canvas& getPane() { return findControl<Canvas>("posterior"); }
};

constexpr Size micrographSize{2048, 2048};
constexpr QPoint cellCenter{1100, 950};

LabelMap makeCellMask(double radius)
{
    LabelMap mask(micrographSize);
    for (int y = 0; y < mask.height(); ++y)
        for (int x = 0; x < mask.width(); ++x)
            mask.at(x, y) = std::hypot(x - cellCenter.x(), y - cellCenter.y()) < radius ? 1 : 0;
    return mask;
}

/// A faint, blurred and noisy cell, all of whose values lie within one step of an 8-bit image.
void writeMicrograph(const std::filesystem::path& path, double radius)
{
    Random random(1);
    QImage image(micrographSize.width, micrographSize.height, QImage::Format_Grayscale16);
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<uint16_t*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const double depth = radius - std::hypot(x - cellCenter.x(), y - cellCenter.y());
            row[x] =
                static_cast<uint16_t>(1050 + 120 * std::clamp(0.5 + depth / 24, 0.0, 1.0) + 10 * random.drawNormal());
        }
    }
    QVERIFY(image.save(QString::fromStdString(path.string())));
}

}  // namespace

class SampleWorkspaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testDefaultRunMatchesEngine()
    {
        SampleWindow window({});
        QVERIFY(!window.getPlayer().isPlaying());
        QVERIFY(window.showsText("Independent"));
        QVERIFY(window.showsText("Area of label 1") && window.showsText("PRI"));

        Engine engine;
        SamplingRun run(engine, window.getDocument().getProject());
        drawSamples(run, {}, [](const SampleMap&) {});
        window.triggerAndWait("Pin");
        window.triggerAndWait("Pin the Consensus");
        const std::vector<Segmentation>& results = window.getDocument().getScene().results;
        QCOMPARE(results.size(), 2);
        QVERIFY(*results[0].labels ==
                run.getSpace().convertToImageLabels(*run.getSummary().getLatestSamples()[0].labels));
        QVERIFY(*results[1].labels == run.getSpace().convertToImageLabels(run.getSummary().computeConsensus()));
    }

    void testTwoStageRunStopsWhereEngineDoes()
    {
        SampleWindow window({}, false);
        QVERIFY(window.showsText("Converged"));
        Engine engine;
        SamplingRun run(engine, window.getDocument().getProject());
        drawSamples(run, {}, {});
        QCOMPARE(window.getFrame().drawCount, run.getChains().drawCount());
        // The window's labels are matched to its warm-up samples, so they may be permuted.
        const LabelMap expected = toLabelMap(*run.getSummary().getLatestSamples()[0].labels);
        QVERIFY(alignLabels(toLabelMap(*window.getFrame().current.labels), expected) == expected);
    }

    void testPlaysPausesAndSteps()
    {
        SampleWindow window({});
        const int64_t defaultEndDraw = window.getFrame().drawCount;
        window.triggerAndWait("Step");
        QCOMPARE(window.getFrame().drawCount, defaultEndDraw + 1);
        window.findAction("Play").trigger();
        QTRY_VERIFY(window.getFrame().drawCount > defaultEndDraw + 20);
        window.triggerAndWait("Pause");

        const SampleMap before = *window.getFrame().current.labels;
        window.triggerAndWait("Restart");
        QCOMPARE(window.getFrame().drawCount, defaultEndDraw);
        QVERIFY(*window.getFrame().current.labels != before);
    }

    void testSliderRestartsRunAndUndoRestoresIt()
    {
        SampleWindow window({{"unary-noise", 0.0}});
        const SampleMap first = *window.getFrame().current.labels;
        window.dragSlider("length-weight", {0.5, 0.3, 0.1});
        window.waitUntilIdle();
        QVERIFY(window.getFrame().isFinished);
        QVERIFY(*window.getFrame().current.labels != first);
        window.getDocument().getUndoStack().undo();
        window.waitUntilIdle();
        QVERIFY(*window.getFrame().current.labels == first);
    }

    void testViewsRenderDistinctImages()
    {
        SampleWindow window({{"stages", 1.0}, {"regions", 3.0}}, false);
        window.clickPixel(window.getPane(), {30, 30});
        window.waitUntilIdle();
        QVERIFY(window.showsText("Marked region"));
        std::vector<QImage> seen;
        for (const char* view :
             {"Outlines", "Boundaries", "Contours", "Probability", "Entropy", "Consensus", "Level Set φ"}) {
            window.triggerAndWait(view);
            const QImage image =
                renderThumbnail(window.getDocument().getScene().image.pixels, window.getPane().getLayers(), {200, 200});
            QVERIFY2(!std::ranges::contains(seen, image), view);
            seen.push_back(image);
        }
        window.triggerAndWait("Same region");
        QCOMPARE(window.getFrame().posterior.values->at(30, 30), 1);

        window.triggerAndWait("Step");
        QVERIFY(window.showsText("Forward-backward ratio"));
        QVERIFY(window.showsText(window.getFrame().proposal->accepted ? "Accepted" : "Rejected"));
    }

    void testPinsGallerySelectionAndExportsSamples()
    {
        SampleWindow window({});
        window.clickButton("Sample 1 of alternative A");
        window.triggerAndWait("Next Sample");
        window.triggerAndWait("Pin");
        const Segmentation pinned = window.getDocument().getScene().results.at(0);
        QVERIFY(*pinned.labels != *window.getFrame().currentLabels);

        const test::TemporaryDirectory directory;
        window.triggerWithPath("Export", directory.getPath());
        std::vector<Text> warnings;
        const std::vector saved = loadSegmentations({directory / "shapes-samples/samples.npy"}, {}, warnings);
        QCOMPARE(saved.size(), window.getFrame().retainedSamples.size());
        QVERIFY(
            std::ranges::any_of(saved, [&](const Segmentation& sample) { return *sample.labels == *pinned.labels; }));
    }

    void testShowsMeanFieldBesideDenseCrf()
    {
        SampleWindow window({{"sampler", "dense-crf"}, {"w-appearance", 1.0}, {"w-smoothness", 1.0}});
        window.triggerAndWait("Probability");
        QCOMPARE(window.findControl<Canvas>("companion").accessibleName(), "Mean field");
        const Raster<float>& sampled = *window.getFrame().posterior.values;
        const Raster<float>& approximated = *window.getFrame().meanField.values;
        double difference = 0;
        for (size_t pixel = 0; pixel < sampled.pixelCount(); ++pixel)
            difference += std::abs(sampled[pixel] - approximated[pixel]) / static_cast<double>(sampled.pixelCount());
        QVERIFY(difference > 0 && difference < 0.03);
    }

    void testMicroscopyWorkflow()
    {
        constexpr double radius = 400;
        const test::TemporaryDirectory directory;
        writeMicrograph(directory / "cell.tif", radius);
        Paths masks;
        for (const int offset : {-12, 0, 9}) {
            masks.push_back(directory / ("cell_mask" + std::to_string(masks.size()) + ".png"));
            writeLabels(masks.back(), makeCellMask(radius + offset));
        }

        SampleWindow window({});
        const auto open = [&](const Paths& paths) {
            window.getDocument().getUndoStack().setClean();
            window.getWindow().getSession().openPaths(paths);
            test::WindowDriver::waitUntilIdle();
        };
        window.showWorkspace("segment");
        window.triggerAndWait("Close Project");
        open({directory / "cell.tif"});
        QTRY_VERIFY_WITH_TIMEOUT(window.getDocument().getScene().image.pixels, 20'000);
        QCOMPARE(window.getDocument().getScene().image.pixels->scale.bitsPerSample, 16);
        window.getDocument().setSettings("Keep the test short", {{"sample-megapixels", 0.1}});
        window.getWindow().showWorkspace("sample");
        QTRY_VERIFY_WITH_TIMEOUT(window.getPlayer().getFrame(), 60'000);
        window.findAction("Brush").trigger();
        window.getWindow().getContext().brush.setLabel(0);
        window.dragOver(window.getPane(), {{300, 300}, {1700, 250}, {1750, 1700}, {300, 1700}});
        window.getWindow().getContext().brush.setLabel(1);
        window.dragOver(window.getPane(), {{900, 900}, {1300, 1000}});
        test::WindowDriver::waitUntilIdle();

        QVERIFY(window.showsText("Independent"));
        window.triggerAndWait("Contours");
        QCOMPARE(window.getPane().accessibleName(), "Contours of label 1");
        QVERIFY(window.showsText("Area of label 1"));
        const CredibleInterval area = window.getFrame().labelAreas[1];
        const double trueArea = std::numbers::pi * radius * radius;
        QVERIFY(area.low < trueArea && trueArea < area.high && std::abs(area.median / trueArea - 1) < 0.05);

        open(masks);
        window.clickButton("Import");
        test::WindowDriver::waitUntilIdle();
        QCOMPARE(window.getDocument().getScene().groundTruths.size(), 3);
        QVERIFY(window.showsText("IoU"));

        window.triggerWithPath("Export", directory.getPath());
        const QImage exported(QString::fromStdString((directory / "cell-samples/consensus.png").string()));
        QCOMPARE(exported.size(), QSize(2048, 2048));
        QVERIFY(exported.pixel(cellCenter) != exported.pixel(5, 5) && qGray(exported.pixel(cellCenter)) > 50);

        const LabelMap strokes = *window.getDocument().getScene().strokes;
        const SampleMap lastSample = *window.getFrame().current.labels;
        window.triggerWithPath("Save", directory / "cell.segscope");
        window.triggerAndWait("Close Project");
        open({directory / "cell.segscope"});
        window.showWorkspace("sample");
        QVERIFY(*window.getDocument().getScene().strokes == strokes);
        QCOMPARE(window.getDocument().getScene().groundTruths.size(), 3);
        QVERIFY(*window.getFrame().current.labels == lastSample);
    }

    void testShowsAndClearsSamplerError()
    {
        SampleWindow window({{"sampler", "dense-crf"}}, false);
        QVERIFY(window.showsText("requires an input or strokes"));
        QVERIFY(!window.findAction("Pin").isEnabled());
        window.getDocument().setSettings("Change", {{"sampler", "gibbs"}});
        window.waitUntilIdle();
        QVERIFY(!window.showsText("requires an input or strokes"));
        QVERIFY(window.findAction("Pin").isEnabled());
    }
};

QTEST_MAIN(SampleWorkspaceTest)
#include "workspace_test.moc"
