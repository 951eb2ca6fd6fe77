#include "core/learning/metric/metric_fit.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace segscope {
namespace {

const PairForm* findPairForm(const Metric& metric)
{
    const auto found = std::ranges::find(getPairForms(), metric.key, &PairForm::getKey);
    return found == getPairForms().end() ? nullptr : &*found;
}

struct Blend {
    size_t form = 0;
    FeatureWeights weights;  ///< They sum to 1, to three decimals
};

Blend fitBlend(const MetricDataset& dataset, const MetricExampleList& examples, const RunContext& context,
               const IterationCallback& onIteration = {})
{
    Blend blend;
    std::vector<size_t> columns;
    double lowestLoss = HUGE_VAL;
    for (size_t column = 0; column < dataset.metrics.size(); ++column) {
        if (findPairForm(*dataset.metrics[column]) != nullptr) {
            if (const double loss = fitLogisticRegression(examples, {column}, dataset.needsThreshold, context).loss;
                loss < lowestLoss) {
                lowestLoss = loss;
                blend.form = column;
            }
        } else if (std::ranges::contains(getFittableMetrics(), dataset.metrics[column])) {
            columns.push_back(column);
        }
    }
    columns.push_back(blend.form);
    const FeatureWeights weights =
        fitLogisticRegression(examples, columns, dataset.needsThreshold, context, onIteration).weights;
    double sum = 0;
    for (const auto& [column, weight] : weights)
        sum += weight;
    for (const auto& [column, weight] : weights)
        if (const double rounded = std::round(1000 * weight / sum) / 1000; rounded > 0)
            blend.weights[column] = rounded;
    // All weights are 0 if every metric is anticorrelated with the labels.
    if (blend.weights.empty())
        blend.weights[blend.form] = 1;
    return blend;
}

struct FoldSplit {
    MetricExampleList training;
    MetricExampleList heldOut;
};

std::vector<FoldSplit> makeFoldSplits(const MetricDataset& dataset)
{
    std::set<int> folds;
    for (const MetricDataset::Example& example : dataset.examples)
        folds.insert(example.fold);
    folds.erase(MetricDataset::trainingOnly);
    std::vector<FoldSplit> splits;
    for (const int fold : folds) {
        FoldSplit& split = splits.emplace_back();
        for (const MetricDataset::Example& example : dataset.examples)
            (example.fold == fold ? split.heldOut : split.training).push_back(&example);
    }
    return splits;
}

std::vector<double> computeDecisionValues(const MetricExampleList& examples, const FeatureWeights& weights)
{
    std::vector<double> features(examples.size());
    for (size_t index = 0; index < examples.size(); ++index)
        for (const auto& [column, weight] : weights)
            features[index] += weight * examples[index]->features[column];
    return features;
}

void addCredits(const MetricExampleList& examples, std::span<const double> features, double threshold,
                std::vector<double>& credits)
{
    constexpr double tieTolerance = 1e-12;
    for (size_t index = 0; index < examples.size(); ++index)
        credits.push_back(std::abs(features[index] - threshold) < tieTolerance
                              ? 0.5
                              : (features[index] > threshold) == examples[index]->isPositive);
}

MetricFit::Result crossValidate(std::string key, Text name, const MetricDataset& dataset,
                                const std::vector<FoldSplit>& splits,
                                const std::function<FeatureWeights(size_t split)>& getWeights)
{
    MetricExampleList heldOut;
    std::vector<double> features;
    std::vector<double> credits;
    for (size_t index = 0; index < splits.size(); ++index) {
        const auto& [training, tested] = splits[index];
        const FeatureWeights weights = getWeights(index);
        const std::vector<double> decisionValues = computeDecisionValues(tested, weights);
        addCredits(tested, decisionValues,
                   dataset.needsThreshold ? findBestThreshold(training, computeDecisionValues(training, weights)) : 0,
                   credits);
        heldOut.append_range(tested);
        features.append_range(decisionValues);
    }
    std::vector<double> oracleCredits;
    addCredits(heldOut, features, findBestThreshold(heldOut, features), oracleCredits);
    return {std::move(key), std::move(name), computeAgreement(heldOut, credits),
            dataset.needsThreshold ? computeAgreement(heldOut, oracleCredits).fraction : Score().value};
}

void sortBestFirst(std::vector<MetricFit::Result>& results)
{
    std::ranges::stable_sort(results, std::greater<>(),
                             [](const MetricFit::Result& result) { return result.heldOut.fraction; });
}

}  // namespace

MetricFit evaluateMetrics(const MetricDataset& dataset)
{
    const std::vector<FoldSplit> splits = makeFoldSplits(dataset);
    MetricFit fit;
    for (size_t column = 0; column < dataset.metrics.size() && !splits.empty(); ++column)
        if (const Metric& metric = *dataset.metrics[column]; findPairForm(metric) == nullptr)
            fit.results.push_back(crossValidate(metric.key, metric.shortName, dataset, splits,
                                                [column](size_t) { return FeatureWeights{{column, 1}}; }));
    sortBestFirst(fit.results);
    return fit;
}

MetricFit fitMetric(const MetricDataset& dataset, const RunContext& context, const IterationCallback& onIteration)
{
    std::vector<FoldSplit> splits = makeFoldSplits(dataset);
    MetricExampleList training = splits.front().training;
    if (splits.size() > 1)
        training.insert(training.end(), splits.front().heldOut.begin(), splits.front().heldOut.end());
    const Blend finalBlend = fitBlend(dataset, training, context, onIteration);
    std::vector<Blend> blends(splits.size(), finalBlend);
    if (splits.size() > 1)
        parallelFor(static_cast<int>(splits.size()),
                    [&](int split) { blends[split] = fitBlend(dataset, splits[split].training, context); });

    MetricFit fit = evaluateMetrics(dataset);
    fit.results.push_back(crossValidate("form", Text::tr("Learned form"), dataset, splits,
                                        [&](size_t split) { return FeatureWeights{{blends[split].form, 1}}; }));
    fit.results.push_back(crossValidate(LearnedMetric::key, Text::tr("Learned blend"), dataset, splits,
                                        [&](size_t split) { return blends[split].weights; }));
    sortBestFirst(fit.results);

    fit.learned = {*findPairForm(*dataset.metrics[finalBlend.form])};
    for (const auto& [column, weight] : finalBlend.weights)
        (column == finalBlend.form ? fit.learned->formWeight : fit.learned->weights[dataset.metrics[column]->key]) =
            weight;
    return fit;
}

}  // namespace segscope
