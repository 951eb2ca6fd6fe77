#include "core/learning/metric/learned_metric.h"

#include "core/base/parameter_table.h"
#include "core/base/strings.h"
#include "core/metrics/region_metrics.h"
#include "core/metrics/registry.h"

#include <algorithm>

namespace segscope {
namespace {

constexpr std::string_view prefix = "metric-";
constexpr std::string_view weightPrefix = "metric-weight-";

constexpr double version = 1;

struct SavedForm {
    double firstPower = 1;
    double secondPower = 1;
    double withinRegion = 1;
    double lossPower = 0;
    double weight = 0;
};

Parameter makeSavedParameter(const std::string& key, Range limits)
{
    return {.key = key, .name = Text::fromVerbatim(key), .limits = limits};
}

const ParameterTable<SavedForm>& getSavedFormParameters()
{
    static const auto table =
        ParameterTable<SavedForm>()
            .add(&SavedForm::firstPower, makeSavedParameter("metric-form-first-power", {0, 1}))
            .add(&SavedForm::secondPower, makeSavedParameter("metric-form-second-power", {0, 1}))
            .add(&SavedForm::withinRegion, makeSavedParameter("metric-form-within-region", {0.001, 1000}))
            .add(&SavedForm::lossPower, makeSavedParameter("metric-form-loss-power", {0, 1}))
            .add(&SavedForm::weight, makeSavedParameter("metric-form-weight", {0, 1}));
    return table;
}

using Terms = std::vector<std::pair<double, MetricPointer>>;

/// Returns the terms by descending weight.
Terms getTerms(const LearnedMetric& learned)
{
    Terms terms;
    for (const auto& [key, weight] : learned.weights)
        terms.emplace_back(weight, findMetric(key));
    if (learned.formWeight > 0)
        terms.emplace_back(learned.formWeight, makePairMetric(learned.form));
    std::ranges::stable_sort(terms, std::greater<>(), &Terms::value_type::first);
    return terms;
}

}  // namespace

std::string PairForm::getKey() const
{
    std::string text = "form";
    for (const double number : {prior.firstPower, prior.secondPower, prior.withinRegion, lossPower})
        text.append(" ").append(formatNumber(number));
    return text;
}

Text PairForm::getDescription() const
{
    return Text::
        tr("The form weights a region pair by the areas to the powers %1 and %2, and pairs within one region by a further factor of %3. Its loss exponent is %4 (0 is logarithmic, 1 is linear).")
            .arg(prior.firstPower)
            .arg(prior.secondPower)
            .arg(prior.withinRegion)
            .arg(lossPower);
}

const std::vector<PairForm>& getPairForms()
{
    static const std::vector<PairForm> forms = [] {
        std::vector<PairForm> list;
        for (const double lossPower : {1.0, 0.0, 0.5})
            for (const double withinRegion : {1.0, 4.0, 0.25})
                for (const auto& [first, second] : {std::pair{1.0, 1.0}, {0, 0}, {1, 0}, {0.5, 0.5}, {0.5, 0}})
                    list.push_back({{first, second, withinRegion}, lossPower});
        return list;
    }();
    return forms;
}

MetricPointer makePairMetric(const PairForm& form)
{
    Metric metric{.key = form.getKey(), .shortName = Text::tr("Form")};
    // The linear loss decomposes over the ground truths, as in PRI, which avoids the sum over pairs of atoms.
    if (form.lossPower == 1)
        metric.ofTable = [form](const Contingency& table, std::span<double> costs) {
            return computeRandIndex(table, form.prior, costs);
        };
    else
        metric.ofComparison = [form](const Comparison& comparison) {
            return computeLikelihoodIndex(comparison, form.prior, {.power = form.lossPower});
        };
    return std::make_shared<Metric>(std::move(metric));
}

const MetricList& getFittableMetrics()
{
    static const MetricList metrics = [] {
        MetricList list = getAllMetrics();
        std::erase_if(list, [](const MetricPointer& metric) {
            return metric->key == "npri" || metric->key == LearnedMetric::key;
        });
        std::ranges::transform(getPairForms(), std::back_inserter(list), makePairMetric);
        return list;
    }();
    return metrics;
}

double computeMetricLoss(const Metric& metric, double score)
{
    if (std::isnan(score) && metric.family == Metric::Family::Boundary)
        return 1;
    return metric.higherIsBetter ? 1 - score : score;
}

Metric LearnedMetric::toMetric() const
{
    const Terms terms = getTerms(*this);
    MetricList parts;
    std::string formula = "1";
    for (const auto& [weight, part] : terms) {
        parts.push_back(part);
        const std::string name = part->key == form.getKey() ? "\\text{form}_{\\text{" + part->key.substr(5) + "}}"
                                                            : "\\text{" + part->shortName.str() + "}";
        formula += " - " + formatNumber(weight) + (part->higherIsBetter ? "(1 - " + name + ")" : "\\," + name);
    }
    const auto score = [terms, parts](const Comparison& comparison) {
        double value = 1;
        for (size_t index = 0; const Score& termScore : comparison.computeScores(parts)) {
            const auto& [weight, part] = terms[index++];
            value -= weight * computeMetricLoss(*part, termScore.value);
            if (std::isnan(value))
                return termScore;
        }
        return Score{value};
    };
    return {.key = key,
            .shortName = Text::tr("Learned"),
            .name = Text::tr("Learned metric"),
            .range = {-std::numeric_limits<double>::infinity(), 1},
            .formula = formula,
            .explanation = Text::tr("Fitted to human judgements; 1 is perfect. %1").arg(getDescription()),
            .ofComparison = score};
}

Text LearnedMetric::getDescription() const
{
    std::vector<std::string> terms;
    for (const auto& [weight, part] : getTerms(*this))
        terms.push_back(formatNumber(weight) + " × " + part->shortName.str());
    return Text::tr("It is a weighted sum of %1. %2")
        .arg(joinStrings(terms), formWeight > 0 ? form.getDescription() : Text());
}

void LearnedMetric::eraseFrom(Settings& settings)
{
    std::erase_if(settings, [](const auto& entry) { return entry.first.starts_with(prefix); });
}

void LearnedMetric::saveTo(Settings& settings) const
{
    eraseFrom(settings);
    settings.merge(getSavedFormParameters().write(
        {form.prior.firstPower, form.prior.secondPower, form.prior.withinRegion, form.lossPower, formWeight}));
    settings[versionKey] = version;
    for (const auto& [name, weight] : weights)
        settings[std::string(weightPrefix) + name] = weight;
}

std::optional<LearnedMetric> LearnedMetric::loadFrom(const Settings& settings)
{
    if (!settings.contains(versionKey))
        return {};
    if (settings.at(versionKey) != SettingValue(version))
        throw Error(Text::tr("The learned metric has version %1, which needs a later segscope.")
                        .arg(toString(settings.at(versionKey))),
                    ErrorCode::UnsupportedFormat);
    const SavedForm saved = getSavedFormParameters().read(settings);
    LearnedMetric learned{{{saved.firstPower, saved.secondPower, saved.withinRegion}, saved.lossPower}, saved.weight};
    for (const auto& [name, value] : settings) {
        if (!name.starts_with(weightPrefix))
            continue;
        const std::string part = name.substr(weightPrefix.size());
        if (!std::ranges::contains(getFittableMetrics(), part, &Metric::key))
            throw Error(
                Text::tr("The learned metric has a weight for “%1”, which is not a supported metric.").arg(part));
        makeSavedParameter(name, {0, 1}).validate(value);
        learned.weights[part] = std::get<double>(value);
    }
    if (learned.weights.empty() && learned.formWeight == 0)
        throw Error(Text::tr("The learned metric has no weights."));
    return learned;
}

}  // namespace segscope
