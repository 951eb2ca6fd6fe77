#include "app/cli/command.h"
#include "app/cli/scene_arguments.h"
#include "core/base/stopwatch.h"
#include "core/engine/sample_statistics.h"
#include "core/reports/sample_files.h"
#include "core/reports/score_export.h"
#include "core/sampling/alternatives.h"
#include "core/sampling/calibrated_sampler.h"

#include <QJsonArray>

#include <format>
#include <ranges>

namespace segscope {
namespace {

namespace fs = std::filesystem;

QJsonObject toJson(const CredibleInterval& interval)
{
    return {{"low", interval.low}, {"median", interval.median}, {"high", interval.high}};
}

std::string formatInterval(const CredibleInterval& interval, int decimals)
{
    return std::format("{1:.{0}f} (90% from {2:.{0}f} to {3:.{0}f})", decimals, interval.median, interval.low,
                       interval.high);
}

/// Makes `flags` decide between calibrated and exact samples, whatever a project or a settings file has saved.
Project resolveUnaryNoise(Project project, const Settings& flags)
{
    const auto sampler = flags.find("sampler");
    const bool namesCalibrated = sampler != flags.end() && toString(sampler->second) == "calibrated";
    const bool hasWeights = std::ranges::any_of(std::array{"data-weight", "length-weight", "contrast"},
                                                [&](const char* key) { return flags.contains(key); });
    const bool hasZeroNoise = getCalibratedParameters().read(project.settings).noiseScale == 0;
    if (!hasFixedCosts(project.scene))
        return project;
    if (flags.contains("unary-noise")) {
        if (sampler != flags.end() && namesCalibrated == hasZeroNoise)
            throw UsageError(
                Text::tr("--sampler %1 contradicts --unary-noise %2. Only the calibrated sampler has noise above 0.")
                    .arg(toString(sampler->second), toString(flags.at("unary-noise"))));
        if (!hasZeroNoise)
            project.settings["sampler"] = "calibrated";
    } else if (namesCalibrated && hasZeroNoise) {
        project.settings.erase("unary-noise");
    } else if (sampler == flags.end() && hasWeights) {
        project.settings["unary-noise"] = 0.0;
    }
    return project;
}

void warnAboutUnusedFlags(const Project& project, const Settings& flags, Report& report)
{
    const Settings used = getSamplingSettings(project);
    for (const Parameter& parameter : getAllSamplingParameters())
        if (flags.contains(parameter.key) && !used.contains(parameter.key) &&
            !(parameter.key == "unary-noise" && flags.at(parameter.key) == SettingValue(0.0)))
            report.warn(Text::tr("--%1 has no effect on the %2 sampler with this input.")
                            .arg(parameter.key, toString(used.at("sampler"))));
}

class SampleCommand : public Command {
public:
    void declare(Arguments& arguments) override
    {
        scenes_.declare(arguments);
        declareOverwrite(arguments);
        arguments.addOutput("-o,--output", output_, "The directory for the results", Arguments::Presence::Required);
        arguments.addCount("--samples", sampleCount_, "The number of samples to save, from all chains together");
        arguments.addCount("--length", length_, "Multiply the default run length by this factor");
        arguments.addSwitch("--maps", savesMaps_, "Also save the label probabilities and the entropy");
        arguments.add("--metrics", metrics_, "The metrics to evaluate on the samples if there is a ground truth");
        arguments.addParameters(getPosteriorParameters(), scenes_.getFlagSettings());
    }

    void run(Report& report) override
    {
        const MetricList metrics = findMetrics(metrics_);
        scenes_.assembleProject(report);
        const bool isBatch = scenes_.isBatch();
        const BatchOutputs outputs = scenes_.getBatchOutputs(output_);
        Paths paths;
        for (const fs::path& directory : isBatch ? outputs.getPaths("") : Paths{output_})
            paths.append_range(SampleFiles::getPaths(directory, getMaps()));
        isBatch ? outputPolicy.reserveBatchFiles(paths) : outputPolicy.reserveGeneratedFiles(paths);

        QJsonArray images;
        scenes_.forEachScene(report, [&](int sceneIndex, const Project& loaded) {
            const Project project = resolveUnaryNoise(loaded, scenes_.getFlagSettings());
            warnAboutUnusedFlags(project, scenes_.getFlagSettings(), report);
            const fs::path directory = isBatch ? outputs.getPath(sceneIndex, "") : output_;
            if (isBatch)
                report.printLine(project.scene.image.name);
            QJsonObject result = sampleScene(project, directory, metrics, report);
            if (isBatch) {
                result["name"] = QString::fromStdString(project.scene.image.name);
                return images.append(result);
            }
            report.setAll(result);
        });
        if (isBatch)
            report.set("images", images);
    }

private:
    SampleFiles::Maps getMaps() const { return savesMaps_ ? SampleFiles::Maps::Yes : SampleFiles::Maps::No; }

    QJsonObject sampleScene(const Project& project, const fs::path& directory, const MetricList& metrics,
                            Report& report)
    {
        const Stopwatch stopwatch;
        const RunContext progress = report.makeContext("Sampling");
        Engine engine;
        SamplingRun run(engine, project, progress.withoutProgress());
        SampleFiles files(directory, getMaps(), outputPolicy, run.getSpace());
        drawSamples(
            run, {sampleCount_, static_cast<double>(length_)}, [&](const SampleMap& sample) { files.append(sample); },
            progress);
        const double seconds = stopwatch.getElapsedSeconds();
        const Diagnosis diagnosis = run.getChains().computeDiagnosis();
        files.finish(run.getSummary(), diagnosis, project, progress);

        const std::string status = getConvergenceName(diagnosis.convergenceStatus).str();
        const MixingStatistics& worst = diagnosis.worst;
        const bool isIndependent = run.getSampler().isIndependent;
        report.printLine(
            isIndependent ? std::format("{}: {} samples in {:.2f} s", status, run.getSummary().sampleCount(), seconds)
                          : std::format("{}: R-hat {}, {} effective samples ({} in the tails) in {:.2f} s", status,
                                        formatScore(worst.rHat, 3), formatScore(worst.effectiveSize, 0),
                                        formatScore(worst.tailEffectiveSize, 0), seconds));
        if (!diagnosis.isConverged())
            report.warn(getConvergenceAdvice(diagnosis.convergenceStatus));
        QJsonObject result{{"rhat", worst.rHat},
                           {"ess", worst.effectiveSize},
                           {"ess_tail", worst.tailEffectiveSize},
                           {"converged", diagnosis.isConverged()},
                           {"verdict", getConvergenceKey(diagnosis.convergenceStatus)},
                           {"sampler", QString::fromStdString(run.getSampler().key)},
                           {"draws", static_cast<double>(run.getSummary().sampleCount())},
                           {"acceptance", isIndependent ? QJsonValue() : run.getChains().acceptanceRate()},
                           {"seconds", seconds}};

        const std::vector retainedSamples = run.getSummary().getRetainedSamples();
        result["alternatives"] =
            reportAlternatives(groupAlternatives(retainedSamples, run.getChains().getPlan()), report);
        if (!run.getChains().getPlan().labelsSwitch)
            result["areas"] = reportAreas(run.getSummary(), run.getSpace(), report);
        if (!getEnabledGroundTruths(project.scene.groundTruths).empty())
            result["scores"] = reportScores(
                metrics, computeScoreIntervals(engine, project, retainedSamples, run.getSpace(), metrics), report);
        return result;
    }

    /// The fractions estimate probabilities only if the chains move between the alternatives.
    static QJsonArray reportAlternatives(const Alternatives& alternatives, Report& report)
    {
        QJsonArray fractions;
        std::string line = "Alternatives: " + std::to_string(alternatives.groups.size());
        for (const Alternative& group : alternatives.groups) {
            fractions.append(
                QJsonObject{{"share", alternatives.chainsCross ? group.fraction : QJsonValue()},
                            {"share_error", alternatives.chainsCross ? group.standardError : QJsonValue()}});
            if (alternatives.chainsCross && alternatives.groups.size() > 1)
                line += std::format("{} {:.0f} ± {:.0f}%", fractions.size() == 1 ? ", with shares" : ",",
                                    100 * group.fraction, std::ceil(100 * group.standardError));
        }
        report.printLine(line);
        return fractions;
    }

    static QJsonObject reportAreas(const Summary& summary, const SampleSpace& space, Report& report)
    {
        QJsonObject areas;
        for (const auto& [id, area] : std::views::zip(space.ids, computeLabelAreaIntervals(summary, space))) {
            areas[QString::number(id)] = toJson(area);
            if (area.high > 0)
                report.printLine(std::format("Area of label {} in pixels: {}", id, formatInterval(area, 0)));
        }
        return areas;
    }

    static QJsonObject reportScores(const MetricList& metrics,
                                    const std::vector<std::optional<CredibleInterval>>& intervals, Report& report)
    {
        QJsonObject scores;
        for (size_t index = 0; index < metrics.size(); ++index) {
            const std::optional<CredibleInterval>& interval = intervals[index];
            scores[QString::fromStdString(metrics[index]->key)] = interval ? toJson(*interval) : QJsonValue();
            report.printLine(metrics[index]->shortName.str() + ": " +
                             (interval ? formatInterval(*interval, 3) : "undefined"));
        }
        return scores;
    }

    SceneArguments scenes_{outputPolicy};
    fs::path output_;
    int sampleCount_ = 100;
    int length_ = 1;
    std::string metrics_ = "covering,pri,vi,iou";
    bool savesMaps_ = false;
};

const CommandRegistration<SampleCommand> sampleRegistration("sample", "Draw segmentations from the posterior");

}  // namespace
}  // namespace segscope
