#pragma once

#include "ui/panels/workspace.h"

#include <QBoxLayout>

namespace segscope {

/// One tab of the Learn workspace, created when it is first shown.
class LearnPage : public QWidget {
public:
    LearnPage() { (new QVBoxLayout(controls_))->setContentsMargins(0, 0, 0, 0); }

    /// Returns the widget for the control column, which takes ownership.
    QWidget* getControls() const { return controls_; }

protected:
    void addControl(QWidget* widget) { controls_->layout()->addWidget(widget); }

private:
    QWidget* controls_ = new QWidget;
};

}  // namespace segscope
