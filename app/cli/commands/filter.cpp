#include "app/cli/command.h"
#include "app/cli/scene_arguments.h"
#include "app/cli/timing.h"
#include "core/engine/filtering.h"
#include "core/filter/smoothing.h"

#include <QJsonArray>

namespace segscope {
namespace {

class FilterCommand : public Command {
public:
    void declare(Arguments& arguments) override
    {
        scenes_.declare(arguments);
        declareOverwrite(arguments);
        arguments.addOutput("-o,--output", output_,
                            "An image as .png or .npy; probabilities as .npy, or their labels as .png; or a directory",
                            Arguments::Presence::Required);
        for (const auto* table : {&getSmoothingParameters().getParameters(), &getUnaryParameters().getParameters()})
            arguments.addParameters(*table, scenes_.getFlagSettings());
        arguments.addParameters(getFilterTargetParameters().getParameters(), scenes_.getFlagSettings());
        arguments.addCount("--repeat", repeat_, "Run this many times with nothing cached, and report the fastest");
    }

    void run(Report& report) override
    {
        const Project& batch = scenes_.assembleProject(report);
        const bool filtersImage =
            getFilterTargetParameters().read(mergeSettings(getFilterDefaults(batch), batch.settings)).values ==
            FilterTarget::Values::Image;
        scenes_.reserveOutput(output_, filtersImage ? ".png" : ".npy");
        QJsonArray outputs;
        double total = 0;
        scenes_.forEachScene(report, [&](int sceneIndex, const Project& project) {
            const auto [filtered, seconds] =
                runFastest(repeat_, [&](Engine& engine) { return filterProject(engine, project); });
            const bool isIntegerImage = filtered.image && !filtered.image->scale.floatingPoint;
            const OutputTarget target = scenes_.makeOutputTarget(sceneIndex, output_, isIntegerImage ? ".png" : ".npy");
            writeFilterResult(target, filtered, project);
            report.printLine(Text::tr("%1: %2 ms").arg(target.path, formatFixed(seconds * 1000, 1)).str());
            outputs.append(QString::fromStdString(toUtf8(target.path)));
            total += seconds;
        });
        report.set("outputs", outputs);
        report.set("seconds", total);
    }

private:
    SceneArguments scenes_{outputPolicy};
    std::filesystem::path output_;
    int repeat_ = 1;
};

const CommandRegistration<FilterCommand>
    filterRegistration("filter", "Smooth an image or class probabilities: Gaussian, bilateral or non-local means");

}  // namespace
}  // namespace segscope
