#include "app/cli/command.h"
#include "app/cli/scene_arguments.h"
#include "app/cli/timing.h"
#include "core/base/strings.h"
#include "core/engine/assessment.h"
#include "core/engine/methods/crf_method.h"
#include "core/engine/segmentation.h"
#include "core/io/write.h"
#include "core/reports/pydensecrf_call.h"

#include <QJsonArray>

#include <format>

namespace segscope {
namespace {

using Path = std::filesystem::path;

Settings getPresetSettings(const std::string& key)
{
    const std::vector<Preset> presets = makeCrfMethod().presets;
    const auto preset = std::ranges::find(presets, key, &Preset::key);
    if (preset == presets.end())
        throw Error(Text::tr("--preset must be one of %1, not \"%2\".")
                        .arg(joinStrings(presets | std::views::transform(&Preset::key)), key));
    return preset->settings;
}

class SegmentCommand : public Command {
public:
    void declare(Arguments& arguments) override
    {
        scenes_.declare(arguments);
        declareOverwrite(arguments);
        arguments.addOutput("-o,--output", output_, "The labels as .png, .tif or .npy, or a directory",
                            Arguments::Presence::Required);
        arguments.addOutput("--save-probabilities", probabilities_, "Also save the probabilities as an H×W×L .npy");
        arguments.addOutput("--save-costs", costs_, "Also save the unary costs as an H×W×L .npy");
        arguments.addParsed(
            "--preset", [this](const std::string& key) { preset_ = getPresetSettings(key); },
            "pydensecrf, krahenbuhl, deeplab or deeplab-voc; other flags override it");
        arguments.addParameters(getSegmentParameters(), scenes_.getFlagSettings());
        arguments.add("--compatibility", compatibility_, "An L×L label compatibility matrix to use instead of Potts");
        arguments.addSwitch("--energies", printsEnergies_,
                            "Also report the energy before the first step and after each");
        arguments.addSwitch("--pydensecrf", printsCall_, "Also print the equivalent pydensecrf call");
        arguments.addCount("--repeat", repeat_, "Run this many times with nothing cached, and report the fastest");
    }

    void run(Report& report) override
    {
        Settings& flags = scenes_.getFlagSettings();
        flags = mergeSettings(preset_, flags);
        if (!compatibility_.empty())
            scenes_.getFlagModels().compatibility = readCompatibility(compatibility_);

        scenes_.assembleProject(report);
        scenes_.reserveOutput(output_, ".png");
        scenes_.reserveOutput(probabilities_, ".npy");
        scenes_.reserveOutput(costs_, ".npy");

        QJsonArray images;
        scenes_.forEachScene(report, [&](int sceneIndex, const Project& project) {
            images.append(segmentScene(sceneIndex, project, report));
        });
        report.setAll(scenes_.isBatch() ? QJsonObject{{"images", images}} : images.first().toObject());
        report.set("seconds", totalSeconds_);
    }

private:
    QJsonObject segmentScene(int sceneIndex, const Project& project, Report& report)
    {
        if (project.scene.input.kind == SceneInput::Kind::None && !project.scene.strokes)
            throw UsageError(Text::tr("Give one of --probabilities, --logits, --costs, --labels and --strokes."));
        const OutputTarget labelsTarget = scenes_.makeOutputTarget(sceneIndex, output_, ".png");
        const OutputTarget probabilitiesTarget = scenes_.makeOutputTarget(sceneIndex, probabilities_, ".npy");
        const OutputTarget costsTarget = scenes_.makeOutputTarget(sceneIndex, costs_, ".npy");

        const auto [result, seconds] = runSegmentation(project, report);
        totalSeconds_ += seconds;
        if (!probabilities_.empty() && !result.probabilities)
            throw UsageError(Text::tr("--save-probabilities is not supported by the method “%1”.")
                                 .arg(getSelectedMethod(project.settings).name));
        Engine engine;
        writeLabels(labelsTarget, *result.labels, getCustomClassColors(project));
        if (!probabilities_.empty())
            writeArray(probabilitiesTarget, *result.probabilities);
        if (!costs_.empty())
            writeArray(costsTarget, *engine.makeProblem(project).unary->costs);

        report.printLine(
            Text::tr("%1: %2 labels, %3 pixels, %4 ms")
                .arg(labelsTarget.path, result.ids.size(), result.labels->size().str(), formatFixed(seconds * 1000, 1))
                .str());
        QJsonArray ids;
        std::ranges::copy(result.ids, std::back_inserter(ids));
        QJsonObject json{
            {"output", QString::fromStdString(toUtf8(labelsTarget.path))}, {"ids", ids}, {"seconds", seconds}};
        if (findFirstEnabledGroundTruth(project.scene) != nullptr)
            addScores(engine, project, result, json, report);
        if (printsEnergies_)
            addEnergies(engine, project, json, report);
        if (printsCall_) {
            const std::string call = generatePydensecrfCode(engine, project);
            json["pydensecrf"] = QString::fromStdString(call);
            report.printLine(call);
        }
        return json;
    }

    std::pair<SegmentResult, double> runSegmentation(const Project& project, Report& report)
    {
        const SegmentRequest request{probabilities_.empty() ? Keep::Labels : Keep::LabelsAndProbabilities};
        const RunContext context =
            scenes_.isBatch() || repeat_ > 1 ? report.makeContext() : report.makeContext("Segmenting");
        return runFastest(repeat_, [&](Engine& engine) { return segment(engine, project, request, context); });
    }

    static void addScores(Engine& engine, const Project& project, const SegmentResult& result, QJsonObject& json,
                          const Report& report)
    {
        const MetricList& metrics = getHeadlineMetrics();
        const bool classesAreShared = sharesGroundTruthClasses(engine, project, result.ids);
        const std::vector<Score> after = scoreLabels(engine, project, *result.labels, classesAreShared, metrics);
        const std::vector<Score> before =
            scoreLabels(engine, project, *getUnrefinedLabels(engine, project), classesAreShared, metrics);
        QJsonObject scores;
        QJsonObject inputScores;
        for (size_t index = 0; index < metrics.size(); ++index) {
            scores[QString::fromStdString(metrics[index]->key)] = after[index].value;
            inputScores[QString::fromStdString(metrics[index]->key)] = before[index].value;
            report.printLine(Text::tr("  %1 %2 (input alone: %3)")
                                 .arg(metrics[index]->shortName, formatFixed(after[index].value, 4),
                                      formatFixed(before[index].value, 4))
                                 .str());
        }
        json["scores"] = scores;
        json["input_scores"] = inputScores;
        if (compareScores(after, before, metrics) == ScoreChange::Worse)
            report.printLine(
                Text::tr("  %1 scores worse than the input.").arg(getSelectedMethod(project.settings).name).str());
    }

    static void addEnergies(Engine& engine, const Project& project, QJsonObject& json, const Report& report)
    {
        QJsonArray energies;
        for (const double energy : computeSegmentEnergies(engine, project)) {
            report.printLine(std::format("  {}: {:.2f}", energies.size(), energy));
            energies.append(energy);
        }
        json["energies"] = energies;
    }

    SceneArguments scenes_{outputPolicy};
    Path output_;
    Path probabilities_;
    Path costs_;
    Path compatibility_;
    Settings preset_;
    bool printsEnergies_ = false;
    bool printsCall_ = false;
    int repeat_ = 1;
    double totalSeconds_ = 0;
};

const CommandRegistration<SegmentCommand>
    segmentRegistration("segment", "Segment an image from class scores, rough labels or strokes");

}  // namespace
}  // namespace segscope
