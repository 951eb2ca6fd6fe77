#pragma once

#include "core/base/run_context.h"
#include "ui/widgets/theme.h"

#include <QString>

#include <filesystem>
#include <optional>
#include <vector>

namespace segscope {

/// Writes one file on a worker thread, so it must capture by value.
using FileWriter = std::function<void(const std::filesystem::path&, const RunContext&)>;

/// The main window's interface for its descendant widgets.
class WindowServices {
public:
    virtual ~WindowServices() = default;
    /// Shows `message` in the banner until it is dismissed.
    virtual void showMessage(const QString& message, Severity severity) = 0;
    /// Appends `warnings` to the banner.
    virtual void showWarnings(const QString& warnings) = 0;
    /// Shows `message` temporarily in the status bar.
    virtual void showStatus(const QString& message) = 0;
    /// Runs `write` in the background, with progress and cancellation in the status bar, and reports the outcome.
    virtual void startExport(const QString& title, const std::filesystem::path& path, const FileWriter& write) = 0;
    /// Throws an Error if `output` is one of the project's input files.
    virtual void validateOutputPath(const std::filesystem::path& output) const = 0;
};

/// Returns the services of the main window that contains `widget`, or a null object if there is none.
WindowServices& getWindowServices(const QWidget* widget);
/// Returns a slot that shows its argument as an error in the window of `widget`.
inline auto makeErrorHandler(const QWidget* widget)
{
    return [widget](const QString& message) { getWindowServices(widget).showMessage(message, Severity::Bad); };
}

/// Runs `action`, and shows any exception that it throws in the window of `widget`. Returns whether it succeeded.
bool runAndShowError(const QWidget* widget, const std::function<void()>& action);

/// Asks whether to replace `files`, which segscope did not write or which were modified since.
bool confirmOverwrite(QWidget* parent, const std::vector<std::filesystem::path>& files);

/// File dialogs, which return nothing on cancellation. `promptSavePath` appends the filter's extension if the name has
/// none, rejects input files, and confirms before replacing a file.
std::optional<std::filesystem::path> promptSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                                                    const QString& filters);
/// Calls `promptSavePath`, then `WindowServices::startExport`.
void exportFile(QWidget* parent, const QString& title, const QString& suggestedName, const QString& filters,
                const FileWriter& write);
std::vector<std::filesystem::path> promptOpenPaths(QWidget* parent, const QString& title, const QString& filters);
std::optional<std::filesystem::path> promptOpenPath(QWidget* parent, const QString& title, const QString& filters);
std::optional<std::filesystem::path> promptDirectory(QWidget* parent, const QString& title);

}  // namespace segscope
