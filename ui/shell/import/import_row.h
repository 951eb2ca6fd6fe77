#pragma once

#include "ui/shell/import/import_preview.h"

#include <QFrame>

class QButtonGroup;
class QComboBox;
class QLabel;
class QSpinBox;

namespace segscope {

/// Shows the role, read options and preview of one imported file or directory, with controls to override them.
class ImportRow : public QFrame {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{132, 99};

    explicit ImportRow(Import import);

    const Import& getImport() const { return import_; }
    void showPreview(const FilePreview& preview);

Q_SIGNALS:
    void importChanged();

private:
    QWidget* makeIgnoreControls();
    void showTitle(const QString& example);
    void showOptions(const FileMetadata& metadata, bool isAmbiguous);

    Import import_;
    QLabel* title_;
    QLabel* thumbnail_;
    QLabel* details_;
    QButtonGroup* axes_;
    QButtonGroup* ignored_;
    QWidget* axisChoice_;
    QWidget* ignoreChoice_ = nullptr;
    QSpinBox* otherIgnored_;
    QSpinBox* plane_;
    QComboBox* variable_;
};

}  // namespace segscope
