#pragma once

#include "ui/document/job_queue.h"

#include <QScrollArea>

class QVBoxLayout;

namespace segscope {

/// Shown until an image is open: the examples and a drop target.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    StartPage();

    void addBelowTitle(QWidget* widget);

Q_SIGNALS:
    void exampleSelected(const std::string& key);
    void openRequested();

private:
    QVBoxLayout* column_;
    JobQueue thumbnailQueue_{Priority::Background};
};

}  // namespace segscope
