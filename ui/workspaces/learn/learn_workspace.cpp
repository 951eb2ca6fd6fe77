#include "ui/workspaces/learn/learn_workspace.h"

#include "ui/workspaces/learn/metric/metric_page.h"
#include "ui/workspaces/learn/training/training_page.h"

#include <QMenu>
#include <QTabBar>

namespace segscope {

LearnWorkspace::LearnWorkspace(WorkspaceContext& context) : Workspace(context), tabs_(new QTabBar)
{
    tabs_->setAccessibleName(tr("What to learn"));
    tabs_->setExpanding(false);
    tabs_->setDocumentMode(true);
    tabs_->setDrawBase(false);
    getMainLayout().addWidget(tabs_);
    addPage<LearnerPage<getFeatureLearner>>(tr("Features"));
    addPage<LearnerPage<getEnergyLearner>>(tr("The samplers' energy"));
    addPage<LearnerPage<getCalibrationLearner>>(tr("Calibration"));
    addPage<LearnerPage<getCrfLearner>>(tr("The CRF"));
    addPage<MetricPage>(tr("The metric"));
}

template <class Page>
void LearnWorkspace::addPage(const QString& title)
{
    const int index = tabs_->addTab(title);
    QMenu* commands = getMenu()->addMenu(title);
    commands->setToolTipsVisible(true);
    commands->addAction(tr("Show"), this, [this, index] { tabs_->setCurrentIndex(index); });
    auto onTabChanged = [this, index, commands, page = static_cast<LearnPage*>(nullptr)](int current) mutable {
        if (page == nullptr && current == index) {
            page = new Page(getContext(), *commands);
            getMainLayout().addWidget(page, 1);
            getControlsLayout().addWidget(page->getControls());
        }
        if (page != nullptr) {
            page->setVisible(current == index);
            page->getControls()->setVisible(current == index);
        }
    };
    onTabChanged(tabs_->currentIndex());
    connect(tabs_, &QTabBar::currentChanged, this, onTabChanged);
}

}  // namespace segscope
