#pragma once

#include "core/project/project.h"

class QWidget;

namespace segscope {

/// Prompts for each missing or modified input file of a scene. Returns nullopt if the user cancels.
std::optional<Project> resolveInputProblems(Project project, int sceneIndex, QWidget* parent);

}  // namespace segscope
