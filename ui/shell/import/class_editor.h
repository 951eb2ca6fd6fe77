#pragma once

#include "ui/document/document.h"

#include <QDialog>

class QTableWidget;

namespace segscope {

/// Names and recolours the classes of the open image. Each change is one undo step.
class ClassEditor : public QDialog {
    Q_OBJECT

public:
    ClassEditor(Document& document, QWidget* parent);

private:
    void updateTable();
    void chooseColor(Label label);
    void loadNames();

    Document& document_;
    std::vector<Label> labels_;
    QTableWidget* table_;
};

}  // namespace segscope
