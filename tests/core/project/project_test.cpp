#include "core/base/parallel.h"
#include "core/crf/compatibility.h"
#include "core/io/csv.h"
#include "core/io/internal/formats.h"
#include "core/io/write.h"
#include "core/io/zip_archive.h"
#include "core/project/importing.h"
#include "core/project/loading.h"
#include "core/project/project_file.h"
#include "core/project/settings_file.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/rasters.h"

#include <QLocale>
#include <QTest>
#include <QtEndian>

#include <clocale>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

using namespace segscope;
using namespace segscope::test;
namespace fs = std::filesystem;

namespace {

constexpr Size size{6, 4};

Project selectScene(const Project& project, int sceneIndex = 0)
{
    std::vector<Text> warnings;
    return withScene(project, sceneIndex, warnings);
}

LabelMap makeMarkedMap(Label label)
{
    LabelMap labels(size, 1, 0);
    labels.at(2, 1) = label;
    return labels;
}

void writeScene(const fs::path& directory, const std::string& name)
{
    for (const char* subdirectory : {"images", "logits", "masks"})
        fs::create_directories(directory / subdirectory);
    writeBytePng(directory / "images" / (name + ".png"), Raster<uint8_t>(size, 3, 77));
    writeArray(directory / "logits" / (name + ".npy"), Raster<float>(size, 3, -1.5F));
    writeLabels(directory / "masks" / (name + "_mask.png"), makeMarkedMap(2));
}

/// Returns a project of two images, with every kind of edit on the first.
Project makeEditedProject(const fs::path& directory)
{
    writeScene(directory, "a");
    writeScene(directory, "b");
    Project project = selectScene(withScenes({}, assembleScenes(inferImports(Paths{directory})).scenes));
    project.setConfiguration(decodeConfiguration(
        {{"theta-alpha", 61.5}, {"compatibility", std::string("0 1;1 0")}, {"seed", 7.0}, {"live", true}}));
    project.classes[2] = {"=1+1 <b>猫", 0x123456};
    Scene& scene = project.scene;
    scene.strokes = std::make_shared<LabelMap>(makeMarkedMap(noLabel));
    scene.groundTruths.push_back(scene.groundTruths.at(0));
    scene.groundTruths[1].labels = std::make_shared<LabelMap>(makeMarkedMap(300));
    scene.groundTruths[1].enabled = false;
    scene.results.push_back(
        {.name = "A", .labels = std::make_shared<LabelMap>(makeMarkedMap(1)), .settings = {{"iterations", 3.0}}});
    return project;
}

bool containsAllEdits(const Project& project)
{
    const Scene& scene = project.scene;
    return getSceneCount(project) == 2 && project.settings.size() == 3 &&
           project.settings.at("theta-alpha") == SettingValue(61.5) &&
           project.models.compatibility->toText() == "0 1; 1 0" &&
           project.classes.at(2) == ClassStyle{"=1+1 <b>猫", 0x123456} && scene.image.pixels->at(0, 0) == 77 &&
           scene.input.kind == SceneInput::Kind::Logits && scene.input.scores->at(0, 0) == -1.5F &&
           *scene.strokes == makeMarkedMap(noLabel) && *scene.groundTruths.at(0).labels == makeMarkedMap(2) &&
           *scene.groundTruths.at(1).labels == makeMarkedMap(300) && !scene.groundTruths[1].enabled &&
           scene.results.at(0).name == "A" && *scene.results[0].labels == makeMarkedMap(1) &&
           scene.results[0].settings.size() == 1 &&
           *selectScene(project, 1).scene.groundTruths.at(0).labels == makeMarkedMap(2);
}

#ifdef Q_OS_LINUX
/// Returns the wait status of a child process that runs `action`: 0 if it throws an Error that contains `expected`.
int runInChildProcess(const std::function<void()>& action, const QString& expected)
{
    const pid_t child = fork();
    if (child == 0)
        _exit(captureErrorMessage(action).contains(expected) ? 0 : 1);
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

void setResourceLimit(int resource, rlim_t value)
{
    const rlimit limits{value, value};
    setrlimit(resource, &limits);
}
#endif

}  // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // A forked child has no worker threads.
    void initTestCase() { setThreadLimit(1); }

    void testOpensProjectAfterDirectoryMove()
    {
        const TemporaryDirectory directory;
        writeProject(directory / "old/work.segscope", makeEditedProject(directory / "old"));
        fs::rename(directory / "old", directory / "new place");
        QVERIFY(containsAllEdits(selectScene(readProject(directory / "new place/work.segscope"))));
    }

    void testEmbeddedProjectIsSelfContained()
    {
        const TemporaryDirectory directory;
        writeProject(directory / "first.segscope", makeEditedProject(directory / "data"), Inputs::Embedded);
        fs::remove_all(directory / "data");
        writeProject(directory / "second.segscope", selectScene(readProject(directory / "first.segscope")));
        QVERIFY(containsAllEdits(selectScene(readProject(directory / "second.segscope"))));
        QVERIFY(readBytes(directory / "second.segscope").contains("a_mask.png"));
    }

    void testKeepsAModelThatCannotBeRead()
    {
        const TemporaryDirectory directory;
        const Settings stored{{"features", std::string("features 1 2 2 0")}, {"ranked-metrics", std::string("pri,vi")}};
        writeProject(directory / "work.segscope", {.settings = stored});
        const Project project = readProject(directory / "work.segscope");
        QVERIFY(!project.models.features && project.view.rankedMetricKeys->size() == 2);
        QCOMPARE(findUnreadableModels(project.settings).size(), 1U);
        QVERIFY(encodeConfiguration(project.getConfiguration()) == stored);
    }

    void testOpensEveryFormatVersion()
    {
        Project project = selectScene(readProject(getSourcePath("tests/core/project/samples/version-1.segscope")));
        QVERIFY(project.settings.at("unary-noise") == SettingValue(0.0));
        project.settings.erase("unary-noise");
        QVERIFY(containsAllEdits(project));
        QVERIFY(
            encodeConfiguration(readSettings(getSourcePath("tests/core/project/samples/settings-version-1.json"))) ==
            encodeConfiguration(project.getConfiguration()));
    }

    void testRetainsEditsWhenSwitchingScenes()
    {
        const TemporaryDirectory directory;
        const Project switched = selectScene(makeEditedProject(directory.getPath()), 1);
        QVERIFY(!switched.scene.strokes && !getScene(switched, 0).image.pixels);
        writeProject(directory / "work.segscope", switched);
        QVERIFY(containsAllEdits(selectScene(readProject(directory / "work.segscope"))));
    }

    void testReportsAndRelocatesMissingOrChangedInputs()
    {
        const TemporaryDirectory directory;
        writeProject(directory / "work.segscope", makeEditedProject(directory / "data"));
        writeLabels(directory / "data/masks/a_mask.png", makeMarkedMap(1));
        std::vector<InputProblem> problems = findInputProblems(readProject(directory / "work.segscope").scene);
        QVERIFY(problems.size() == 1 && problems[0].path.filename() == "a_mask.png" && !problems[0].isMissing);

        writeLabels(directory / "data/masks/a_mask.png", makeMarkedMap(2));
        fs::rename(directory / "data", directory / "moved");
        const Project broken = readProject(directory / "work.segscope");
        problems = findInputProblems(broken.scene);
        QVERIFY(problems.size() == 3 && problems[0].isMissing);
        QVERIFY(captureErrorMessage([&] { selectScene(broken); }).contains("a.png"));
        QVERIFY(
            containsAllEdits(selectScene(relocateFile(broken, problems[0].path, directory / "moved/images/a.png"))));
    }

    void testRejectsNewerVersion()
    {
        const TemporaryDirectory directory;
        writeBytes(directory / "new.segscope", makeZip(std::vector<ZipMember>{{"project.json", R"({"version": 3})"}}));
        writeBytes(directory / "new.json", R"({"format-version": 3})");
        QVERIFY(captureErrorMessage([&] { readProject(directory / "new.segscope"); }).contains("newer version"));
        QVERIFY(captureErrorMessage([&] { readSettings(directory / "new.json"); }).contains("newer version"));
    }

    void testVersion1KeepsItsSampler()
    {
        const TemporaryDirectory directory;
        const auto readSavedSettings = [&](const std::string& fields) {
            writeBytes(directory / "old.segscope",
                       makeZip(std::vector<ZipMember>{{"project.json", "{" + fields + "}"}}));
            return readProject(directory / "old.segscope").settings;
        };
        QVERIFY(readSavedSettings(R"("version": 1)") == (Settings{{"sampler", "regions"}}));
        QVERIFY(readSavedSettings(R"("version": 1, "settings": {"sampler": "level-set"})") ==
                (Settings{{"sampler", "level-set"}, {"stages", 1.0}}));
        QVERIFY(readSavedSettings(R"("version": 2)").empty());

        writeBytes(directory / "old.json", R"({"format-version": 1, "sampler": "level-set"})");
        QVERIFY(readSettings(directory / "old.json").settings.at("stages") == SettingValue(1.0));
        writeBytes(directory / "typed.json", R"({"sampler": "level-set"})");
        QVERIFY(!readSettings(directory / "typed.json").settings.contains("stages"));
    }

    void testRejectsSavingOverInput()
    {
        const TemporaryDirectory directory;
        const Project project = makeEditedProject(directory.getPath());
        QVERIFY(captureErrorMessage([&] {
                    writeProject(directory / "masks/b_mask.png", project);
                }).contains("one of the inputs"));
    }

    void testFilesAreLocaleIndependent()
    {
        const TemporaryDirectory directory;
        const Project project = makeEditedProject(directory.getPath());
        const auto writeAll = [&] {
            writeProject(directory / "work.segscope", project);
            writeSettings(directory / "settings.json", project.getConfiguration());
            return readBytes(directory / "work.segscope") + readBytes(directory / "settings.json") +
                   formatCsv({{1234.5}});
        };
        const std::string expected = writeAll();
        QLocale::setDefault(QLocale::German);
        if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr)
            qInfo("The C library has no German locale here, so only Qt's is tested.");
        QCOMPARE(writeAll(), expected);
        QVERIFY(containsAllEdits(selectScene(readProject(directory / "work.segscope"))));
    }

    void testInfersImageRoleForLowContrastNoise()
    {
        const TemporaryDirectory directory;
        Random random(1);
        Raster<uint8_t> noise({100, 100});
        for (uint8_t& value : noise.values())
            value = static_cast<uint8_t>(100 + random.drawIndex(20));
        for (const auto& [name, role] : {std::pair("cell.png", Role::Image), std::pair("pred.png", Role::Result)}) {
            writeBytePng(directory / name, noise);
            QVERIFY(inferRole(directory / name) == role);
        }
    }

    void testTellsFloatImageFromProbabilities()
    {
        const TemporaryDirectory directory;
        for (const auto& [value, role] : {std::pair(1.F / 3, Role::Probabilities), std::pair(0.25F, Role::Image)}) {
            writeArray(directory / "a.npy", Raster<float>(size, 3, value));
            QVERIFY(inferRole(directory / "a.npy") == role);
        }
    }

    void testRecordsClassIdsOnlyForLabelme()
    {
        const auto loadClassNames = [](const char* name) {
            std::vector<Text> warnings;
            const Source source{getSourcePath("tests/core/io/samples") / name};
            return loadSegmentations(source, {}, warnings).at(0).source.options.classNames;
        };
        QVERIFY(std::ranges::contains(loadClassNames("labelme.json"), std::string("cat")));
        QVERIFY(loadClassNames("labels-coco.json").empty());
    }

    void testDetectsDatasetLayouts()
    {
        const TemporaryDirectory directory;
        for (const auto& [images, groundTruths] : {std::pair("voc/VOC2012/JPEGImages", "voc/VOC2012/SegmentationClass"),
                                                   std::pair("bsds/data/images/val", "bsds/data/groundTruth/val")}) {
            for (const std::string name : {"1", "2"}) {
                fs::create_directories(directory / images);
                fs::create_directories(directory / groundTruths);
                writeBytePng(directory / images / (name + ".png"), Raster<uint8_t>(size, 3, 9));
                writeLabels(directory / groundTruths / (name + ".png"), makeMarkedMap(1));
            }
            const AssembledScenes assembly = assembleScenes(inferImports(Paths{directory / *fs::path(images).begin()}));
            QCOMPARE(assembly.scenes.size(), 2);
            QCOMPARE(assembly.scenes[1].groundTruths.at(0).source.path, directory / groundTruths / "2.png");
        }
    }

#ifdef Q_OS_LINUX
    void testFailedSavePreservesPreviousFile()
    {
        const TemporaryDirectory directory;
        const fs::path file = directory / "work.segscope";
        Project project = makeEditedProject(directory.getPath());
        writeProject(file, project);
        project.settings.clear();

        const int killedStatus = runInChildProcess(
            [&] {
                setResourceLimit(RLIMIT_CORE, 0);
                setResourceLimit(RLIMIT_FSIZE, 200);
                writeProject(file, project);
            },
            "never");
        QVERIFY(WIFSIGNALED(killedStatus));
        const auto saveOnFullDisk = [&] {
            std::signal(SIGXFSZ, SIG_IGN);
            setResourceLimit(RLIMIT_FSIZE, 200);
            writeProject(file, project);
        };
        QCOMPARE(runInChildProcess(saveOnFullDisk, "cannot be written"), 0);
        const auto saveInReadOnlyDirectory = [&] {
            constexpr uid_t nobody = 65534;
            fs::permissions(directory.getPath(), fs::perms{0555});
            if (getuid() != 0 || setuid(nobody) == 0)
                writeProject(file, project);
        };
        QCOMPARE(runInChildProcess(saveInReadOnlyDirectory, "cannot be written"), 0);
        fs::permissions(directory.getPath(), fs::perms::owner_all);
        QVERIFY(containsAllEdits(selectScene(readProject(file))));
    }

#ifndef __SANITIZE_ADDRESS__
    void testRejectsSmallFilesWithHugeDeclaredSize()
    {
        const TemporaryDirectory directory;
        std::string archive = makeZip(std::vector<ZipMember>{{"a.npy", std::string(1000, 0)}});
        qToLittleEndian<uint32_t>(4'000'000'000, &archive[archive.rfind("PK\1\2") + 24]);
        const std::map<std::string, std::string> files = {
            {"a.npy", io::makeNpyHeader(io::Element::UInt8, {30'000, 30'000})},
            {"a.pgm", "P5 30000 30000 255 x"},
            {"a.seg", "format ascii\nwidth 30000\nheight 30000\ndata\n"},
            {"a.json", R"({"shapes": [], "imageWidth": 30000, "imageHeight": 30000})"},
            {"a.gif", std::string("GIF89a\x30\x75\x30\x75\0\0\0,\0\0\0\0\x30\x75\x30\x75\0\2\0;", 26)},
            {"a.png",
             QByteArray::fromHex("89504e470d0a1a0a0000000d494844520000753000007530080000000043 4ca766 0000000049444154")
                 .toStdString()},
            {"a.bmp", std::string("BM\0\0\0\0\0\0\0\0\0\0\0\0(\0\0\0\x30\x75\0\0\x30\x75\0\0", 26)},
            {"a.npz", archive}};
        for (const auto& [name, bytes] : files) {
            const fs::path file = directory / name;
            writeBytes(file, bytes);
            const auto read = [&] {
                setResourceLimit(RLIMIT_AS, rlim_t{2} << 30);
                readLabels(file);
            };
            QVERIFY2(runInChildProcess(read, "limit") == 0 || runInChildProcess(read, "needs about") == 0,
                     name.c_str());
        }
    }
#endif
#endif
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
