#include "core/unary/stereo.h"
#include "app/cli/command.h"
#include "app/cli/timing.h"
#include "core/engine/method.h"
#include "core/project/loading.h"
#include "core/project/project_file.h"
#include "core/project/settings_file.h"
#include "core/workflows/stereo.h"

namespace segscope {
namespace {

using Path = std::filesystem::path;

/// Returns each parameter once, with its stereo default.
std::vector<Parameter> getAllStereoParameters()
{
    std::vector<Parameter> all = getStereoParameters().getParameters();
    all.push_back(getDepthErrorParameters().getParameters().front());
    all.push_back(getMethodParameter());
    for (const Method& method : getMethods()) {
        std::vector<Parameter> parameters = method.parameters;
        for (Parameter& parameter : parameters)
            parameter.defaultValue = SettingValue(parameter.getValue(method.stereoDefaults));
        appendNewParameters(all, parameters);
    }
    return all;
}

class StereoCommand : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.add("left", left_, "The left view of a rectified pair, or a .segscope project",
                      Arguments::Presence::Required);
        arguments.add("right", right_, "The right view");
        arguments.addOutput("-o,--output", output_,
                            "The disparities: a .npy in pixels, or a 16-bit .png of 256 × pixels",
                            Arguments::Presence::Required);
        arguments.add("--truth", groundTruth_, "The left view's ground-truth disparities, with 0 where unknown");
        arguments.add("--settings", settings_, "A JSON file of settings, or a project; flags override it");
        arguments.addParameters(getAllStereoParameters(), flags_);
        arguments.addCount("--repeat", repeat_, "Run this many times with nothing cached, and report the fastest");
    }

    void run(Report& report) override
    {
        const Project project = loadProject(report);
        outputPolicy.addInputs(getSourcePaths(project));
        outputPolicy.reserveNamedFile(output_);
        const RunContext context = repeat_ > 1 ? report.makeContext() : report.makeContext("Matching");
        const auto [depth, seconds] =
            runFastest(repeat_, [&](Engine& engine) { return estimateDepth(engine, project, context); });
        writeDisparity(output_, depth.disparity);
        report.printLine(Text::tr("%1: disparities from 0 to %2, %3 ms")
                             .arg(output_, depth.maxDisparity, formatFixed(seconds * 1000, 1))
                             .str());
        report.set("max_disparity", depth.maxDisparity);
        report.set("seconds", seconds);
        if (const auto& groundTruth = project.scene.stereo.disparity)
            reportError(
                computeDepthError(depth.disparity, *groundTruth, getDepthErrorParameters().read(project.settings)),
                report);
    }

private:
    Project loadProject(Report& report) const
    {
        Project project = isProjectFile(left_) ? readProject(left_) : Project{.scene = {.image = {.source = {left_}}}};
        SceneStereo& stereo = project.scene.stereo;
        if (!right_.empty())
            stereo.right = {.source = {right_}};
        if (stereo.right.source.path.empty() && !stereo.right.pixels)
            throw UsageError(Text::tr("Give the right view after the left one."));
        if (!groundTruth_.empty())
            stereo = {.right = stereo.right, .disparitySource = {groundTruth_}};
        if (!settings_.empty())
            project.applyConfiguration(readSettings(settings_));
        project.applyConfiguration({flags_});
        report.warn(findUnreadableModels(project.settings));
        return makeSingleSceneProject(project, project.sceneIndex, report.makeContext());
    }

    static void reportError(const DepthError& error, Report& report)
    {
        report.printLine(
            Text::tr("  %1% of %2 known pixels have an error above 1 px; mean error %3 px; ground-truth scale %4")
                .arg(formatFixed(100 * error.badPixelFraction, 2), error.knownPixelCount,
                     formatFixed(error.meanError, 3), double{error.scale})
                .str());
        report.set("bad", error.badPixelFraction);
        report.set("mean_error", error.meanError);
        report.set("known_pixels", static_cast<qint64>(error.knownPixelCount));
        report.set("truth_scale", error.scale);
    }

    Path left_;
    Path right_;
    Path output_;
    Path groundTruth_;
    Path settings_;
    Settings flags_;
    int repeat_ = 1;
};

const CommandRegistration<StereoCommand> stereoRegistration("stereo",
                                                            "Estimate disparities from a rectified stereo pair");

}  // namespace
}  // namespace segscope
