#include "ui/workspaces/sample/measurements.h"

#include "ui/widgets/strings.h"
#include "ui/widgets/theme.h"
#include "ui/workspaces/sample/sample_panes.h"

#include <QGridLayout>
#include <QLabel>
#include <QLocale>

namespace segscope {

QString MeasurementsPanel::describeIntervals(const SampleFrame& frame)
{
    if (frame.run->plan.isIndependent)
        return tr("Medians and 90% intervals, with the error of the unary costs.");
    if (!frame.diagnostics->diagnosis.isConverged())
        return tr("Not reliable until the chains have converged: the credible intervals may be too narrow.");
    return frame.run->plan.labelsSwitch
               ? tr("Posterior medians and 90% credible intervals.")
               : tr("Posterior medians and 90% credible intervals, if the unary costs are exact.");
}

MeasurementsPanel::MeasurementsPanel() : rows_(6), hint_(makeHint())
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    for (int row = 0; row < std::ssize(rows_); ++row) {
        rows_[row] = {makeLabel(), makeHeading({}), makeHint()};
        for (int column = 0; QLabel* label : rows_[row]) {
            label->setWordWrap(column != 1);
            label->setTextInteractionFlags(Qt::TextSelectableByMouse);
            grid->addWidget(label, row, column, column == 0 ? Qt::Alignment() : Qt::AlignRight);
            ++column;
        }
    }
    grid->addWidget(hint_, static_cast<int>(rows_.size()), 0, 1, 3);
    showStatistics(nullptr, {});
}

void MeasurementsPanel::showStatistics(const SampleStatistics* statistics, const Project& project)
{
    size_t row = 0;
    if (statistics != nullptr) {
        const SampleFrame& frame = *statistics->frame;
        if (statistics->labelArea)
            showRow(row++, tr("Area of %1").arg(getSampledLabelName(*frame.run, project, *frame.view.label)),
                    statistics->labelArea, 0, tr("All pixels with this label."));
        if (statistics->regionArea)
            showRow(row++, tr("Marked region"), statistics->regionArea, 0,
                    tr("The area of the connected region around the pixel that you clicked."));
        for (size_t index = 0; index < statistics->metrics.size() && row < rows_.size(); ++index)
            showRow(row++, toQString(statistics->metrics[index]->shortName), statistics->scores[index], 3,
                    toQString(statistics->metrics[index]->name));
    }
    QStringList hints;
    if (row > 0)
        hints << describeIntervals(*statistics->frame);
    if (statistics != nullptr && (statistics->labelArea || statistics->regionArea))
        hints << tr("Areas are in pixels.");
    if (statistics == nullptr || !statistics->frame->view.pixel)
        hints << tr("Click the image to measure a region.");
    hint_->setText(hints.join(' '));
    for (; row < rows_.size(); ++row)
        for (QLabel* label : rows_[row])
            label->hide();
}

void MeasurementsPanel::showRow(size_t row, const QString& name, const std::optional<CredibleInterval>& interval,
                                int decimals, const QString& toolTip)
{
    const auto formatNumber = [&](double value) { return QLocale().toString(value, 'f', decimals); };
    rows_[row][0]->setText(name);
    rows_[row][1]->setText(interval ? formatNumber(interval->median) : tr("undefined"));
    rows_[row][2]->setText(interval ? tr("%1 to %2").arg(formatNumber(interval->low), formatNumber(interval->high))
                                    : QString());
    for (QLabel* label : rows_[row]) {
        label->setToolTip(toPlainToolTip(toolTip));
        label->show();
    }
}

}  // namespace segscope
