#include "ui/shell/session/recovery.h"

#include "core/project/project_file.h"
#include "ui/widgets/strings.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QUuid>

#include <utility>

namespace segscope {
namespace {

/// Returns null if another running process holds the lock.
std::unique_ptr<QLockFile> tryToLock(const std::filesystem::path& copy)
{
    auto lock = std::make_unique<QLockFile>(toQString(copy) + ".lock");
    lock->setStaleLockTime(0);
    // QLockFile cannot tell whether an empty lock file, or another host's, is stale. A live owner also holds flock() on
    // it, which makes the removal fail.
    return lock->tryLock() || (lock->removeStaleLockFile() && lock->tryLock()) ? std::move(lock) : nullptr;
}

}  // namespace

Recovery::Recovery(Document& document)
    : document_(document), path_(getDirectory() / toPath(QUuid::createUuid().toString(QUuid::Id128) + ".segscope")),
      queue_(std::make_unique<JobQueue>())
{
    QDir().mkpath(toQString(getDirectory()));
    lock_ = tryToLock(path_);
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::seconds(2));
    connect(&delay_, &QTimer::timeout, this, &Recovery::updateCopy);
    const auto scheduleUpdate = [this] {
        if (!delay_.isActive())
            delay_.start();
    };
    connect(&document, &Document::changed, this, scheduleUpdate);
    connect(&document.getUndoStack(), &QUndoStack::cleanChanged, this, scheduleUpdate);
    connect(queue_.get(), &Worker::failed, this, [this](const QString& cause) {
        if (!std::exchange(hasFailed_, true))
            Q_EMIT failed(tr("The recovery copy cannot be written. %1").arg(cause));
    });
}

Recovery::~Recovery()
{
    queue_.reset();
    QFile::remove(path_);
}

std::filesystem::path Recovery::getDirectory()
{
    const QSettings settings(QSettings::IniFormat, QSettings::UserScope, QCoreApplication::organizationName(),
                             "recovery");
    return toPath(settings.fileName()).replace_extension();
}

std::vector<Recovery::Copy> Recovery::findAbandonedCopies()
{
    std::vector<Copy> copies;
    for (const QFileInfo& file : QDir(getDirectory()).entryInfoList({"*.segscope"}, QDir::Files, QDir::Time))
        if (tryToLock(file.filesystemFilePath()))
            copies.push_back({file.filesystemFilePath(), file.lastModified()});
    return copies;
}

void Recovery::adoptCopy(const std::filesystem::path& copy)
{
    std::error_code ignoredError;
    std::filesystem::rename(copy, path_, ignoredError);
}

void Recovery::updateCopy()
{
    if (queue_->isRunning() || document_.isInGesture())
        delay_.start();
    else if (document_.getUndoStack().isClean())
        QFile::remove(path_);
    else
        queue_->enqueueJob({},
                           [path = path_, project = document_.getProject()](const RunContext&) -> CompletionCallback {
                               writeProject(path, project);
                               return [] {};
                           });
}

}  // namespace segscope
