#include "core/base/heap.h"
#include "core/image/cv_view.h"
#include "core/image/resample.h"
#include "core/io/write.h"
#include "core/synthetic/scenes.h"
#include "tests/support/files.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/shell/session/session.h"

#include <QApplication>

#include <benchmark/benchmark.h>
#include <opencv2/imgcodecs.hpp>

using namespace segscope;
using namespace segscope::test;
namespace fs = std::filesystem;

namespace {

void addBenchmark(const std::string& name, const std::function<void()>& run)
{
    benchmark::RegisterBenchmark(name.c_str(),
                                 [run](benchmark::State& state) {
                                     for ([[maybe_unused]] const auto iteration : state)
                                         run();
                                 })
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime();
}

void addReaders(const fs::path& directory, Size size)
{
    fs::create_directories(directory);
    const SyntheticScene scene = makeShapesScene({500, 375}, 21, 1);
    cv::Mat photo;
    makeCvView(resizeSmooth(scene.image, size)).convertTo(photo, CV_8U);
    const auto labels = std::make_shared<LabelMap>(resizeNearest(scene.truth, size));
    const std::string name = size.str() + "/";
    for (const char* file : {"photo.jpg", "photo.png"}) {
        const std::string path = (directory / file).string();
        cv::imwrite(path, photo);
        addBenchmark(name + file, [path] { readImage(path); });
        addBenchmark(name + file + "/opencv-as-floats", [path] {
            cv::Mat floats;
            cv::imread(path).convertTo(floats, CV_32F);
        });
    }
    writeLabels(directory / "labels.png", *labels);
    addBenchmark(name + "labels.png", [directory] { readLabels(directory / "labels.png"); });
    addBenchmark(name + "labels.png/write", [=] { writeLabels(directory / "out.png", *labels); });
    for (const int labelCount : {21, 210}) {
        if (size.area() * labelCount > 50'000'000)
            continue;
        const fs::path path = directory / (std::to_string(labelCount) + "-logits.npy");
        writeArray(path, Raster<float>(size, labelCount, -1));
        addBenchmark(name + path.filename().string(),
                     [=] { readScores(path, ScoreKind::Logits, {.imageSize = size}); });
    }
}

void addDirectory(WindowDriver& driver, const fs::path& directory, const fs::path& sample, int count)
{
    for (const auto& [part, file] : {std::pair("images", "photo.jpg"), std::pair("masks", "labels.png")}) {
        fs::create_directories(directory / part);
        for (int number = 0; number < count; ++number)
            fs::create_hard_link(
                sample / file,
                (directory / part / std::to_string(number)).replace_extension(fs::path(file).extension()));
    }
    const std::string name = std::to_string(count) + "-images/";
    addBenchmark(name + "import", [&driver, directory] {
        driver.getWindow().getSession().openPaths({directory});
        WindowDriver::waitUntilIdle();
        driver.clickButton("Import");
        WindowDriver::waitUntilIdle();
    });
    addBenchmark(name + "next-image", [&driver] {
        driver.findAction("Next Image").trigger();
        WindowDriver::waitUntilIdle();
    });
    addBenchmark(name + "save", [&driver, directory] {
        writeProject(directory / "work.segscope", driver.getDocument().getProject());
    });
    addBenchmark(name + "read-project", [directory] { readProject(directory / "work.segscope"); });
}

}  // namespace

int main(int argumentCount, char** argumentValues)
{
    configureHeap();
    benchmark::Initialize(&argumentCount, argumentValues);
    const QApplication application(argumentCount, argumentValues);
    const TemporaryDirectory directory;
    WindowDriver driver;
    addReaders(directory / "usual", {500, 375});
    addReaders(directory / "large", {1581, 1186});
    addReaders(directory / "huge", {5000, 3750});
    for (const int count : {1000, 10'000})
        addDirectory(driver, directory / std::to_string(count), directory / "usual", count);
    benchmark::RunSpecifiedBenchmarks();
}
