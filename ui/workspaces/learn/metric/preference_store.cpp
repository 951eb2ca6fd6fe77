#include "ui/workspaces/learn/metric/preference_store.h"

#include "core/io/output_file.h"
#include "ui/widgets/strings.h"

#include <QDateTime>
#include <QStandardPaths>

namespace segscope {
namespace {

PreferenceStore::Preferences readPreferencesIfPresent(const std::filesystem::path& path)
{
    return std::filesystem::exists(path) ? readPreferences(path) : PreferenceStore::Preferences();
}

}  // namespace

PreferenceStore::PreferenceStore()
{
    connect(&queue_, &Worker::failed, this, &PreferenceStore::failed);
    updateFile({}, false);
}

std::filesystem::path PreferenceStore::getPath()
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / "choices.csv";
}

void PreferenceStore::updateFile(std::function<Preferences(Preferences, const RunContext&)> change, bool undoable)
{
    const auto compute = [change = std::move(change), file = getPath()](const RunContext& context) {
        const Preferences before = readPreferencesIfPresent(file);
        if (!change)
            return std::pair(before, before);
        const Preferences after = change(before, context);
        createDirectories(file.parent_path());
        writePreferences(file, after);
        return std::pair(before, after);
    };
    queue_.enqueueJob({}, makeJob(compute, [this, undoable](std::pair<Preferences, Preferences> states) {
                          constexpr size_t maxHistorySize = 20;
                          if (undoable)
                              history_.push_back(std::move(states.first));
                          if (history_.size() > maxHistorySize)
                              history_.erase(history_.begin());
                          preferences_ = std::move(states.second);
                          Q_EMIT changed();
                      }));
}

void PreferenceStore::addPreferences(std::function<Preferences(const RunContext&)> make)
{
    updateFile(
        [make = std::move(make)](Preferences before, const RunContext& context) {
            return mergePreferences(std::move(before), make(context));
        },
        true);
}

void PreferenceStore::undo()
{
    if (history_.empty() || queue_.isRunning())
        return;
    // Preferences are only replaced or appended, so those after `knownCount` come from another window.
    updateFile(
        [earlier = history_.back(), knownCount = preferences_.size()](const Preferences& current, const RunContext&) {
            return mergePreferences(earlier, std::span(current).subspan(std::min(knownCount, current.size())));
        },
        false);
    history_.pop_back();
}

std::filesystem::path PreferenceStore::archiveFile()
{
    const std::filesystem::path archivePath = getPath().replace_filename(
        toPath(QDateTime::currentDateTime().toString("'choices-'yyyyMMdd-HHmmss-zzz'.csv'")));
    history_.clear();
    queue_.enqueueJob({}, [file = getPath(), archivePath](const RunContext&) {
        std::filesystem::rename(file, archivePath);
        return CompletionCallback();
    });
    updateFile({}, false);
    return archivePath;
}

}  // namespace segscope
