#include "app/cli/report.h"

#include "app/arguments/standard_output.h"
#include "core/reports/score_export.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <atomic>
#include <iostream>
#include <unistd.h>

namespace segscope {
namespace {

bool isProgressVisible()
{
    return isatty(STDERR_FILENO) != 0;
}

void clearProgress()
{
    if (isProgressVisible())
        std::cerr << "\r\033[K";
}

QJsonArray toJsonArray(std::span<const std::string> strings)
{
    QJsonArray array;
    for (const std::string& string : strings)
        array.append(QString::fromStdString(string));
    return array;
}

}  // namespace

void Report::setAll(const QJsonObject& values)
{
    for (const QString& key : values.keys())
        json_[key] = values[key];
}

void Report::printLine(const std::string& line) const
{
    clearProgress();
    if (!asJson_)
        writeStandardOutput(line + '\n');
}

void Report::printColumns(const std::vector<std::vector<std::string>>& rows) const
{
    for (const std::string& line : alignColumns(rows))
        printLine(line);
}

void Report::printWarning(const std::string& line)
{
    clearProgress();
    std::println(std::cerr, "note: {}", line);
}

void Report::warn(const Text& warning) const
{
    if (warnings_.add(warning))
        printWarning(warning.str());
}

void Report::warn(std::span<const Text> warnings) const
{
    for (const Text& warning : warnings)
        warn(warning);
}

void Report::fail(const std::string& message)
{
    clearProgress();
    std::println(std::cerr, "error: {}", message);
    errors_.push_back(message);
}

RunContext Report::makeContext(const std::string& activity) const
{
    RunContext context{.onWarning = [this](const Text& warning) { warn(warning); }};
    if (isProgressVisible() && !activity.empty())
        context.onProgress = [activity, displayedPercent = std::make_shared<std::atomic<int>>(-1)](double fraction) {
            if (const int percent = static_cast<int>(100 * fraction); displayedPercent->exchange(percent) != percent)
                std::print(std::cerr, "\r{}: {}%\033[K", activity, percent);
        };
    return context;
}

void Report::finish()
{
    clearProgress();
    for (const std::string& line : warnings_.summarizeGroups(2))
        printWarning(line);
    if (!asJson_)
        return;
    if (const std::vector<std::string> warnings = warnings_.getWarnings(); !warnings.empty())
        set("warnings", toJsonArray(warnings));
    if (hasFailed())
        set("errors", toJsonArray(errors_));
    writeStandardOutput(QJsonDocument(json_).toJson(QJsonDocument::Compact).toStdString() + '\n');
}

}  // namespace segscope
