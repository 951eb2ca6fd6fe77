#include "ui/panels/brush_bar.h"

#include "ui/panels/class_styles.h"
#include "ui/widgets/box_layout.h"
#include "ui/widgets/buttons.h"

#include <QComboBox>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

namespace segscope {

BrushBar::BrushBar(Brush& brush, Document& document, QMenu& menu)
    : brush_(brush), document_(document), menu_(menu.addMenu(tr("S&trokes")))
{
    auto* row = makeBox<QHBoxLayout>(this, {}, 3);
    addMode(Brush::Mode::Paint, tr("Brush"), Qt::Key_B, tr("Paint strokes that fix the label of their pixels"));
    addMode(Brush::Mode::Erase, tr("Eraser"), Qt::Key_E, tr("Erase strokes"));
    addMode(Brush::Mode::Box, tr("Box"), Qt::Key_X, tr("Drag a box around an object: everything outside is label 0"));
    for (QWidget* control : {makeLabelComboBox(), makeDiameterSpinBox()}) {
        row->addWidget(control);
        const auto updateVisibility = [this, control] {
            control->setVisible(
                brush_.getMode() == Brush::Mode::Paint ||
                (brush_.getMode() == Brush::Mode::Erase && qobject_cast<QSpinBox*>(control) != nullptr));
        };
        connect(&brush, &Brush::changed, this, updateVisibility);
        updateVisibility();
    }

    menu_->addAction(tr("Deselect Tool"), Qt::Key_Escape, this, [this] { brush_.setMode(Brush::Mode::Off); });
    menu_->addAction(tr("Smaller Brush"), Qt::Key_BracketLeft, this,
                     [this] { brush_.setDiameter(brush_.getDiameter() * 4 / 5); });
    menu_->addAction(tr("Larger Brush"), Qt::Key_BracketRight, this,
                     [this] { brush_.setDiameter(brush_.getDiameter() * 5 / 4 + 1); });
    QMenu* labels = menu_->addMenu(tr("Paint With Label"));
    for (Label label = 0; label <= 9; ++label)
        labels->addAction(QString::number(label), QKeySequence(Qt::Key_0 + label), this,
                          [this, label] { brush_.setLabel(label); });
    menu_->addAction(tr("Clear Strokes"), &brush, &Brush::clearStrokes);
}

void BrushBar::addMode(Brush::Mode mode, const QString& name, Qt::Key key, const QString& toolTip)
{
    QAction* action =
        menu_->addAction(name, key, this, [this, mode](bool on) { brush_.setMode(on ? mode : Brush::Mode::Off); });
    action->setCheckable(true);
    action->setChecked(brush_.getMode() == mode);
    setActionToolTip(*action, toolTip);
    connect(&brush_, &Brush::changed, action, [this, action, mode] { action->setChecked(brush_.getMode() == mode); });
    layout()->addWidget(makeButton(*action));
}

QWidget* BrushBar::makeLabelComboBox()
{
    auto* comboBox = new QComboBox;
    comboBox->setAccessibleName(tr("Label to paint"));
    comboBox->setToolTip(tr("The label to paint (0 to 9)"));
    comboBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    const auto updateItems = [this, comboBox] {
        const Project& project = document_.getProject();
        const auto& scores = project.scene.input.scores;
        // Without class scores, always offer one label above the current one.
        const int count = scores ? std::max(2, scores->channels()) : std::max(10, brush_.getLabel() + 2);
        const LabelColors colors = getClassColors(project);
        QPixmap swatch(12, 12);
        for (Label label = 0; label < count; ++label) {
            if (label == comboBox->count())
                comboBox->addItem({});
            swatch.fill(colors(label));
            comboBox->setItemIcon(label, swatch);
            comboBox->setItemText(label, getClassName(project, label));
        }
        while (comboBox->count() > count)
            comboBox->removeItem(count);
        comboBox->setCurrentIndex(brush_.getLabel());
    };
    updateItems();
    connect(&brush_, &Brush::changed, comboBox, updateItems);
    connect(&document_, &Document::changed, comboBox, [this, updateItems] {
        if (!document_.isInGesture())
            updateItems();
    });
    connect(comboBox, &QComboBox::activated, &brush_, &Brush::setLabel);
    return comboBox;
}

QWidget* BrushBar::makeDiameterSpinBox()
{
    auto* spinBox = new QSpinBox;
    spinBox->setAccessibleName(tr("Brush size"));
    spinBox->setToolTip(tr("The width of the brush ([ and ])"));
    spinBox->setRange(1, 999);
    spinBox->setSuffix(tr(" px"));
    spinBox->setValue(brush_.getDiameter());
    connect(spinBox, &QSpinBox::valueChanged, &brush_, &Brush::setDiameter);
    connect(&brush_, &Brush::changed, spinBox, [this, spinBox] { spinBox->setValue(brush_.getDiameter()); });
    return spinBox;
}

}  // namespace segscope
