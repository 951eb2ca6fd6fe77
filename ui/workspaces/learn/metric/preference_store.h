#pragma once

#include "core/workflows/metric_learning.h"
#include "ui/document/job_queue.h"

namespace segscope {

/// The user's preferences on all images, stored in a CSV file that every change rewrites immediately.
class PreferenceStore : public QObject {
    Q_OBJECT

public:
    using Preferences = std::vector<Preference>;

    PreferenceStore();

    static std::filesystem::path getPath();
    const Preferences& getPreferences() const { return preferences_; }

    /// `make` runs in the background.
    void addPreferences(std::function<Preferences(const RunContext&)> make);
    bool canUndo() const { return !history_.empty(); }
    void undo();
    /// Renames the file, so that nothing is lost, and returns its new name.
    std::filesystem::path archiveFile();

Q_SIGNALS:
    void changed();
    void failed(const QString& message);

private:
    /// Rereads the file first, since another window may have modified it.
    void updateFile(std::function<Preferences(Preferences, const RunContext&)> change, bool undoable);

    Preferences preferences_;
    std::vector<Preferences> history_;
    JobQueue queue_;
};

}  // namespace segscope
