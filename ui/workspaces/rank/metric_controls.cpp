#include "ui/workspaces/rank/metric_controls.h"

#include "core/base/numbers.h"
#include "core/engine/scoring.h"
#include "core/metrics/registry.h"
#include "ui/panels/selected_metrics.h"
#include "ui/widgets/strings.h"

#include <QCheckBox>
#include <QGridLayout>

namespace segscope {

MetricControls::MetricControls(Document& document) : Section(tr("Metrics")), document_(document), grid_(new QGridLayout)
{
    grid_->setSpacing(1);
    addContent(grid_);
}

void MetricControls::appendCheckBox(QWidget* box, const QString& name)
{
    // Three short names fit on a line, or two long ones.
    constexpr int columns = 6;
    const int span = fontMetrics().horizontalAdvance(name) > 4 * fontMetrics().height() ? 3 : 2;
    if (nextCell_ % columns + span > columns || nextCell_ % span != 0)
        nextCell_ = roundUp(nextCell_, columns);
    grid_->addWidget(box, nextCell_ / columns, nextCell_ % columns, 1, span);
    for (int column = 0; column < columns; ++column)
        grid_->setColumnStretch(column, 1);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    nextCell_ += span;
}

void MetricControls::updateCheckBoxes()
{
    const MetricList metrics = getProjectMetrics(document_.getProject());
    const MetricList selectedMetrics = getSelectedMetrics(document_.getProject());
    for (int index = 0; index < std::ssize(metrics); ++index) {
        if (index == grid_->count()) {
            auto* added = new QCheckBox;
            connect(added, &QCheckBox::clicked, this, [this, index](bool on) {
                setMetricSelected(document_, getProjectMetrics(document_.getProject())[index], on);
            });
            appendCheckBox(added, toQString(metrics[index]->shortName));
        }
        const Metric& metric = *metrics[index];
        auto* box = static_cast<QCheckBox*>(grid_->itemAt(index)->widget());
        box->setObjectName(toQString(metric.key));
        box->setText(fontMetrics()
                         .elidedText(toQString(metric.shortName), Qt::ElideRight, 6 * fontMetrics().height())
                         .replace('&', "&&"));
        box->setToolTip(toPlainToolTip(toQString(metric.name) + '\n' + toQString(metric.explanation)));
        box->setChecked(std::ranges::contains(selectedMetrics, metrics[index]));
    }
    for (int index = 0; index < grid_->count(); ++index)
        grid_->itemAt(index)->widget()->setVisible(index < std::ssize(metrics));
}

}  // namespace segscope
