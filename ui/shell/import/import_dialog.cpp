#include "ui/shell/import/import_dialog.h"

#include "ui/shell/import/import_row.h"
#include "ui/widgets/box_layout.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace segscope {

ImportDialog::ImportDialog(const std::vector<Import>& imports, Project existing, QWidget* parent)
    : QDialog(parent), existing_(std::move(existing)), summary_(makeLabel())
{
    setWindowTitle(tr("Import"));
    auto* list = new QWidget;
    auto* rows = makeBox<QVBoxLayout>(list);
    for (const Import& import : imports) {
        rows_.push_back(new ImportRow(import));
        rows->addWidget(rows_.back());
        connect(rows_.back(), &ImportRow::importChanged, this, &ImportDialog::updatePreview);
    }
    rows->addStretch();
    auto* scrollArea = new QScrollArea;
    scrollArea->setFrameShape(QFrame::NoFrame);
    scrollArea->setWidgetResizable(true);
    scrollArea->setWidget(list);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    accept_->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&worker_, &Worker::failed, summary_, &QLabel::setText);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeHint(tr("These roles and options were detected. Click a button to override one.")));
    layout->addWidget(scrollArea, 1);
    layout->addWidget(summary_);
    layout->addWidget(buttons);
    const int line = fontMetrics().height();
    resize(list->minimumSizeHint().width() + 5 * line,
           std::min<int>(parent->height() - 4 * line, line * (9 + 9 * static_cast<int>(rows_.size()))));
    updatePreview();
}

std::vector<Import> ImportDialog::getImports() const
{
    std::vector<Import> all;
    all.reserve(rows_.size());
    for (const ImportRow* row : rows_)
        all.push_back(row->getImport());
    return all;
}

bool ImportDialog::hasImages() const
{
    return std::ranges::any_of(rows_, [](const ImportRow* row) { return row->getImport().role == Role::Image; });
}

void ImportDialog::updatePreview()
{
    accept_->setEnabled(false);
    worker_.replaceJobs(
        makeJob([all = getImports(), existing = existing_, ratio = devicePixelRatio()](
                    const RunContext&) { return previewImports(all, existing, ImportRow::thumbnailSize, ratio); },
                [this](ImportPreview preview) { showPreview(std::move(preview)); }));
}

void ImportDialog::showPreview(ImportPreview preview)
{
    preview_ = std::move(preview);
    for (size_t row = 0; row < rows_.size(); ++row)
        rows_[row]->showPreview(preview_.files[row]);
    const bool isReadable =
        std::ranges::all_of(preview_.files, [](const FilePreview& file) { return file.error.isEmpty(); });
    accept_->setEnabled(isReadable && preview_.hasImage);
    summary_->setText(
        !preview_.hasImage
            ? tr("No file has the role Image. Assign it to one, or drop an image together with these files.")
        : !isReadable ? tr("To continue, correct or skip the marked files.")
                      : formatSummary());
}

QString ImportDialog::formatSummary() const
{
    const std::vector<Scene>& scenes = preview_.assembly.scenes;
    const QString unpaired = toQString(describeUnpaired(preview_.assembly.unpaired));
    if (scenes.size() == 1)
        return unpaired;
    const auto inputCount = std::ranges::count_if(scenes, [](const Scene& scene) {
        return scene.input.kind != SceneInput::Kind::None || scene.strokes || !scene.strokesSource.path.empty();
    });
    const auto groundTruthCount =
        std::ranges::count_if(scenes, [](const Scene& scene) { return !scene.groundTruths.empty(); });
    const auto resultCount = std::ranges::count_if(scenes, [](const Scene& scene) { return !scene.results.empty(); });
    return tr("%L1 images, paired by name: %L2 with an input, %L3 with a ground truth, %L4 with a result.")
               .arg(scenes.size())
               .arg(inputCount)
               .arg(groundTruthCount)
               .arg(resultCount) +
           ' ' + unpaired;
}

Project ImportDialog::getImportedProject() const
{
    Project project = withScenes(hasImages() ? Project() : existing_, preview_.assembly.scenes, preview_.sceneIndex);
    for (const FilePreview& file : preview_.files)
        for (const auto& [label, name] : file.metadata.classNames)
            project.classes.emplace(label, ClassStyle{name});
    return project;
}

}  // namespace segscope
