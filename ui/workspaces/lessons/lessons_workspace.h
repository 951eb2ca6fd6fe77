#pragma once

#include "core/lessons/lesson.h"
#include "ui/panels/workspace.h"

class QListWidget;

namespace segscope {

class LessonPage;

/// The lessons, one at a time, in the window or over the whole screen.
class LessonsWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit LessonsWorkspace(WorkspaceContext& context);

    void showLesson(const Lesson& lesson, const Settings& changes = {});
    void setPresenting(bool presenting);
    LessonPage& getPage() const { return *page_; }

private:
    void onProjectChanged(const Project& before) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void addActions();
    void makePage();

    QListWidget* list_;
    QWidget* presentationWindow_;
    LessonPage* page_ = nullptr;
    int currentIndex_ = 0;
    std::vector<Settings> settings_;  ///< One for each lesson
};

}  // namespace segscope
