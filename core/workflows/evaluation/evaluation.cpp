#include "core/workflows/evaluation/evaluation.h"

#include "core/engine/ranking.h"
#include "core/io/pairing.h"
#include "core/project/loading.h"
#include "core/reports/evaluation_report.h"
#include "core/workflows/batch.h"
#include "core/workflows/evaluation/image_record.h"
#include "core/workflows/evaluation/result_kind.h"

#include <algorithm>
#include <atomic>
#include <format>
#include <numeric>
#include <ranges>

namespace segscope {
namespace {

namespace fs = std::filesystem;

std::string getDirectoryName(const fs::path& directory)
{
    const fs::path absolutePath = fs::absolute(directory).lexically_normal();
    return toUtf8((absolutePath.has_filename() ? absolutePath : absolutePath.parent_path()).filename());
}

std::vector<EvaluatedImage> pairImages(const EvaluationRequest& request, std::vector<Text>& warnings)
{
    const Paths results = listFiles(request.results);
    const Pairing pairing = pairByName(results, listFiles(request.groundTruths));
    if (!pairing.unpaired.empty())
        warnings.push_back(
            Text::tr("Ground truths without a result are skipped. %1").arg(describeUnpaired(pairing.unpaired)));
    std::vector<EvaluatedImage> images;
    for (size_t index = 0; index < results.size(); ++index) {
        const fs::path name = results[index] == request.results ? results[index].filename()
                                                                : results[index].lexically_relative(request.results);
        images.push_back({toUtf8(name), results[index], pairing.matches[index]});
    }
    // The Berkeley files number the images in this order.
    std::ranges::sort(images, {}, [](const EvaluatedImage& image) {
        return toUtf8(pathFromUtf8(image.name).replace_extension()) + "_";
    });
    return images;
}

MetricList selectMetrics(ResultKind kind, const EvaluationRequest& request)
{
    MetricList metrics = request.metrics.empty() ? getAllMetrics() : request.metrics;
    const bool hasClasses = kind == ResultKind::Classes || (kind == ResultKind::Regions && !request.metrics.empty());
    std::erase_if(metrics, [&](const MetricPointer& metric) {
        return (kind == ResultKind::Edges && metric->ofBoundaries == nullptr) ||
               (metric->family == Metric::Family::Class && !hasClasses) ||
               (metric->key == "npri" && request.baseline.empty() && request.metrics.empty());
    });
    if (metrics.empty())
        throw Error(Text::tr("None of the selected metrics applies to the results in %1.").arg(request.results));
    // Precision and recall are reported where F is best.
    if (const MetricPointer f = findMetric("boundary_f");
        hasFamily(metrics, Metric::Family::Boundary) && !std::ranges::contains(metrics, f))
        metrics.push_back(f);
    return metrics;
}

/// Scores the images of one directory. Thread-safe.
class ImageScorer {
public:
    ImageScorer(const EvaluationRequest& request, const Evaluation& evaluation, const OutputPolicy& policy,
                const RunContext& context)
        : request_(request), policy_(policy), kind_(evaluation.kind), metrics_(evaluation.metrics),
          context_(context.withoutProgress()), scoring_(getScoringParameters().read(request.settings)),
          thresholdCount_(getEvaluationParameters().read(request.settings).thresholdCount)
    {
        const ReadOptions& readOptions = request.readOptions;
        for (const double number : std::initializer_list<double>{
                 double(kind_), double(thresholdCount_), double(scoring_.splitComponents), scoring_.boundaryTolerance,
                 double(readOptions.ignore), double(readOptions.ignoredValue), double(readOptions.axis),
                 double(readOptions.plane.value_or(-1))})
            settings_.append(formatNumber(number)).append("\n");
        settings_ += readOptions.variable;
        for (const std::string& name : readOptions.classNames)
            settings_.append("\n").append(name);
        for (const MetricPointer& metric : metrics_)
            settings_.append("\n").append(metric->key).append(metric->formula);
        if (!request.baseline.empty()) {
            const Paths baselineFiles = listFiles(request.baseline);
            settings_ += hashFiles(baselineFiles);
            baseline_ = loadBaseline(baselineFiles, readOptions, context_);
        }
    }

    ImageRecord scoreImage(const EvaluatedImage& image, std::atomic<int>& reusedCount) const
    {
        if (image.groundTruths.empty())
            throw Error(
                Text::tr("No ground-truth file in %1 matches the name of this result.").arg(request_.groundTruths));
        const std::string fingerprint =
            hashBytes(settings_ + hashFiles({image.result}) + hashFiles(image.groundTruths)) + "h";
        const fs::path path = request_.output / "images" / pathFromUtf8(image.name + ".csv");
        if (auto cached = readImageRecord(path, fingerprint, metrics_.size())) {
            ++reusedCount;
            return std::move(*cached);
        }
        ImageRecord record;
        record.scores = computeScores(image, record.warnings);
        if (policy_.canReplace(path))
            writeImageRecord(policy_.makeGeneratedTarget(path), fingerprint, metrics_, record);
        else
            context_.reportWarnings(std::array{
                Text::tr(
                    "segscope did not write this file, or it was modified since. It is kept, so the scores of its image are not saved for resuming. Pass --overwrite to replace it.")
                    .withSubject(toUtf8(path))});
        return record;
    }

private:
    static std::string hashBytes(const std::string& bytes) { return std::to_string(std::hash<std::string>()(bytes)); }

    /// Hashes the contents, because a modified file can keep its size and timestamp.
    static std::string hashFiles(const Paths& files)
    {
        std::string hashes;
        for (const fs::path& file : files)
            hashes.append(hashBytes(readBytes(file))).append(" ");
        return hashes;
    }

    ImageScores computeScores(const EvaluatedImage& image, std::vector<Text>& warnings) const
    {
        const GroundTruthSet groundTruths(
            getEnabledGroundTruths(loadImageGroundTruths(image, request_.readOptions, warnings)),
            scoring_.splitComponents, context_);
        ImageBenchmark benchmark{groundTruths, metrics_, MetricOptions{scoring_.boundaryTolerance}, context_};
        if (baseline_)
            benchmark.options.expectedPri = baseline_->computeExpectedPri(groundTruths, context_);
        if (kind_ == ResultKind::Edges) {
            const auto edges = readEdges(image.result);
            for (const Text& warning : edges.warnings)
                warnings.push_back(warning.withSubject(getShortName(image.result)));
            return benchmark.scoreEdges(edges.value, thresholdCount_);
        }
        if (kind_ == ResultKind::Hierarchy) {
            const auto ucm = readUcm(image.result);
            if (!ucm)
                throw Error(Text::tr("The file holds no ucm2 hierarchy, unlike the other results."));
            return benchmark.scoreHierarchy(Hierarchy(*ucm), thresholdCount_);
        }
        std::vector<std::shared_ptr<const LabelMap>> maps;
        for (const Segmentation& map : loadSegmentations({image.result, request_.readOptions}, {}, warnings))
            maps.push_back(map.labels);
        return benchmark.scoreMaps(maps);
    }

    const EvaluationRequest& request_;
    const OutputPolicy& policy_;
    ResultKind kind_;
    MetricList metrics_;
    RunContext context_;
    ScoringOptions scoring_;
    int thresholdCount_;
    std::string settings_;
    std::shared_ptr<const BaselineSet> baseline_;
};

/// Keeps the images that have the most common level count, and records the others as failures.
void collectScores(std::vector<EvaluatedImage> images, std::vector<ImageScores> scores,
                   std::span<const std::string> failures, Evaluation& evaluation)
{
    std::map<size_t, int> imageCounts{{0, 0}};
    for (size_t index = 0; index < images.size(); ++index)
        imageCounts[scores[index].levels.size()] += failures[index].empty() ? 1 : 0;
    const size_t levelCount =
        std::ranges::max_element(imageCounts, {}, [](const auto& entry) { return entry.second; })->first;
    for (size_t index = 0; index < images.size(); ++index) {
        if (!failures[index].empty()) {
            evaluation.failures.push_back(failures[index]);
        } else if (scores[index].levels.size() != levelCount) {
            evaluation.failures.push_back(Text::tr("The file holds %1 label maps; the other results hold %2.")
                                              .arg(scores[index].levels.size(), levelCount)
                                              .withSubject(images[index].name)
                                              .str());
        } else {
            evaluation.images.push_back(std::move(images[index]));
            evaluation.scores.push_back(std::move(scores[index]));
        }
    }
}

void summarizeEvaluation(Evaluation& evaluation)
{
    for (size_t index = 0; index < evaluation.metrics.size(); ++index)
        evaluation.summaries.push_back(summarizeMetric(evaluation.scores, *evaluation.metrics[index], index));
    if (hasFamily(evaluation.metrics, Metric::Family::Boundary))
        evaluation.boundary = summarizeBoundaries(evaluation.scores);
    for (const char* key : {"covering", "boundary_f", "iou"})
        if (const auto index = evaluation.findMetricIndex(key);
            index && !std::isnan(evaluation.summaries[*index].getOds()))
            evaluation.primaryMetricIndex = *index;
}

Evaluation evaluateMethod(const EvaluationRequest& request, const OutputPolicy& policy, const RunContext& context)
{
    Evaluation evaluation{.name = getDirectoryName(request.results),
                          .kind = getEvaluationParameters().read(request.settings).kind};
    std::vector<EvaluatedImage> all = pairImages(request, evaluation.warnings);
    if (evaluation.kind == ResultKind::Automatic) {
        evaluation.kind = guessResultKind(all, request.readOptions);
        evaluation.warnings.push_back(
            Text::tr("%1 is read as: %2.")
                .arg(evaluation.name,
                     getEvaluationParameters().getParameters().front().choices[size_t(evaluation.kind)].name));
    }
    evaluation.metrics = selectMetrics(evaluation.kind, request);
    evaluation.conventions = describeScoringConventions(getScoringParameters().read(request.settings));
    evaluation.conventions.push_back(
        Text::tr("ODS uses the best threshold for the data set, OIS the best for each image. "
                 "Covering pools areas, and class scores pool the confusion matrix."));

    std::vector<EvaluatedImage> images;
    for (size_t index = request.shard % request.shardCount; index < all.size(); index += request.shardCount)
        images.push_back(std::move(all[index]));
    createDirectories(request.output / "images");
    const ImageScorer scorer(request, evaluation, policy, context);
    std::vector<ImageScores> scores(images.size());
    std::atomic<int> reusedCount = 0;
    const BatchPlan plan{static_cast<int>(images.size()), [&](int index) { return images[index].name; }, true};
    const auto scoreImage = [&](int index, const RunContext&) {
        ImageRecord record = scorer.scoreImage(images[index], reusedCount);
        scores[index] = std::move(record.scores);
        images[index].warnings = std::move(record.warnings);
    };
    const std::vector<std::string> failures = runBatch(plan, scoreImage, context);
    evaluation.reusedCount = reusedCount;
    for (const EvaluatedImage& image : images)
        context.reportWarnings(image.warnings);
    collectScores(std::move(images), std::move(scores), failures, evaluation);

    if (request.shardCount > 1)
        return evaluation;
    if (evaluation.images.empty())
        throw Error(Text::tr("No result in %1 could be scored. %2").arg(request.results, evaluation.failures.front()));
    summarizeEvaluation(evaluation);
    writeEvaluation(request.output, evaluation, policy, request.renderSvg);
    return evaluation;
}

/// Returns the name of each directory, with a number after those that would repeat.
std::vector<std::string> nameMethods(std::span<const fs::path> results)
{
    std::vector<std::string> names;
    for (const fs::path& directory : results) {
        std::string name = getDirectoryName(directory);
        for (int number = 2; std::ranges::contains(names, name); ++number)
            name = std::format("{}-{}", getDirectoryName(directory), number);
        names.push_back(name);
    }
    return names;
}

}  // namespace

const ParameterTable<EvaluationOptions>& getEvaluationParameters()
{
    static const auto table =
        ParameterTable<EvaluationOptions>()
            .add(&EvaluationOptions::kind, {.key = "results-as",
                                            .name = Text::tr("Result type"),
                                            .help = Text::tr("What the result files hold."),
                                            .choices = {{"auto", Text::tr("Automatic")},
                                                        {"regions", Text::tr("Region maps")},
                                                        {"classes", Text::tr("Class maps")},
                                                        {"edges", Text::tr("Edge maps")},
                                                        {"ucm2", Text::tr("Hierarchies (ucm2)")}}})
            .add(&EvaluationOptions::thresholdCount,
                 {.key = "thresholds",
                  .name = Text::tr("Thresholds"),
                  .help = Text::tr("The number of evenly spaced thresholds applied to an edge map or a hierarchy."),
                  .limits = {1, 9999},
                  .slider = {1, 255}});
    return table;
}

std::vector<Evaluation> evaluateMethods(const EvaluationRequest& request, std::span<const fs::path> results,
                                        OutputPolicy& policy, const RunContext& context)
{
    const std::vector<std::string> names = nameMethods(results);
    const auto getOutputDirectory = [&](const std::string& name) {
        return results.size() > 1 ? request.output / pathFromUtf8(name) : request.output;
    };
    if (request.shardCount == 1) {
        Paths reportPaths = results.size() > 1 ? getComparisonPaths(request.output) : Paths();
        for (const std::string& name : names)
            reportPaths.append_range(getEvaluationPaths(getOutputDirectory(name)));
        policy.reserveGeneratedFiles(reportPaths);
    }

    std::vector<Evaluation> evaluations;
    const double fraction = 1 / static_cast<double>(results.size());
    for (const auto& [index, name] : std::views::enumerate(names)) {
        EvaluationRequest methodRequest = request;
        methodRequest.results = results[index];
        methodRequest.output = getOutputDirectory(name);
        evaluations.push_back(evaluateMethod(
            methodRequest, policy, context.withProgressRange(static_cast<double>(index) * fraction, fraction)));
        evaluations.back().name = name;
    }
    if (request.shardCount == 1 && results.size() > 1)
        writeComparison(request.output, evaluations, policy, request.renderSvg);
    return evaluations;
}

}  // namespace segscope
