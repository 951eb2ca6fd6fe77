#include "app/cli/command.h"
#include "app/cli/scene_arguments.h"
#include "app/cli/tables.h"
#include "core/base/numbers.h"
#include "core/base/stopwatch.h"
#include "core/io/write.h"
#include "core/io/write_image.h"
#include "core/metrics/registry.h"
#include "core/project/settings_file.h"
#include "core/workflows/training/training.h"

#include <QJsonArray>

namespace segscope {
namespace {

namespace fs = std::filesystem;

QJsonArray toJson(const std::vector<TrainingReport::Curve>& curves)
{
    QJsonArray all;
    for (const TrainingReport::Curve& curve : curves) {
        QJsonArray columns;
        for (const Text& name : {curve.xTitle, curve.names[0], curve.names[1]})
            columns.append(QString::fromStdString(name.str()));
        QJsonArray points;
        for (const auto& [step, first, second] : curve.points)
            points.append(QJsonArray{step, first, second});
        all.append(QJsonObject{
            {"name", QString::fromStdString(curve.yTitle.str())}, {"columns", columns}, {"points", points}});
    }
    return all;
}

/// Formats the last point of the last curve.
std::string describeProgress(const TrainingReport& result)
{
    if (result.curves.empty() || result.curves.back().points.empty())
        return result.stage.str();
    const TrainingReport::Curve& curve = result.curves.back();
    const auto [step, first, second] = curve.points.back();
    return Text::tr("%1. %2 %3: %4 %5, %6 %7")
        .arg(result.stage, curve.xTitle, step, formatFixed(first, 3), curve.names[0], formatFixed(second, 3),
             curve.names[1])
        .str();
}

template <const Learner& (*GetLearner)()>
class LearnCommand : public Command {
public:
    void declare(Arguments& arguments) override
    {
        scenes_.declare(arguments);
        declareOverwrite(arguments);
        arguments.addOutput("-o,--output", output_, "The JSON file for the result, which --settings reads",
                            Arguments::Presence::Required);
        if (request_.metric)
            arguments.addParsed(
                "--metric", [this](const std::string& key) { request_.metric = findMetric(key); },
                "The metric that evaluates the result; " + learner_.defaultMetric + " by default");
        if (!learner_.imageKeys.empty())
            arguments.addOutput("--pictures", previewDirectory_, "A directory for the preview images");
        arguments.addSwitch("--curve", printsCurve_, "Print the training curve to standard error as it grows");
        arguments.addParameters(learner_.parameters, request_.options);
    }

    void run(Report& report) override
    {
        request_.project = scenes_.assembleProject(report);
        if (const Text missingInput = learner_.findMissingInput(request_.project); !missingInput.empty())
            throw Error(missingInput);
        if (!previewDirectory_.empty())
            reserveImageOutputs();
        outputPolicy.reserveNamedFile(output_);
        if (printsCurve_)
            request_.onProgress = [](const TrainingReport& result) { Report::printWarning(describeProgress(result)); };

        const Stopwatch stopwatch;
        const TrainingReport result = learner_.train(request_, report.makeContext("Learning"));
        report.set("seconds", stopwatch.getElapsedSeconds());
        writeSettings(output_, learner_.replaceResult(request_.project.getConfiguration(), result.learned));
        reportTable(report, "table", result.table);
        QJsonArray findings;
        for (const Text& finding : result.findings) {
            report.printLine(finding.str());
            findings.append(QString::fromStdString(finding.str()));
        }
        report.set("findings", findings);
        report.set("metric", request_.metric ? QString::fromStdString(request_.metric->key) : "interval_score");
        report.set("baseline", result.baselineScore);
        report.set("learned", result.learnedScore);
        report.set("helps", result.isImprovement);
        report.set("curves", toJson(result.curves));
        if (!previewDirectory_.empty())
            writeImageOutputs(result);
    }

private:
    fs::path getImagePath(const std::string& key) const { return previewDirectory_ / (key + ".png"); }

    void reserveImageOutputs()
    {
        Paths paths;
        for (const std::string& key : learner_.imageKeys)
            paths.push_back(getImagePath(key));
        outputPolicy.reserveGeneratedFiles(paths);
        createDirectories(previewDirectory_);
    }

    void writeImageOutputs(const TrainingReport& result) const
    {
        for (const std::string& key : learner_.imageKeys) {
            const auto preview = std::ranges::find(result.previews, key, &TrainingReport::Preview::key);
            if (preview == result.previews.end())
                outputPolicy.removeGeneratedFile(getImagePath(key));
            else if (preview->labels)
                writeLabels(outputPolicy.makeGeneratedTarget(getImagePath(key)), *preview->labels);
            else
                writeImage(outputPolicy.makeGeneratedTarget(getImagePath(key)), *preview->image);
        }
    }

    const Learner& learner_ = GetLearner();
    SceneArguments scenes_{outputPolicy};
    TrainingRequest request_{.metric = learner_.defaultMetric.empty() ? nullptr : findMetric(learner_.defaultMetric)};
    fs::path output_;
    fs::path previewDirectory_;
    bool printsCurve_ = false;
};

const CommandRegistration<LearnCommand<getFeatureLearner>>
    features("learn features", "Learn texture features from an image or a directory");
const CommandRegistration<LearnCommand<getEnergyLearner>>
    energy("learn energy", "Learn the samplers' energy from images with ground truth");
const CommandRegistration<LearnCommand<getCalibrationLearner>>
    calibration("learn calibration", "Fit the samples' unary noise to ground truths");
const CommandRegistration<LearnCommand<getCrfLearner>> crf("learn crf",
                                                           "Learn the CRF's weights and label compatibilities");

}  // namespace
}  // namespace segscope
