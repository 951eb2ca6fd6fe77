#include "ui/panels/workspace.h"

#include "ui/widgets/box_layout.h"

#include <QMenu>
#include <QScrollArea>

#include <utility>

namespace segscope {

Workspace::Workspace(WorkspaceContext& context)
    : context_(context), menu_(new QMenu(this)), mainLayout_(new QVBoxLayout), controlsLayout_(new QVBoxLayout)
{
    menu_->setToolTipsVisible(true);
    mainLayout_->setContentsMargins(10, 6, 10, 6);
    controlsLayout_->setSpacing(8);

    auto* column = new QWidget;
    column->setObjectName("controls");
    auto* topAligned = new QVBoxLayout(column);
    topAligned->setContentsMargins(6, 6, 10, 6);
    topAligned->addLayout(controlsLayout_);
    topAligned->addStretch();
    auto* scrollArea = new QScrollArea;
    scrollArea->setWidget(column);
    scrollArea->setWidgetResizable(true);
    scrollArea->setFrameShape(QFrame::NoFrame);
    scrollArea->setFocusPolicy(Qt::NoFocus);
    scrollArea->setFixedWidth(fontMetrics().height() * 20);

    makeBox<QHBoxLayout>(this, {{mainLayout_, 1}, scrollArea}, 0);
    connect(&context.document, &Document::changed, this, [this] {
        if (isVisible())
            syncProject();
    });
}

void Workspace::showEvent(QShowEvent*)
{
    syncProject();
}

void Workspace::syncProject()
{
    if (syncedProject_ != getDocument().getProject())
        onProjectChanged(std::exchange(syncedProject_, getDocument().getProject()));
}

}  // namespace segscope
