#include "app/cli/command.h"
#include "core/base/stopwatch.h"
#include "core/io/pairing.h"
#include "core/reports/score_export.h"
#include "core/workflows/metric_learning.h"

#include <QJsonArray>

namespace segscope {
namespace {

QJsonObject toJson(const MetricFit& fit)
{
    QJsonObject results;
    for (const auto& [key, name, heldOut, oracleAccuracy] : fit.results)
        results[QString::fromStdString(key)] = QJsonObject{{"right", heldOut.fraction},
                                                           {"low", heldOut.interval.low},
                                                           {"high", heldOut.interval.high},
                                                           {"own_threshold", oracleAccuracy}};
    return results;
}

class LearnMetricCommand : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.add("CHOICES", preferencePaths_,
                      "CSV files of pairwise choices, or directories of them, which are merged");
        arguments.add("--truth", test_.groundTruths,
                      "Instead of choices: a directory with several ground truths for each image");
        arguments.add("--held-out", test_.heldOut,
                      "A second such directory to test on; the default is five-fold cross-validation");
        arguments.addParameters(getDiscriminationParameters().getParameters(), settings_);
        arguments.addOutput("-o,--output", output_, "Save the learned metric, for --learned and for the window");
        arguments.addOutput("--save-choices", pooledOutput_, "Save the merged choices as one CSV file");
        arguments.add("--seed", seed_, "Determines the folds and the negative examples");
    }

    void run(Report& report) override
    {
        if (preferencePaths_.empty() == test_.groundTruths.empty())
            throw UsageError(Text::tr("Give either files of choices or --truth."));
        if (preferencePaths_.empty() ? !pooledOutput_.empty() : !test_.heldOut.empty())
            throw UsageError(Text::tr("--held-out requires --truth, and --save-choices requires files of choices."));
        const Stopwatch stopwatch;
        const MetricLearningResult result =
            preferencePaths_.empty() ? runDiscriminationTest(report) : runPreferenceFit(report);
        for (const std::string& failure : result.failures)
            report.fail(failure);
        report.printColumns(result.makeTable().getTexts());
        for (const Text& finding : result.findings)
            report.printLine(finding.str());
        report.set("metrics", toJson(result.fit));
        report.set("training_loss", trainingLoss_);
        report.set("trials", result.exampleCount);
        report.set("images", result.imageCount);
        report.set("fitted", result.fit.learned.has_value());
        report.set("findings", QString::fromStdString(joinSentences(result.findings)));
        report.set("seconds", stopwatch.getElapsedSeconds());
        if (!output_.empty() && !result.fit.learned)
            throw Error(Text::tr("%1 was not written. %2").arg(output_, joinSentences(result.findings)));
        if (!output_.empty())
            writeLearnedMetric(output_, *result.fit.learned);
    }

private:
    MetricLearningResult runDiscriminationTest(const Report& report)
    {
        for (const std::filesystem::path& directory : {test_.groundTruths, test_.heldOut})
            if (!directory.empty())
                outputPolicy.addInputs(listFiles(directory));
        outputPolicy.reserveNamedFile(output_);
        test_.options = getDiscriminationParameters().read(settings_);
        test_.seed = seed_;
        return learnFromAnnotations(test_, report.makeContext("Comparing ground truths"), makeLossCallback());
    }

    MetricLearningResult runPreferenceFit(const Report& report)
    {
        const Paths files = listPreferenceFiles();
        outputPolicy.addInputs(files);
        outputPolicy.reserveNamedFile(output_);
        outputPolicy.reserveNamedFile(pooledOutput_);
        std::vector<Preference> preferences;
        for (const std::filesystem::path& file : files)
            preferences =
                mergePreferences(std::move(preferences), readPreferences(file, report.makeContext("Reading choices")));
        if (!pooledOutput_.empty())
            writePreferences(pooledOutput_, preferences);
        return learnFromPreferences(preferences, seed_, {}, makeLossCallback());
    }

    IterationCallback makeLossCallback()
    {
        return [this](double loss) { trainingLoss_.append(loss); };
    }

    Paths listPreferenceFiles() const
    {
        Paths files;
        for (const std::filesystem::path& path : preferencePaths_) {
            if (!std::filesystem::is_directory(path)) {
                files.push_back(path);
                continue;
            }
            const auto first = std::ssize(files);
            for (const auto& entry : std::filesystem::recursive_directory_iterator(path))
                if (getLowerCaseExtension(entry.path()) == ".csv" &&
                    entry.path().parent_path().filename() != ".segscope")
                    files.push_back(entry.path());
            std::sort(files.begin() + first, files.end());
        }
        return files;
    }

    Paths preferencePaths_;
    DiscriminationTest test_;
    Settings settings_;
    std::filesystem::path output_;
    std::filesystem::path pooledOutput_;
    int seed_ = 0;
    QJsonArray trainingLoss_;
};

const CommandRegistration<LearnMetricCommand>
    learnMetricRegistration("learn metric", "Measure the metrics' agreement with human judgements, and fit a metric");

}  // namespace
}  // namespace segscope
