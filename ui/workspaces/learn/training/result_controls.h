#pragma once

#include "core/workflows/training/training.h"
#include "ui/document/document.h"
#include "ui/widgets/section.h"

class QLabel;
class QMenu;

namespace segscope {

/// Applies, removes, saves and loads a learner's result. Adds its commands to `menu`.
class ResultControls : public Section {
    Q_OBJECT

public:
    ResultControls(const Learner& learner, Document& document, QMenu& menu);

    void setResult(Configuration result);
    void useResult();

private:
    QAction* addCommand(QMenu& menu, const QString& name, const QString& iconText, const QString& help,
                        void (ResultControls::*run)());
    bool isInUse() const;
    void removeResult();
    void saveResult();
    void loadResult();
    void updateControls();

    const Learner& learner_;
    Document& document_;
    Configuration result_;  ///< The most recently trained or loaded result
    QLabel* state_;
    QWidget* weight_;
    QAction* use_;
    QAction* stop_;
    QAction* save_;
};

}  // namespace segscope
