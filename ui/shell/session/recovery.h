#pragma once

#include "ui/document/document.h"
#include "ui/document/job_queue.h"

#include <QDateTime>
#include <QTimer>

class QLockFile;

namespace segscope {

/// Autosaves unsaved changes to a recovery copy, which is deleted on a normal exit.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Copy {
        std::filesystem::path path;
        QDateTime time;
    };

    explicit Recovery(Document& document);
    ~Recovery() override;

    static std::filesystem::path getDirectory();
    /// Returns the copies that no running process has locked, newest first.
    static std::vector<Copy> findAbandonedCopies();
    /// Takes ownership of the abandoned `copy`.
    void adoptCopy(const std::filesystem::path& copy);

Q_SIGNALS:
    void failed(const QString& message);

private:
    void updateCopy();

    Document& document_;
    std::filesystem::path path_;
    std::unique_ptr<QLockFile> lock_;
    QTimer delay_;
    std::unique_ptr<JobQueue> queue_;
    bool hasFailed_ = false;
};

}  // namespace segscope
