#pragma once

#include "ui/widgets/theme.h"

#include <QWidget>

namespace segscope {

/// An inline message, coloured by severity. Hidden while empty.
class Banner : public QWidget {
    Q_OBJECT

public:
    enum class Closable { No, Yes };
    explicit Banner(Closable closable = Closable::No, QWidget* parent = nullptr);

    void showMessage(const QString& message, Severity severity);
    void showError(const QString& message) { showMessage(message, Severity::Bad); }
    /// Appends the lines of `warnings` that are not already displayed.
    void appendWarnings(const QString& warnings);
    void clearMessage() { showMessage({}, severity_); }
    QString getMessage() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* label_;
    Severity severity_ = Severity::Neutral;
};

}  // namespace segscope
