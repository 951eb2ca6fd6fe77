#include "ui/workspaces/lessons/lesson_page.h"

#include "core/base/untranslated.h"
#include "core/lessons/figure_data.h"
#include "ui/figures/painting.h"
#include "ui/widgets/figure_export.h"
#include "ui/widgets/formula.h"
#include "ui/widgets/parameter_form.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"
#include "ui/workspaces/lessons/figure_view.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace segscope {
namespace {

/// Returns the message of any Error as the finding.
LessonView computeViewOrError(const Lesson& lesson, const Project& project)
{
    try {
        return lesson.computeView(project);
    } catch (const Error& error) {
        return {.finding = Text::fromVerbatim(error.what())};
    }
}

/// Recomputes the view, because the displayed one holds translated text.
void writeInEnglish(const std::filesystem::path& path, const Lesson& lesson, const Project& project,
                    const std::string& key)
{
    const Untranslated english;
    writeLessonData(path, lesson.computeView(project), key);
}

}  // namespace

LessonPage::LessonPage(const Lesson& lesson, Settings getSettings, Project openProject, const QFont& font)
    : lesson_(lesson), settings_(std::move(getSettings)), openProject_(std::move(openProject)), grid_(new QGridLayout),
      finding_(makeLabel()), formula_(new Formula(Qt::AlignHCenter))
{
    setFont(font);
    setAccessibleName(toQString(lesson.title));
    makeExportable(*this);
    const int unit = fontMetrics().height();
    QLabel* question = makeLabel(toQString(lesson.question));
    question->setFont(scaleFont(font, 1.5, true));
    QLabel* number = makeHint(tr("%1 of %2").arg(&lesson - getLessons().data() + 1).arg(getLessons().size()));
    number->setWordWrap(false);
    auto* header = new QHBoxLayout;
    header->addWidget(question, 1);
    header->addWidget(number);

    finding_->setObjectName("finding");
    finding_->setFont(scaleFont(font, 1.05, true));
    finding_->setForegroundRole(QPalette::Link);
    finding_->setAlignment(Qt::AlignCenter);
    formula_->setFont(scaleFont(font, 0.85));
    formula_->setFixedHeight(unit * 14 / 5);
    QLabel* explanation = makeLabel(toQString(lesson.explanation));
    explanation->setFont(scaleFont(font, 0.92));
    grid_->setHorizontalSpacing(unit * 2 / 3);
    grid_->setVerticalSpacing(unit / 4);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(unit, unit / 2, unit, unit / 2);
    layout->setSpacing(unit / 4);
    layout->addLayout(header);
    auto* figures = new QWidget;
    figures->setLayout(grid_);
    grid_->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(figures, 1);
    layout->addWidget(finding_);
    layout->addLayout(makeControls());
    layout->addWidget(formula_);
    layout->addWidget(explanation);
    connect(&worker_, &Worker::failed, finding_, &QLabel::setText);
    showView(computeViewOrError(lesson_, makeProject()));
}

QLayout* LessonPage::makeControls()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(fontMetrics().height());
    row->addStretch();
    for (const Parameter& parameter : lesson_.parameters) {
        ParameterForm* form = forms_.emplace_back(new ParameterForm({&parameter, 1}));
        form->setFont(scaleFont(font(), 0.88));
        form->setValues(settings_);
        const bool isSlider = parameter.kind == Parameter::Kind::Real || parameter.kind == Parameter::Kind::Integer;
        if (parameter.kind != Parameter::Kind::Switch)
            form->setMaximumWidth(fontMetrics().height() * (isSlider ? 26 : 12));
        row->addWidget(form, parameter.kind == Parameter::Kind::Switch ? 0 : 100);
        connect(form, &ParameterForm::edited, this,
                [this](const Parameter& edited, const SettingValue& value) { applyChanges({{edited.key, value}}); });
    }
    auto* resetButton = new QPushButton(tr("Reset"));
    resetButton->setFont(scaleFont(font(), 0.88));
    connect(resetButton, &QPushButton::clicked, this, &LessonPage::reset);
    row->addWidget(resetButton);
    row->addStretch();
    return row;
}

Project LessonPage::makeProject() const
{
    Project project = lesson_.usesScene ? openProject_ : Project();
    project.settings = mergeSettings(project.settings, settings_);
    return project;
}

void LessonPage::applyChanges(const Settings& changes)
{
    if (const Settings before = std::exchange(settings_, mergeSettings(settings_, changes)); before != settings_)
        recomputeView();
}

void LessonPage::reset()
{
    settings_.clear();
    recomputeView();
}

void LessonPage::setOpenProject(Project openProject)
{
    openProject_ = std::move(openProject);
    if (lesson_.usesScene)
        recomputeView();
}

void LessonPage::recomputeView()
{
    for (ParameterForm* form : forms_)
        form->setValues(settings_);
    worker_.submitJob(makeJob([&lesson = lesson_, snapshot = makeProject()](
                                  const RunContext&) { return computeViewOrError(lesson, snapshot); },
                              [this](LessonView view) { showView(std::move(view)); }));
}

void LessonPage::showView(LessonView view)
{
    const bool sameFigures = std::ranges::equal(view.figures, view_.figures, {}, &Subfigure::key, &Subfigure::key);
    view_ = std::move(view);
    if (!sameFigures)
        layOutFigures();
    for (const Subfigure& subfigure : view_.figures)
        figures_[subfigure.key]->setFigure(subfigure);
    finding_->setText(toQString(view_.finding));
    formula_->setTex(toQString(view_.formula));
    Q_EMIT viewChanged();
}

void LessonPage::layOutFigures()
{
    for (const auto& [key, figureView] : figures_) {
        grid_->removeWidget(figureView);
        figureView->hide();
    }
    for (const Subfigure& subfigure : view_.figures) {
        FigureView*& figureView = figures_[subfigure.key];
        if (figureView == nullptr) {
            figureView = new FigureView;
            figureView->setFont(scaleFont(font(), 0.92));
            figureView->addAction(tr("Export Data…"), this, [this, key = subfigure.key] { askAndExportData(key); });
            connect(figureView, &FigureView::edited, this, &LessonPage::applyChanges);
        }
        const auto [row, column, rows, columns] = subfigure.cell;
        grid_->addWidget(figureView, row, column, rows, columns);
        figureView->show();
        for (int covered = row; covered < row + rows; ++covered)
            grid_->setRowStretch(covered, 1);
        for (int covered = column; covered < column + columns; ++covered)
            grid_->setColumnStretch(covered, 1);
    }
}

void LessonPage::askAndExportData(const std::string& key)
{
    exportFile(
        this, tr("Export Data"), toQString(key.empty() ? lesson_.key : key), tr("CSV table (*.csv)"),
        [&lesson = lesson_, snapshot = makeProject(), key](const std::filesystem::path& path, const RunContext&) {
            writeInEnglish(path, lesson, snapshot, key);
        });
}

}  // namespace segscope
