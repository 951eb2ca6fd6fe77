#include "core/workflows/metric_learning.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/io/pairing.h"
#include "core/project/loading.h"
#include "core/project/settings_file.h"

#include <algorithm>
#include <numeric>

namespace segscope {
namespace {

constexpr int maxFoldCount = 5;
constexpr int minPreferenceCount = 30;
constexpr int minRatedImageCount = 3;
constexpr size_t minAnnotatedImageCount = 4;

std::vector<int> assignFolds(size_t imageCount, size_t foldCount, uint64_t seed)
{
    std::vector<int> folds(imageCount);
    for (size_t image = 0; image < imageCount; ++image)
        folds[image] = static_cast<int>(image % std::min<size_t>(foldCount, maxFoldCount));
    Random(seed).shuffle(folds);
    return folds;
}

std::string formatPercent(double fraction)
{
    return formatFixed(100 * fraction, 1);
}

int getOrAssignIndex(const std::string& name, std::map<std::string, int>& indices)
{
    return indices.try_emplace(name, static_cast<int>(indices.size())).first->second;
}

/// Each example's `fold` is the index of its image.
MetricDataset makePreferenceDataset(std::span<const Preference> preferences)
{
    MetricDataset dataset{getFittableMetrics()};
    std::map<std::string, int> images;
    std::map<std::string, int> clusters;
    for (const Preference& entry : preferences) {
        MetricDataset::Example example{.fold = getOrAssignIndex(entry.image, images),
                                       .cluster = getOrAssignIndex(entry.image + "\n" + entry.judge, clusters)};
        for (size_t index = 0; index < dataset.metrics.size(); ++index)
            example.features.push_back(computeMetricLoss(*dataset.metrics[index], entry.worse.scores[index]) -
                                       computeMetricLoss(*dataset.metrics[index], entry.better.scores[index]));
        dataset.examples.push_back(std::move(example));
    }
    dataset.dropUndefined();
    images.clear();
    for (MetricDataset::Example& example : dataset.examples)
        example.fold = getOrAssignIndex(std::to_string(example.fold), images);
    return dataset;
}

MetricLearningResult summarizePreferences(const MetricDataset& dataset, size_t preferenceCount)
{
    MetricLearningResult result{evaluateMetrics(dataset), static_cast<int>(dataset.examples.size())};
    for (const MetricDataset::Example& example : dataset.examples)
        result.imageCount = std::max(result.imageCount, example.fold + 1);
    result.findings.push_back(Text::tr("Choices: %1. Images: %2.").arg(result.exampleCount, result.imageCount));
    if (dataset.examples.size() < preferenceCount)
        result.findings.push_back(
            Text::tr("Choices skipped for undefined scores: %1.").arg(preferenceCount - dataset.examples.size()));
    if (result.exampleCount < minPreferenceCount || result.imageCount < minRatedImageCount)
        result.findings.push_back(
            Text::tr("That is too few to fit a metric, which requires at least %1 choices on %2 images.")
                .arg(minPreferenceCount, minRatedImageCount));
    return result;
}

void addConclusion(MetricLearningResult& result)
{
    const auto& results = result.fit.results;
    const auto learned = std::ranges::find(results, LearnedMetric::key, &MetricFit::Result::key);
    const auto best = std::ranges::find_if(
        results, [](const auto& entry) { return entry.key != LearnedMetric::key && entry.key != "form"; });
    const Text conclusion = learned->heldOut.fraction <= best->heldOut.fraction ? Text::tr("learning did not help")
                            : learned->heldOut.interval.low <= best->heldOut.fraction
                                ? Text::tr("the gain is within the confidence interval")
                                : Text::tr("learning helped");
    result.findings.push_back(
        Text::tr(
            "On held-out images the learned blend has an agreement rate of %1%, and the best built-in metric, %2, of %3%: %4.")
            .arg(formatPercent(learned->heldOut.fraction), best->name, formatPercent(best->heldOut.fraction),
                 conclusion));
    result.findings.push_back(result.fit.learned->getDescription());
}

std::vector<GroundTruth> loadGroundTruthFiles(const Paths& files, const RunContext& context)
{
    std::vector<GroundTruth> groundTruths;
    for (const std::filesystem::path& file : files) {
        std::vector<Text> warnings;
        groundTruths.append_range(getEnabledGroundTruths(loadSegmentations({file}, {}, warnings)));
        context.reportWarnings(warnings);
    }
    return groundTruths;
}

/// Groups files with the same stem, or with `bySuffix` those that differ only in a final suffix such as _ann2.
std::vector<Paths> groupFilesByImage(const std::filesystem::path& directory, bool bySuffix)
{
    std::map<std::string, Paths> groups;
    for (const std::filesystem::path& file : listFiles(directory)) {
        const std::string name = toUtf8(file.stem());
        groups[bySuffix ? name.substr(0, name.find_last_of("-_. ")) : name].push_back(file);
    }
    std::vector<Paths> images;
    for (auto& [name, files] : groups)
        images.push_back(std::move(files));
    return images;
}

/// Returns the images with at least 2 annotations.
std::vector<AnnotatedImage> loadAnnotatedImages(const std::filesystem::path& directory, size_t minImageCount,
                                                MetricLearningResult& result, const RunContext& context,
                                                bool bySuffix = false)
{
    const std::vector<Paths> groups = groupFilesByImage(directory, bySuffix);
    std::vector<std::vector<RunMap>> maps(groups.size());
    std::vector<std::string> failures(groups.size());
    parallelFor(static_cast<int>(groups.size()), [&](int group) {
        context.throwIfCancelled();
        try {
            const GroundTruthSet groundTruths(loadGroundTruthFiles(groups[group], context));
            for (int annotator = 0; annotator < std::min<int>(groundTruths.getCount(), maxAnnotatorCount); ++annotator)
                maps[group].push_back(groundTruths.getMap(annotator));
        } catch (const Error& error) {
            failures[group] = toUtf8(groups[group].front().stem()) + ": " + error.what();
        }
    });
    const auto singleAnnotationCount = std::ranges::count(maps, 1U, &std::vector<RunMap>::size);
    if (!bySuffix && singleAnnotationCount > 0 &&
        std::ranges::all_of(maps, [](const auto& annotations) { return annotations.size() < 2; }))
        return loadAnnotatedImages(directory, minImageCount, result, context, true);
    std::erase(failures, "");
    result.failures.append_range(failures);
    std::vector<AnnotatedImage> images;
    for (size_t group = 0; group < groups.size(); ++group)
        if (maps[group].size() > 1)
            images.push_back({[files = groups[group]] { return loadGroundTruthFiles(files, {}); },
                              std::move(maps[group]), MetricDataset::trainingOnly});
    if (images.size() < minImageCount)
        throw Error(Text::tr("The test requires at least %1 images with several ground truths each; %2 has %3.")
                        .arg(minImageCount, directory, images.size()));
    if (singleAnnotationCount > 0)
        result.findings.push_back(
            Text::tr("Images skipped for having only one ground truth: %1.").arg(singleAnnotationCount));
    return images;
}

}  // namespace

TextTable MetricLearningResult::makeTable() const
{
    const bool hasThresholds = !fit.results.empty() && !std::isnan(fit.results.front().oracleAccuracy);
    TextTable text{{{{}, {Text::tr("Agreement, %").str()}, {Text::tr("95% interval").str()}}}};
    if (hasThresholds)
        text.rows.front().push_back({Text::tr("Oracle threshold").str()});
    for (const auto& [key, name, heldOut, oracleAccuracy] : fit.results) {
        text.rows.push_back({{name.str(), key == LearnedMetric::key || key == "form" ? 0.5 : 0},
                             {formatPercent(heldOut.fraction), std::pow(2 * heldOut.fraction - 1, 3)},
                             {formatPercent(heldOut.interval.low) + "–" + formatPercent(heldOut.interval.high)}});
        if (hasThresholds)
            text.rows.back().push_back({formatPercent(oracleAccuracy)});
    }
    return text;
}

MetricLearningResult measureAgreement(std::span<const Preference> preferences)
{
    return summarizePreferences(makePreferenceDataset(preferences), preferences.size());
}

MetricLearningResult learnFromPreferences(std::span<const Preference> preferences, uint64_t seed,
                                          const RunContext& context, const IterationCallback& onIteration)
{
    MetricDataset dataset = makePreferenceDataset(preferences);
    MetricLearningResult result = summarizePreferences(dataset, preferences.size());
    if (result.exampleCount < minPreferenceCount || result.imageCount < minRatedImageCount)
        return result;
    const std::vector<int> folds = assignFolds(result.imageCount, result.imageCount, seed);
    for (MetricDataset::Example& example : dataset.examples)
        example.fold = folds[example.fold];
    result.fit = fitMetric(dataset, context, onIteration);
    addConclusion(result);
    return result;
}

const ParameterTable<DiscriminationOptions>& getDiscriminationParameters()
{
    static const auto table = ParameterTable<DiscriminationOptions>().add(
        &DiscriminationOptions::reference,
        {.key = "against",
         .name = Text::tr("Reference"),
         .help = Text::tr("What each annotation is scored against."),
         .choices = {{"one", Text::tr("One other annotator")}, {"others", Text::tr("All other annotators")}}});
    return table;
}

MetricLearningResult learnFromAnnotations(const DiscriminationTest& test, const RunContext& context,
                                          const IterationCallback& onIteration)
{
    MetricLearningResult result;
    std::vector<AnnotatedImage> images =
        loadAnnotatedImages(test.groundTruths, test.heldOut.empty() ? minAnnotatedImageCount : 2, result, context);
    if (test.heldOut.empty()) {
        for (size_t image = 0; const int fold : assignFolds(images.size(), images.size() / 2, test.seed))
            images[image++].fold = fold;
    } else {
        const Paths training = listFiles(test.groundTruths);
        for (const std::filesystem::path& file : listFiles(test.heldOut))
            if (std::ranges::any_of(training, [&](const auto& other) {
                    return other.filename() == file.filename() && std::filesystem::equivalent(other, file);
                }))
                throw Error(Text::tr("%1 is among the training images too, so it is not held out.").arg(file),
                            ErrorCode::InvalidInput, file);
        for (AnnotatedImage& image : loadAnnotatedImages(test.heldOut, 2, result, context))
            images.emplace_back(std::move(image)).fold = 0;
    }
    const MetricDataset dataset = makeDiscriminationDataset(images, test.options.reference, test.seed, context);
    const auto isHeldOut = [](const auto& entry) { return entry.fold != MetricDataset::trainingOnly; };
    result.exampleCount = static_cast<int>(std::ranges::count_if(dataset.examples, isHeldOut));
    result.imageCount = static_cast<int>(std::ranges::count_if(images, isHeldOut));
    if (result.exampleCount == 0 || std::ranges::count(dataset.examples, dataset.examples.front().fold,
                                                       &MetricDataset::Example::fold) == std::ssize(dataset.examples))
        throw Error(Text::tr(
            "Too few ground truths can be scored: they ignore every pixel, or are too noisy for the likelihood indices."));
    result.fit = fitMetric(dataset, context, onIteration);
    result.findings.push_back(
        Text::tr(
            "Same-image discrimination: %1 comparisons on %2 held-out images, half of them positive. Each metric's threshold is fitted on the training images, and its oracle threshold on the held-out images.")
            .arg(result.exampleCount, result.imageCount));
    addConclusion(result);
    return result;
}

LearnedMetric readLearnedMetric(const std::filesystem::path& path)
{
    const auto learned = readSettings(path).models.metricDefinition;
    if (!learned)
        throw Error(Text::tr("%1 holds no learned metric.").arg(path), ErrorCode::InvalidInput, path);
    return *learned;
}

void writeLearnedMetric(const std::filesystem::path& path, const LearnedMetric& metric)
{
    Configuration configuration;
    configuration.models.setMetric(metric);
    writeSettings(path, configuration);
}

}  // namespace segscope
