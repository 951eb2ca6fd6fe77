#include "ui/widgets/formula.h"

namespace segscope {

Formula::Formula(Qt::Alignment alignment, QWidget* parent) : QWidget(parent), alignment_(alignment)
{
    setAccessibleName(tr("Formula"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Formula::setTex(const QString& tex)
{
    if (tex == accessibleDescription())
        return;
    outlines_ = typesetFormula(tex);
    setAccessibleDescription(tex);
    updateGeometry();
    update();
}

QSize Formula::sizeHint() const
{
    return measureFormula(outlines_, font()).toSize();
}

void Formula::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintFormula(painter, rect(), outlines_, palette(), alignment_);
}

}  // namespace segscope
