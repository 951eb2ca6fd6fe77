#include "core/workflows/tuning/sweep.h"

#include "core/engine/segmentation.h"
#include "core/io/csv.h"

#include <bit>
#include <numeric>
#include <utility>

namespace segscope {

std::vector<Parameter> getSweepableParameters(const Project& project)
{
    const Settings deciding = getEffectiveSettings(project);
    std::vector<Parameter> parameters = getSegmentParameters();
    std::erase_if(parameters, [&](const Parameter& parameter) {
        return !deciding.contains(parameter.key) || !std::holds_alternative<double>(parameter.defaultValue);
    });
    return parameters;
}

Range getDefaultSweepRange(const Parameter& parameter)
{
    for (const Method& method : getMethods())
        if (method.sweepRanges.contains(parameter.key))
            return method.sweepRanges.at(parameter.key);
    return parameter.slider;
}

SweepAxis makeAxis(const Parameter& parameter, Range range, int steps)
{
    constexpr double maxLinearRatio = 20;
    const auto [low, high] = std::minmax(range.low, range.high);
    const bool isGeometric = parameter.logarithmic && high > maxLinearRatio * low && low > 0;
    SweepAxis axis{parameter};
    for (int step = 0; step < steps; ++step) {
        const double fraction = steps == 1 ? 0 : static_cast<double>(step) / (steps - 1);
        const double exact = isGeometric ? low * std::pow(high / low, fraction) : std::lerp(low, high, fraction);
        const double value = parameter.kind == Parameter::Kind::Integer ? std::round(exact) : roundToDigits(exact, 4);
        parameter.validate(value);
        if (axis.values.empty() || axis.values.back() != value)
            axis.values.push_back(value);
    }
    return axis;
}

Sweep::Sweep(std::vector<SweepAxis> sweptAxes) : axes(std::move(sweptAxes))
{
    constexpr int maxCellCount = 100'000;
    double cellCount = axes.empty() ? 0 : 1;
    for (const SweepAxis& axis : axes) {
        cellCount *= static_cast<double>(axis.values.size());
        if (std::ranges::count(axes, axis.parameter.key, [](const SweepAxis& other) { return other.parameter.key; }) >
            1)
            throw Error(
                Text::tr("“%1” is on two axes. Select a different parameter for each.").arg(axis.parameter.name));
    }
    if (cellCount > maxCellCount)
        throw Error(Text::tr("The sweep has %1 cells, and at most %2 are allowed.").arg(cellCount, maxCellCount));
    scores.resize(static_cast<size_t>(cellCount));
}

std::vector<int> Sweep::getStepIndices(size_t cell) const
{
    std::vector<int> steps;
    for (const SweepAxis& axis : axes)
        steps.push_back(static_cast<int>(std::exchange(cell, cell / axis.values.size()) % axis.values.size()));
    return steps;
}

Settings Sweep::getSettings(size_t cell) const
{
    Settings settings;
    const std::vector<int> steps = getStepIndices(cell);
    for (size_t axis = 0; axis < axes.size(); ++axis)
        settings[axes[axis].parameter.key] = axes[axis].values[steps[axis]];
    return settings;
}

std::optional<size_t> Sweep::findBestCell(const Metric& metric) const
{
    std::optional<size_t> best;
    for (size_t cell = 0; cell < scores.size(); ++cell)
        if (metric.isBetter(scores[cell].value_or(NAN), best ? *scores[*best] : NAN))
            best = cell;
    return best;
}

Sweep runSweep(SettingsEvaluator& evaluator, Sweep sweep, const RunContext& context,
               const std::function<void(const Sweep&)>& onUpdate)
{
    std::vector<size_t> order(sweep.scores.size());
    std::ranges::iota(order, 0);
    const auto getCoarseness = [&](size_t cell) {
        const std::vector<int> steps = sweep.getStepIndices(cell);
        return std::countr_zero(std::accumulate(steps.begin(), steps.end(), 4U, std::bit_or<unsigned>()));
    };
    std::ranges::stable_sort(order, std::greater(), getCoarseness);

    // Each batch reloads every image of a directory, so use larger batches there.
    const size_t batchSize = !onUpdate ? order.size() : evaluator.getImageCount() == 1 ? 9 : 18;
    for (size_t first = 0; first < order.size(); first += batchSize) {
        const auto cells = std::span(order).subspan(first, std::min(batchSize, order.size() - first));
        std::vector<Settings> candidates;
        for (const size_t cell : cells)
            candidates.push_back(sweep.getSettings(cell));
        const auto total = static_cast<double>(order.size());
        const std::vector<double> scores =
            evaluator.scoreCandidates(candidates, context.withProgressRange(static_cast<double>(first) / total,
                                                                            static_cast<double>(cells.size()) / total));
        for (size_t index = 0; index < cells.size(); ++index)
            sweep.scores[cells[index]] = scores[index];
        sweep.inputScore = evaluator.getInputScore();
        if (onUpdate)
            onUpdate(sweep);
    }
    return sweep;
}

void writeSweep(const std::filesystem::path& path, const Sweep& sweep, const Metric& metric)
{
    std::vector<CsvRow> rows(1);
    for (const SweepAxis& axis : sweep.axes)
        rows[0].emplace_back(axis.parameter.key);
    rows[0].insert(rows[0].end(), {metric.key, metric.key + " of the input alone"});
    for (size_t cell = 0; cell < sweep.scores.size(); ++cell) {
        CsvRow& row = rows.emplace_back();
        const std::vector<int> steps = sweep.getStepIndices(cell);
        for (size_t axis = 0; axis < steps.size(); ++axis)
            row.emplace_back(sweep.axes[axis].values[steps[axis]]);
        row.insert(row.end(), {sweep.scores[cell].value_or(NAN), sweep.inputScore});
    }
    writeCsv(path, rows);
}

}  // namespace segscope
