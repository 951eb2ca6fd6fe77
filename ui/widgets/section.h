#pragma once

#include <QBoxLayout>
#include <QWidget>

class QToolButton;

namespace segscope {

/// A collapsible group of controls with a title.
class Section : public QWidget {
    Q_OBJECT

public:
    enum class State { Expanded, Collapsed };
    explicit Section(const QString& title, State state = State::Expanded, QWidget* parent = nullptr);

    void addContent(QWidget* widget) { body_->addWidget(widget); }
    void addContent(QLayout* layout) { body_->addLayout(layout); }
    void setExpanded(bool isExpanded);

private:
    QToolButton* header_;
    QVBoxLayout* body_;
};

}  // namespace segscope
