#include "tests/projects/projects.h"

#include "core/image/resample.h"
#include "core/io/write.h"
#include "core/synthetic/scenes.h"
#include "core/workflows/examples.h"

#include <cmath>

namespace segscope::test {
namespace {

Project makeProjectWithLogits(Image image, LabelMap groundTruth, int labelCount, const SyntheticLogitOptions& network)
{
    Project project;
    project.scene.image = {.name = "synthetic", .pixels = std::make_shared<Image>(std::move(image))};
    project.scene.input = {.kind = SceneInput::Kind::Logits,
                           .scores =
                               std::make_shared<Raster<float>>(makeSyntheticLogits(groundTruth, labelCount, network))};
    project.scene.groundTruths.push_back(
        {.name = "exact", .labels = std::make_shared<LabelMap>(std::move(groundTruth))});
    return project;
}

}  // namespace

Project makeSyntheticProject(Size size, int labelCount, uint64_t seed)
{
    SyntheticScene scene = makeShapesScene(size, labelCount, seed);
    for (float& value : scene.image.values())
        value = std::round(value);
    return makeProjectWithLogits(std::move(scene.image), std::move(scene.truth), labelCount,
                                 {.coarseness = 8, .seed = seed});
}

Project makePhotoProject(Size size, int labelCount)
{
    const Scene coffee = makeExampleProject("coffee").scene;
    LabelMap groundTruth = resizeNearest(*coffee.groundTruths.front().labels, size);
    for (Label& label : groundTruth.values())
        label %= labelCount;
    return makeProjectWithLogits(Image(resizeSmooth(*coffee.image.pixels, size)), std::move(groundTruth), labelCount,
                                 {});
}

void writeDataset(const std::filesystem::path& directory, int count, Size size, int labelCount)
{
    for (const char* subdirectory : {"images", "logits", "truths"})
        std::filesystem::create_directories(directory / subdirectory);
    for (int index = 0; index < count; ++index) {
        const Scene scene = makeSyntheticProject(size, labelCount, index).scene;
        Raster<uint8_t> image(size, 3);
        std::ranges::copy(scene.image.pixels->values(), image.data());
        const std::string name = std::to_string(index);
        writeBytePng(directory / "images" / (name + ".png"), image);
        writeArray(directory / "logits" / (name + ".npy"), *scene.input.scores);
        writeLabels(directory / "truths" / (name + ".png"), *scene.groundTruths.front().labels);
    }
}

}  // namespace segscope::test
