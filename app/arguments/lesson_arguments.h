#pragma once

#include "app/arguments/arguments.h"
#include "core/io/output_policy.h"
#include "core/lessons/lesson.h"

namespace segscope {

/// The flags of one lesson, which the command line and the window share.
struct LessonArguments {
    void declare(Arguments& arguments);

    /// Reserves `outputs` in `policy`, and returns a project with the settings and any scene that --image names.
    Project loadProject(OutputPolicy& policy, std::vector<Text>& warnings) const;
    /// Writes each of `outputs` from `view`, which was computed from `viewSettings`. Needs no display.
    void writeOutputs(const LessonView& view, const Settings& viewSettings) const;

    const Lesson& lesson;
    Settings settings;
    std::filesystem::path image;
    Paths groundTruths;
    Paths candidates;
    std::string figure;
    Paths outputs;
};

}  // namespace segscope
