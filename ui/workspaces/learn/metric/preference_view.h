#pragma once

#include "ui/document/latest_job_worker.h"
#include "ui/panels/workspace.h"
#include "ui/workspaces/learn/metric/preference_store.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace segscope {

class Lineup;

/// Asks which of the open image's candidates is better, with their names and scores hidden.
class PreferenceView : public QWidget {
    Q_OBJECT

public:
    PreferenceView(WorkspaceContext& context, PreferenceStore& store);

    void setJudge(std::string judge);
    /// Queues the pairs for which the store has no preference.
    void resetQuestions();

protected:
    void showEvent(QShowEvent*) override { loadCandidates(); }

private:
    void loadCandidates();
    void showQuestion();
    void recordAnswer(const std::vector<int>& bestFirst);
    bool isOrdering() const;

    WorkspaceContext& context_;
    PreferenceStore& store_;
    std::string judge_;
    Project project_;
    std::vector<Candidate> candidates_;
    std::vector<QImage> thumbnails_;
    std::vector<std::vector<int>> questions_;  ///< Candidate indices in display order; the last is current
    QComboBox* mode_;
    QLabel* question_;
    QPushButton* confirm_;
    QPushButton* skip_;
    Lineup* candidateLineup_;
    Lineup* groundTruthLineup_;
    LatestJobWorker worker_;
};

}  // namespace segscope
