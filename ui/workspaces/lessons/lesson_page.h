#pragma once

#include "core/lessons/lesson.h"
#include "ui/document/latest_job_worker.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace segscope {

class FigureView;
class Formula;
class ParameterForm;

/// One lesson on one screen.
class LessonPage : public QWidget {
    Q_OBJECT

public:
    /// A lesson with `usesScene` may take its image from `openProject`.
    LessonPage(const Lesson& lesson, Settings getSettings, Project openProject, const QFont& font);

    const Settings& getSettings() const { return settings_; }
    const LessonView& getView() const { return view_; }
    void applyChanges(const Settings& changes);
    void reset();
    void setOpenProject(Project openProject);
    void askAndExportData(const std::string& key);

Q_SIGNALS:
    void viewChanged();

private:
    QLayout* makeControls();
    Project makeProject() const;
    void recomputeView();
    void showView(LessonView view);
    void layOutFigures();

    const Lesson& lesson_;
    Settings settings_;
    Project openProject_;
    LessonView view_;
    QGridLayout* grid_;
    QLabel* finding_;
    Formula* formula_;
    std::vector<ParameterForm*> forms_;
    std::map<std::string, FigureView*> figures_;
    LatestJobWorker worker_;
};

}  // namespace segscope
