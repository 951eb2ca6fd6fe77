#include "app/cli/command.h"
#include "core/base/numbers.h"
#include "core/metrics/registry.h"

#include <QJsonArray>

namespace segscope {
namespace {

std::string formatLimit(double limit)
{
    return std::isinf(limit) ? (limit < 0 ? "-∞" : "∞") : formatNumber(limit);
}

/// Prints the Markdown that docs/metrics.md holds.
class MetricsCommand : public Command {
public:
    void declare(Arguments&) override {}

    void run(Report& report) override
    {
        QJsonArray list;
        report.printLine("| Key | Name | Better | Range | Formula | Meaning |\n|---|---|---|---|---|---|");
        for (const MetricPointer& metric : getAllMetrics()) {
            report.printLine(Text::tr("| `%1` | %2 | %3 | %4 to %5 | $`%6`$ | %7 |")
                                 .arg(metric->key, metric->name,
                                      metric->higherIsBetter ? Text::tr("higher") : Text::tr("lower"),
                                      formatLimit(metric->range.low), formatLimit(metric->range.high), metric->formula,
                                      metric->explanation)
                                 .str());
            list.append(QJsonObject{{"key", QString::fromStdString(metric->key)},
                                    {"name", QString::fromStdString(metric->name.str())},
                                    {"higher_is_better", metric->higherIsBetter},
                                    {"range", QJsonArray{metric->range.low, metric->range.high}},
                                    {"formula", QString::fromStdString(metric->formula)},
                                    {"explanation", QString::fromStdString(metric->explanation.str())}});
        }
        report.set("metrics", list);
    }
};

const CommandRegistration<MetricsCommand> scoreMetricsRegistration("metrics",
                                                                   "List the metrics with their formulas and meanings");

}  // namespace
}  // namespace segscope
