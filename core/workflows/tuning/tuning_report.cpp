#include "core/workflows/tuning/tuning_report.h"

#include "core/engine/methods/crf_method.h"
#include "core/engine/segmentation.h"
#include "core/image/alignment.h"
#include "core/image/labels.h"
#include "core/io/csv.h"
#include "core/project/loading.h"
#include "core/reports/score_export.h"

namespace segscope {
namespace {

double computeGain(const TunedImageScore& image, const Metric& metric)
{
    const double change = image.score - image.inputScore;
    return std::isnan(change) ? 0 : metric.higherIsBetter ? change : -change;
}

ScorePair evaluateScenes(const Project& project, std::span<const int> sceneIndices, bool isHeldOut,
                         TuningReport& report, const RunContext& context)
{
    const RunContext quietContext = context.withoutProgress();
    const Metric& metric = *report.metric;
    ScoreTotal inputs;
    ScoreTotal results;
    for (const int& sceneIndex : sceneIndices) {
        context.reportProgress(static_cast<double>(&sceneIndex - sceneIndices.data()),
                               static_cast<double>(sceneIndices.size()));
        runWithErrorContext(project, sceneIndex, [&] {
            TuningScene image(project, sceneIndex, quietContext);
            const auto labels = segment(image.engine, image.project, {}, quietContext).labels;
            const auto computeTotal = [&](const LabelMap& map) {
                return ScoreTotal::fromLabels(image.engine, image.project, map, image.classesAreShared, report.metric,
                                              quietContext);
            };
            const ScoreTotal input = computeTotal(*image.unsmoothed);
            const ScoreTotal result = computeTotal(*labels);
            inputs.add(input);
            results.add(result);
            report.images.push_back({sceneIndex, isHeldOut, input.getValue(metric), result.getValue(metric)});

            const LabelMap& groundTruth = *findFirstEnabledGroundTruth(image.project.scene)->labels;
            for (VanishedObject object :
                 image.classesAreShared ? findVanishedObjects(groundTruth, *image.unsmoothed, *labels)
                                        : findVanishedObjects(groundTruth, alignLabels(*image.unsmoothed, groundTruth),
                                                              alignLabels(*labels, groundTruth))) {
                object.sceneIndex = sceneIndex;
                report.vanished.push_back(object);
            }
        });
    }
    return {static_cast<int>(sceneIndices.size()), inputs.getValue(metric), results.getValue(metric)};
}

}  // namespace

bool TuningReport::improvesOnInput() const
{
    const ScorePair& scores = heldOut.imageCount > 0 ? heldOut : tuning;
    return metric->isBetter(scores.score, scores.inputScore);
}

std::span<const TunedImageScore> TuningReport::getDegradedImages() const
{
    return {images.begin(), std::ranges::find_if(images, [&](const TunedImageScore& image) {
                return computeGain(image, *metric) >= 0;
            })};
}

std::vector<Text> TuningReport::getSummary() const
{
    const auto formatScores = [&](const Text& sentence, const ScorePair& scores) {
        return sentence.arg(metric->shortName)
            .arg(formatScore(scores.score))
            .arg(formatScore(scores.inputScore))
            .arg(scores.imageCount);
    };
    std::vector<Text> sentences;
    if (!improvesOnInput())
        sentences.push_back(
            getSelectedMethod(settings).key == crfMethodKey
                ? Text::tr("No CRF is best: even the best settings do not improve on the unrefined input.")
                : Text::tr("Even the best settings do not improve on the unrefined input."));
    if (heldOut.imageCount > 0)
        sentences.push_back(
            formatScores(Text::tr("Held out: %1 %2, and %3 for the input alone (images: %4)."), heldOut));
    sentences.push_back(formatScores(Text::tr("Tuned on: %1 %2, and %3 for the input alone (images: %4)."), tuning));
    if (heldOut.imageCount == 0)
        sentences.push_back(Text::tr("No image was held out, so this score is optimistic."));
    return sentences;
}

TuningReport evaluateSettings(Project project, const Settings& settings, const TuningSplit& split,
                              const MetricPointer& metric, const RunContext& context)
{
    project.settings = mergeSettings(project.settings, settings);
    Project first = project;
    first.scene = getScene(project, split.tuning.front());
    TuningReport report{getEffectiveSettings(first), metric};
    const double fraction =
        static_cast<double>(split.tuning.size()) / static_cast<double>(split.tuning.size() + split.heldOut.size());
    report.tuning = evaluateScenes(project, split.tuning, false, report, context.withProgressRange(0, fraction));
    report.heldOut =
        evaluateScenes(project, split.heldOut, true, report, context.withProgressRange(fraction, 1 - fraction));
    std::ranges::stable_sort(report.images, {},
                             [&](const TunedImageScore& image) { return computeGain(image, *metric); });
    std::ranges::stable_sort(report.vanished, std::greater(), &VanishedObject::area);
    return report;
}

TuningReport findBestSettings(const Project& project, const TuningSplit& split, const MetricPointer& metric,
                              const RunContext& context)
{
    constexpr double runsPerSearch = 100;
    const double searchRuns = runsPerSearch * static_cast<double>(split.tuning.size());
    const double fraction =
        searchRuns / (searchRuns + 2.0 * static_cast<double>(split.tuning.size() + split.heldOut.size()));
    SettingsEvaluator evaluator(project, split.tuning, metric);
    const SearchResult found = searchSettings(evaluator, context.withProgressRange(0, fraction));
    if (std::isnan(found.score))
        throw Error(Text::tr("%1 is undefined for these images. Choose another metric.").arg(metric->shortName));
    return evaluateSettings(project, found.settings, split, metric, context.withProgressRange(fraction, 1 - fraction));
}

std::vector<VanishedObject> findVanishedObjects(const LabelMap& groundTruth, const LabelMap& input,
                                                const LabelMap& result)
{
    struct Component {
        Label label = 0;
        int64_t area = 0, inInput = 0, inResult = 0, sumX = 0, sumY = 0;
    };
    const LabelMap components = labelConnectedComponents(groundTruth, Connectivity::Eight);
    std::vector<Component> statistics(std::ranges::max(components.values()) + 1);
    for (int y = 0; y < groundTruth.height(); ++y) {
        for (int x = 0; x < groundTruth.width(); ++x) {
            if (components.at(x, y) == noLabel)
                continue;
            Component& component = statistics[components.at(x, y)];
            component.label = groundTruth.at(x, y);
            ++component.area;
            component.inInput += input.at(x, y) == component.label ? 1 : 0;
            component.inResult += result.at(x, y) == component.label ? 1 : 0;
            component.sumX += x;
            component.sumY += y;
        }
    }
    std::vector<VanishedObject> vanished;
    for (const auto& [label, area, inInput, inResult, sumX, sumY] : statistics)
        if (area >= 16 && 100 * area <= std::ssize(groundTruth.values()) && 2 * inInput >= area && 10 * inResult < area)
            vanished.push_back(
                {0, label, static_cast<int>(area), static_cast<int>(sumX / area), static_cast<int>(sumY / area)});
    return vanished;
}

void writeTuningReport(const std::filesystem::path& path, const TuningReport& report, const Project& project)
{
    std::map<int, double> vanished;
    for (const VanishedObject& object : report.vanished)
        ++vanished[object.sceneIndex];
    std::vector<CsvRow> rows{
        {"image", "set", report.metric->key, report.metric->key + " of the input alone", "vanished objects"}};
    for (const TunedImageScore& image : report.images)
        rows.push_back({getImageName(project, image.sceneIndex), image.isHeldOut ? "held out" : "tuning", image.score,
                        image.inputScore, vanished[image.sceneIndex]});
    writeCsv(path, rows);
}

}  // namespace segscope
