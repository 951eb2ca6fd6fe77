#pragma once

#include "ui/document/latest_job_worker.h"
#include "ui/shell/import/import_preview.h"

#include <QDialog>

class QLabel;

namespace segscope {

class ImportRow;

/// Previews how files are read and paired before they are imported.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const std::vector<Import>& imports, Project existing, QWidget* parent);

    /// Returns whether the import includes images, and therefore starts a new project.
    bool hasImages() const;
    /// Returns the project with the imported sources, not yet loaded. Valid after the dialog is accepted.
    Project getImportedProject() const;

private:
    std::vector<Import> getImports() const;
    void updatePreview();
    void showPreview(ImportPreview preview);
    QString formatSummary() const;

    Project existing_;
    ImportPreview preview_;
    std::vector<ImportRow*> rows_;
    QLabel* summary_;
    QPushButton* accept_ = nullptr;
    LatestJobWorker worker_;
};

}  // namespace segscope
