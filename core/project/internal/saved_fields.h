#pragma once

#include "core/project/project.h"

#include <array>

// The project file's schema, for both writing and reading. A member with its default value is omitted, so a new member
// needs no new format version, and neither keys nor defaults may ever change.
namespace segscope::saved {

void visitFields(ReadOptions& options, auto visit)
{
    visit("ignore", options.ignore);
    visit("ignoredValue", options.ignoredValue);
    visit("axis", options.axis);
    visit("plane", options.plane);
    visit("variable", options.variable);
    visit("classNames", options.classNames);
}

void visitFields(Source& source, auto visit)
{
    visit("file", source.path);
    visit("options", source.options);
    visit("index", source.index);
    visit("fingerprint", source.fingerprint);
}

void visitFields(SceneImage& image, auto visit)
{
    visit("name", image.name);
    visit("source", image.source);
    visit("pixels", image.pixels);
}

void visitFields(SceneInput& input, auto visit)
{
    visit("kind", input.kind);
    visit("name", input.name);
    visit("source", input.source);
    visit("scores", input.scores);
    visit("labels", input.labels);
}

void visitFields(Segmentation& segmentation, auto visit)
{
    visit("name", segmentation.name);
    visit("source", segmentation.source);
    visit("labels", segmentation.labels);
    visit("boundaries", segmentation.boundaries);
    visit("settings", segmentation.settings);
    visit("enabled", segmentation.enabled);
}

void visitFields(SceneStereo& stereo, auto visit)
{
    visit("right", stereo.right);
    visit("disparitySource", stereo.disparitySource);
    visit("disparity", stereo.disparity);
}

void visitFields(Scene& scene, auto visit)
{
    visit("image", scene.image);
    visit("input", scene.input);
    visit("strokes", scene.strokes);
    visit("strokesSource", scene.strokesSource);
    visit("truths", scene.groundTruths);
    visit("results", scene.results);
    visit("stereo", scene.stereo);
}

void visitFields(ClassStyle& style, auto visit)
{
    visit("name", style.name);
    visit("color", style.color);
}

void visitFields(Project& project, auto visit)
{
    visit("scene", project.scene);
    visit("settings", project.settings);
    visit("classes", project.classes);
    visit("folder", project.scenes);
    visit("position", project.sceneIndex);
}

constexpr auto getEnumNames(ReadOptions::Ignore)
{
    return std::array{"automatic", "none", "value"};
}

constexpr auto getEnumNames(Axis)
{
    return std::array{"automatic", "first", "last"};
}

constexpr auto getEnumNames(SceneInput::Kind)
{
    return std::array{"none", "probabilities", "logits", "costs", "labels"};
}

}  // namespace segscope::saved
