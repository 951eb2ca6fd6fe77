#include "ui/workspaces/lessons/lessons_workspace.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/figure_export.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/theme.h"
#include "ui/workspaces/lessons/lesson_page.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QScreen>
#include <QToolButton>

namespace segscope {
namespace {

/// Returns a font that is legible when a page of `size` is projected.
QFont makePresentationFont(QSize size)
{
    constexpr double pixelsOnProjector = 18;
    QFont font = QApplication::font();
    const double pixels = pixelsOnProjector * std::min(size.width() / 1024.0, size.height() / 768.0);
    font.setPointSizeF(pixels * 72 / QApplication::primaryScreen()->logicalDotsPerInchY());
    return font;
}

}  // namespace

LessonsWorkspace::LessonsWorkspace(WorkspaceContext& context)
    : Workspace(context), list_(new QListWidget), presentationWindow_(new QWidget(this, Qt::Window)),
      settings_(getLessons().size())
{
    presentationWindow_->setObjectName("presentation");
    presentationWindow_->setWindowTitle(tr("Lessons"));
    presentationWindow_->setLayout(new QVBoxLayout);
    presentationWindow_->layout()->setContentsMargins(0, 0, 0, 0);
    presentationWindow_->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    presentationWindow_->installEventFilter(this);

    list_->setAccessibleName(tr("Lessons"));
    list_->setSpacing(3);
    for (const Lesson& lesson : getLessons()) {
        auto* item = new QListWidgetItem(tr("%1.  %2").arg(list_->count() + 1).arg(toQString(lesson.title)), list_);
        item->setToolTip(toPlainToolTip(toQString(lesson.question)));
    }
    list_->setFixedHeight(list_->count() * (list_->sizeHintForRow(0) + 2 * list_->spacing()) + 8);
    getControlsLayout().addWidget(makeHeading(tr("Lessons")));
    getControlsLayout().addWidget(list_);
    addActions();
    connect(list_, &QListWidget::currentRowChanged, this, &LessonsWorkspace::makePage);
    list_->setCurrentRow(0);
}

void LessonsWorkspace::addActions()
{
    const auto addCommand = [this](const QString& text, const QList<QKeySequence>& keys,
                                   const std::function<void()>& run) {
        QAction* action = getMenu()->addAction(text, this, run);
        action->setShortcuts(keys);
        presentationWindow_->addAction(action);
        return action;
    };
    const auto makeStepHandler = [this](int step) {
        return [this, step] { list_->setCurrentRow(std::clamp(currentIndex_ + step, 0, list_->count() - 1)); };
    };
    QAction* present =
        addCommand(tr("&Present"), {Qt::Key_F11}, [this] { setPresenting(!presentationWindow_->isVisible()); });
    addCommand(tr("Pre&vious Lesson"), {Qt::Key_Left}, makeStepHandler(-1));
    addCommand(tr("&Next Lesson"), {Qt::Key_Right}, makeStepHandler(1));
    addCommand(tr("&Reset Lesson"), {Qt::Key_R}, [this] { page_->reset(); });
    getMenu()->addSeparator();
    QAction* figure = addCommand(tr("Export &Lesson…"), {}, [this] { promptAndExportFigure(*page_); });
    QAction* data = addCommand(tr("Export &Data…"), {}, [this] { page_->askAndExportData({}); });
    // These are the keys that a presenter's remote control sends.
    presentationWindow_->addAction({}, Qt::Key_PageUp, this, makeStepHandler(-1));
    presentationWindow_->addAction({}, Qt::Key_PageDown, this, makeStepHandler(1));
    presentationWindow_->addAction({}, Qt::Key_Escape, this, [this] { setPresenting(false); });

    present->setIconText(tr("Present (F11)"));
    figure->setIconText(tr("Export the lesson…"));
    data->setIconText(tr("Export its data…"));
    setActionToolTip(*present, tr("Full screen, in large type. The arrow keys change lessons, and Esc comes back."));
    setActionToolTip(*figure, tr("This screen as SVG, PDF or PNG."));
    setActionToolTip(*data, tr("The numbers behind every figure, as CSV."));
    for (QAction* action : {present, figure, data}) {
        QToolButton* button = makeButton(*action);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        getControlsLayout().addWidget(button);
    }
    getControlsLayout().addWidget(
        makeHint(tr("Left and Right change lessons; Up and Down move the slider last touched. "
                    "Right-click a figure to copy or export it alone.")));
}

void LessonsWorkspace::showLesson(const Lesson& lesson, const Settings& changes)
{
    list_->setCurrentRow(static_cast<int>(&lesson - getLessons().data()));
    page_->applyChanges(changes);
}

void LessonsWorkspace::makePage()
{
    if (page_ != nullptr) {
        settings_[currentIndex_] = page_->getSettings();
        delete page_;
    }
    currentIndex_ = list_->currentRow();
    const bool presenting = presentationWindow_->isVisible();
    const QSize availableSize = presenting ? presentationWindow_->screen()->size() : screen()->availableSize() * 0.8;
    page_ =
        new LessonPage(getLessons()[currentIndex_], settings_[currentIndex_], getDocument().getProject(),
                       makePresentationFont(availableSize.boundedTo(presenting ? availableSize : QSize(1100, 800))));
    (presenting ? presentationWindow_->layout() : &getMainLayout())->addWidget(page_);
    page_->show();
}

void LessonsWorkspace::setPresenting(bool presenting)
{
    if (presenting) {
        presentationWindow_->setGeometry(screen()->geometry());
        presentationWindow_->showFullScreen();
    } else {
        presentationWindow_->hide();
    }
    makePage();
    (presenting ? presentationWindow_ : window())->activateWindow();
}

bool LessonsWorkspace::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == presentationWindow_ && event->type() == QEvent::Close)
        setPresenting(false);
    return Workspace::eventFilter(watched, event);
}

void LessonsWorkspace::onProjectChanged(const Project&)
{
    page_->setOpenProject(getDocument().getProject());
}

}  // namespace segscope
