// Refines rough labels with the dense CRF: refine IMAGE LABELS OUT.png
#include "core/engine/segmentation.h"
#include "core/io/write.h"
#include "core/project/loading.h"

using namespace segscope;

int main(int count, char** arguments)
{
    if (count != 4)
        return 2;
    std::vector<Text> notes;
    Project project;
    project.scene.image = loadImage({arguments[1]}, notes);
    project.scene.input = loadInput({arguments[2]}, SceneInput::Kind::Labels, project.scene.image, notes);
    project.settings["theta-alpha"] = 60.0;

    Engine engine;
    writeLabels(arguments[3], *segment(engine, project).labels);
}
