#pragma once

#include "ui/document/document.h"
#include "ui/widgets/section.h"

class QGridLayout;

namespace segscope {

/// One check box for each metric. The selection is saved with the project.
class MetricControls : public Section {
    Q_OBJECT

public:
    explicit MetricControls(Document& document);

    void updateCheckBoxes();

private:
    void appendCheckBox(QWidget* box, const QString& name);

    Document& document_;
    QGridLayout* grid_;
    int nextCell_ = 0;
};

}  // namespace segscope
