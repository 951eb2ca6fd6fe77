#include "ui/shell/import/class_editor.h"

#include "core/image/labels.h"
#include "ui/panels/class_styles.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

#include <set>

namespace segscope {
namespace {

enum Column { ColorColumn, NameColumn };

std::vector<Label> collectClassLabels(const Project& project)
{
    const Scene& scene = project.scene;
    std::set<Label> classes;
    for (const auto& [label, style] : project.classes)
        classes.insert(label);
    for (Label label = 0; scene.input.scores && label < std::max(2, scene.input.scores->channels()); ++label)
        classes.insert(label);
    std::vector maps{scene.input.labels, scene.strokes};
    for (const auto* segmentations : {&scene.groundTruths, &scene.results})
        for (const Segmentation& segmentation : *segmentations)
            maps.push_back(segmentation.labels);
    for (const auto& map : maps)
        if (map)
            std::ranges::copy(findDistinctLabels(*map), std::inserter(classes, classes.end()));
    return classes.empty() ? std::vector{1, 2} : std::vector(classes.begin(), classes.end());
}

}  // namespace

ClassEditor::ClassEditor(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), table_(new QTableWidget(0, 2))
{
    setWindowTitle(tr("Classes"));
    table_->setAccessibleName(tr("Classes"));
    table_->setHorizontalHeaderLabels({tr("Colour"), tr("Name")});
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->setColumnWidth(ColorColumn, 4 * fontMetrics().height());
    table_->setSelectionMode(QTableWidget::NoSelection);
    table_->setEditTriggers(QTableWidget::AllEditTriggers);
    updateTable();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* load = buttons->addButton(tr("Load Names…"), QDialogButtonBox::ActionRole);
    load->setToolTip(tr("From a text file with one name on each line, starting with class 0"));
    load->setAutoDefault(false);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeHint(tr("Click a colour to change it, or type a name.")));
    layout->addWidget(table_);
    layout->addWidget(buttons);
    resize(22 * fontMetrics().height(), 26 * fontMetrics().height());

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(load, &QPushButton::clicked, this, &ClassEditor::loadNames);
    for (const auto signal : {&QTableWidget::cellClicked, &QTableWidget::cellActivated})
        connect(table_, signal, this, [this](int row, int column) {
            if (column == ColorColumn)
                chooseColor(labels_[row]);
        });
    connect(table_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        document_.editProject(tr("Name Class"), [&](Project& project) {
            project.classes[labels_[item->row()]].name = item->text().toStdString();
        });
    });
}

void ClassEditor::updateTable()
{
    const QSignalBlocker blocker(table_);
    const Project& project = document_.getProject();
    const LabelColors colors = getClassColors(project);
    labels_ = collectClassLabels(project);
    table_->setRowCount(static_cast<int>(labels_.size()));
    for (int row = 0; const Label label : labels_) {
        auto* swatch = new QTableWidgetItem;
        swatch->setBackground(QColor(colors(label)));
        swatch->setFlags(Qt::ItemIsEnabled);
        swatch->setData(Qt::AccessibleTextRole, QColor(colors(label)).name());
        const auto style = project.classes.find(label);
        table_->setVerticalHeaderItem(row, new QTableWidgetItem(QString::number(label)));
        table_->setItem(row, ColorColumn, swatch);
        table_->setItem(row++, NameColumn,
                        new QTableWidgetItem(style == project.classes.end() ? "" : toQString(style->second.name)));
    }
}

void ClassEditor::chooseColor(Label label)
{
    const QColor color = QColorDialog::getColor(getClassColors(document_.getProject())(label), this);
    if (color.isValid())
        document_.editProject(tr("Recolour Class"),
                              [&](Project& project) { project.classes[label].color = color.rgb() & 0xffffff; });
    updateTable();
}

void ClassEditor::loadNames()
{
    const auto path = promptOpenPath(this, tr("Load Class Names"), tr("Text (*.txt *.names);;All files (*)"));
    runAndShowError(this, [&] {
        if (path)
            document_.editProject(tr("Name Classes"), [&](Project& project) {
                for (Label label = 0; const std::string& name : readClassNames(*path))
                    project.classes[label++].name = name;
            });
    });
    updateTable();
}

}  // namespace segscope
