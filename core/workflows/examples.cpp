#include "core/workflows/examples.h"

#include "core/base/error.h"
#include "core/image/strokes.h"
#include "core/synthetic/mosaic.h"

#include <algorithm>

// Examples have no source paths, so a saved project embeds their pixels and is independent of the bundled files.
namespace segscope {
namespace {

struct Scribble {
    Label label;
    std::vector<Point> path;
};

Project makeSyntheticLogitProject(SceneImage image, const Text& truthName, LabelMap groundTruth,
                                  const SyntheticLogitOptions& logitOptions)
{
    const int labelCount = std::ranges::max(groundTruth.values()) + 1;
    Project project;
    project.scene.image = std::move(image);
    project.scene.input = {
        .kind = SceneInput::Kind::Logits,
        .name = Text::tr("Synthetic logits").str(),
        .scores = std::make_shared<Raster<float>>(makeSyntheticLogits(groundTruth, labelCount, logitOptions))};
    project.scene.groundTruths.push_back(
        {.name = truthName.str(), .labels = std::make_shared<LabelMap>(std::move(groundTruth))});
    return project;
}

Project makeStrokeProject(SceneImage image, double diameter, const std::vector<Scribble>& scribbles)
{
    auto strokes = std::make_shared<LabelMap>(image.pixels->size(), 1, noLabel);
    for (const auto& [label, path] : scribbles)
        for (size_t point = 1; point < path.size(); ++point)
            paintStroke(*strokes, path[point - 1], path[point], diameter, label);
    Project project;
    project.scene.image = std::move(image);
    project.scene.strokes = std::move(strokes);
    return project;
}

void nameClasses(Project& project, const std::vector<Text>& names)
{
    for (Label label = 0; label < std::ssize(names); ++label)
        project.classes[label].name = names[label].str();
}

Project makeCoffeeExample()
{
    Project project = makeSyntheticLogitProject(loadBundledImage("coffee.png"), Text::tr("Model-labelled"),
                                                readLabels(":/examples/coffee-labels.png").value.front().labels,
                                                {.coarseness = 24, .strength = 4, .noise = 1.1F, .seed = 3});
    nameClasses(project, {Text::tr("table"), Text::tr("red china"), Text::tr("white china"), Text::tr("coffee"),
                          Text::tr("spoon")});
    project.settings = {{"theta-alpha", 40.0}, {"theta-beta", 8.0}, {"w-smoothness", 6.0}};
    return project;
}

Project makeShapesExample()
{
    SyntheticScene scene = makeShapesScene({600, 400}, 7, 1);
    return makeSyntheticLogitProject(
        {.name = Text::tr("shapes").str(), .pixels = std::make_shared<Image>(std::move(scene.image))},
        Text::tr("Exact (synthetic)"), std::move(scene.truth),
        {.coarseness = 20, .strength = 4, .noise = 1, .seed = 2});
}

Project makeRocketExample()
{
    Project project = makeStrokeProject(
        loadBundledImage("rocket.jpg"), 7,
        {{0, {{45, 345}, {60, 200}, {120, 80}, {250, 45}, {400, 45}, {530, 80}, {585, 200}, {600, 345}}},
         {0, {{255, 170}, {250, 260}, {245, 340}, {130, 335}}},
         {0, {{385, 170}, {392, 260}, {398, 340}, {520, 340}}},
         {1, {{322, 142}, {322, 385}}},
         {1, {{285, 417}, {345, 417}}},
         {2, {{20, 412}, {250, 412}}},
         {2, {{366, 395}, {420, 412}, {620, 412}}}});
    nameClasses(project, {Text::tr("sky"), Text::tr("rocket"), Text::tr("ground")});
    return project;
}

Project makeCellExample()
{
    Project project = makeStrokeProject(loadBundledImage("cell.png"), 9,
                                        {{0, {{90, 120}, {200, 200}, {260, 360}, {300, 500}, {470, 540}}},
                                         {0, {{370, 290}, {430, 275}, {490, 295}}},
                                         {1, {{400, 355}, {430, 385}, {455, 365}}}});
    nameClasses(project, {Text::tr("background"), Text::tr("cell")});
    return project;
}

Project makeTexturesExample()
{
    Mosaic mosaic = makeTextureMosaic(384, 2);
    Project project;
    project.scene.image = {.name = Text::tr("textures").str(),
                           .pixels = std::make_shared<Image>(std::move(mosaic.image))};
    project.scene.strokes = std::make_shared<LabelMap>(std::move(mosaic.strokes));
    project.scene.groundTruths.push_back(
        {.name = Text::tr("Exact (synthetic)").str(), .labels = std::make_shared<LabelMap>(std::move(mosaic.truth))});
    return project;
}

}  // namespace

const std::vector<Example>& getExamples()
{
    static const std::vector<Example> all = {
        {"coffee", Text::tr("Coffee"), Text::tr("Refine coarse class scores with the CRF"),
         Text::tr("Photo: Rachel Michetti, CC0"), makeCoffeeExample},
        {"shapes", Text::tr("Shapes"), Text::tr("Tune against an exact ground truth"), Text::tr("Synthetic"),
         makeShapesExample},
        {"rocket", Text::tr("Rocket"), Text::tr("Segment with a few strokes"), Text::tr("Photo: SpaceX, public domain"),
         makeRocketExample},
        {"cell", Text::tr("Cell"), Text::tr("Estimate the uncertainty of a boundary"),
         Text::tr("Image: Müller et al. 2018, CC0"), makeCellExample, "sample"},
        {"textures", Text::tr("Textures"), Text::tr("Learn features where colour fails"), Text::tr("Synthetic"),
         makeTexturesExample, "learn"}};
    return all;
}

Project makeExampleProject(std::string_view key)
{
    const auto found = std::ranges::find(getExamples(), key, &Example::key);
    if (found == getExamples().end())
        throw Error(Text::tr("There is no example named %1.").arg(std::string(key)));
    return found->make();
}

SceneImage loadBundledImage(const std::string& fileName)
{
    return {.name = fileName.substr(0, fileName.find('.')),
            .pixels = std::make_shared<Image>(readImage(":/examples/" + fileName).value)};
}

}  // namespace segscope
