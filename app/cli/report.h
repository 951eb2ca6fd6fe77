#pragma once

#include "core/base/run_context.h"
#include "core/base/warning_log.h"

#include <QJsonObject>

#include <span>

namespace segscope {

/// A command's output. Standard output gets either the lines or the JSON; all else goes to standard error.
class Report {
public:
    explicit Report(bool asJson) : asJson_(asJson) {}

    /// A number that is not finite becomes null.
    void set(const char* key, const QJsonValue& value) { json_[QLatin1String(key)] = value; }
    void setAll(const QJsonObject& values);
    void printLine(const std::string& line) const;
    void printColumns(const std::vector<std::vector<std::string>>& rows) const;
    /// Prints to standard error, and not into the JSON.
    static void printWarning(const std::string& line);
    /// Prints the first warning of a group immediately; `finish` summarises the rest. The JSON lists all of them.
    void warn(const Text& warning) const;
    void warn(std::span<const Text> warnings) const;
    /// Sets the exit status to 1 without stopping a batch.
    void fail(const std::string& message);
    /// Returns a context that reports warnings here, and shows the progress of `activity` on a terminal.
    RunContext makeContext(const std::string& activity = {}) const;

    bool hasFailed() const { return !errors_.empty(); }
    void finish();

private:
    bool asJson_;
    QJsonObject json_;
    std::vector<std::string> errors_;
    mutable WarningLog warnings_;
};

}  // namespace segscope
