#include "ui/widgets/window_services.h"

#include "core/base/error.h"
#include "ui/widgets/strings.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace segscope {
namespace {

struct OverwriteDialog {
    Q_DECLARE_TR_FUNCTIONS(OverwriteDialog)
};

bool confirmReplace(QWidget* parent, const QString& question, const QString& details)
{
    QMessageBox dialog(QMessageBox::Warning, OverwriteDialog::tr("Replace Files"), question, QMessageBox::Cancel,
                       parent);
    dialog.setTextFormat(Qt::PlainText);
    dialog.setDetailedText(details);
    const QPushButton* replace = dialog.addButton(OverwriteDialog::tr("Replace"), QMessageBox::DestructiveRole);
    dialog.setDefaultButton(QMessageBox::Cancel);
    dialog.exec();
    return dialog.clickedButton() == replace;
}

class NullWindowServices : public WindowServices {
public:
    void showMessage(const QString&, Severity) override {}
    void showWarnings(const QString&) override {}
    void showStatus(const QString&) override {}
    void startExport(const QString&, const std::filesystem::path& path, const FileWriter& write) override
    {
        write(path, {});
    }
    void validateOutputPath(const std::filesystem::path&) const override {}
};

// Qt starts each dialog in the most recently used directory.
std::vector<std::filesystem::path> runFileDialog(QFileDialog& dialog, QFileDialog::FileMode mode)
{
    dialog.setFileMode(mode);
    // Qt 6.4's own dialog keeps every prefix of a typed path selected, and would open that instead.
    if (const auto* entry = dialog.findChild<QLineEdit*>("fileNameEdit"))
        QObject::connect(entry, &QLineEdit::textEdited, dialog.findChild<QListView*>("listView"),
                         &QListView::clearSelection);
    std::vector<std::filesystem::path> paths;
    if (dialog.exec() == QDialog::Accepted)
        for (const QString& file : dialog.selectedFiles())
            paths.emplace_back(file.toStdString());
    return paths;
}

std::optional<std::filesystem::path> runSingleFileDialog(QFileDialog& dialog, QFileDialog::FileMode mode)
{
    const auto paths = runFileDialog(dialog, mode);
    return paths.empty() ? std::nullopt : std::optional(paths.front());
}

}  // namespace

WindowServices& getWindowServices(const QWidget* widget)
{
    for (; widget != nullptr; widget = widget->parentWidget())
        if (auto* services = dynamic_cast<WindowServices*>(const_cast<QWidget*>(widget)))
            return *services;
    static NullWindowServices none;
    return none;
}

bool runAndShowError(const QWidget* widget, const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const std::exception& failure) {
        getWindowServices(widget).showMessage(toQString(describeException(failure)), Severity::Bad);
        return false;
    }
}

bool confirmOverwrite(QWidget* parent, const std::vector<std::filesystem::path>& files)
{
    constexpr qsizetype maxListedFiles = 8;
    QStringList names;
    for (const std::filesystem::path& file : files)
        names << toQString(file);
    const bool isAbbreviated = names.size() > maxListedFiles;
    return confirmReplace(
        parent,
        OverwriteDialog::tr(
            "segscope did not write these files, or they were modified since. Replacing them cannot be undone.\n\n%1")
            .arg(names.mid(0, maxListedFiles).join('\n') + (isAbbreviated ? QStringLiteral("\n…") : QString())),
        isAbbreviated ? names.join('\n') : QString());
}

std::optional<std::filesystem::path> promptSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                                                    const QString& filters)
{
    QFileDialog dialog(parent, title, {}, filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // A native dialog would confirm the name as typed, before the default suffix is added.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    const auto updateSuffix = [&](const QString& filter) {
        dialog.setDefaultSuffix(QRegularExpression(QStringLiteral("\\*\\.(\\w+)")).match(filter).captured(1));
    };
    updateSuffix(filters);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, updateSuffix);
    dialog.selectFile(suggestedName);

    while (const auto path = runSingleFileDialog(dialog, QFileDialog::AnyFile)) {
        if (!runAndShowError(parent, [&] { getWindowServices(parent).validateOutputPath(*path); }))
            break;
        if (std::error_code missing;
            !std::filesystem::is_regular_file(*path, missing) ||
            confirmReplace(
                parent, OverwriteDialog::tr("%1 already exists. Replacing it cannot be undone.").arg(toQString(*path)),
                {}))
            return path;
    }
    return std::nullopt;
}

void exportFile(QWidget* parent, const QString& title, const QString& suggestedName, const QString& filters,
                const FileWriter& write)
{
    if (const auto path = promptSavePath(parent, title, suggestedName, filters))
        getWindowServices(parent).startExport(title, *path, write);
}

std::vector<std::filesystem::path> promptOpenPaths(QWidget* parent, const QString& title, const QString& filters)
{
    QFileDialog dialog(parent, title, {}, filters);
    return runFileDialog(dialog, QFileDialog::ExistingFiles);
}

std::optional<std::filesystem::path> promptOpenPath(QWidget* parent, const QString& title, const QString& filters)
{
    QFileDialog dialog(parent, title, {}, filters);
    return runSingleFileDialog(dialog, QFileDialog::ExistingFile);
}

std::optional<std::filesystem::path> promptDirectory(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return runSingleFileDialog(dialog, QFileDialog::Directory);
}

}  // namespace segscope
