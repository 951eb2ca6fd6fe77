#include "ui/panels/tuning/heat_map.h"

#include "core/reports/score_format.h"
#include "ui/figures/heat_map_painter.h"
#include "ui/widgets/figure_export.h"
#include "ui/widgets/parameter_slider.h"
#include "ui/widgets/strings.h"

#include <QKeyEvent>
#include <QLocale>
#include <QPainter>
#include <QToolTip>

namespace segscope {

HeatMap::HeatMap()
{
    setAccessibleName(tr("Heat map"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    makeExportable(*this);
}

void HeatMap::setSweep(Sweep sweep, MetricPointer metric)
{
    sweep_ = std::move(sweep);
    metric_ = std::move(metric);
    update();
}

void HeatMap::markSettings(const Settings& settings)
{
    markedSettings_ = settings;
    update();
}

QRectF HeatMap::getCellRect(size_t cell) const
{
    return getHeatMapCell(getHeatMapGrid(rect(), font()), {getColumnCount(), getRowCount()}, cell);
}

std::optional<size_t> HeatMap::findCell(QPointF position) const
{
    for (size_t cell = 0; cell < sweep_.scores.size(); ++cell)
        if (getCellRect(cell).contains(position))
            return cell;
    return {};
}

std::optional<size_t> HeatMap::findMarkedCell() const
{
    std::array<size_t, 2> steps{};
    for (size_t index = 0; index < steps.size(); ++index) {
        const auto& [parameter, values] = sweep_.axes[index];
        const double* value = std::get_if<double>(&parameter.getValue(markedSettings_));
        if (value == nullptr || *value < values.front() || *value > values.back())
            return {};
        steps[index] =
            std::ranges::min_element(values, {}, [&](double step) { return std::abs(step - *value); }) - values.begin();
    }
    return steps[1] * getColumnCount() + steps[0];
}

std::optional<double> HeatMap::getDisplayedScore(size_t cell) const
{
    const std::vector<int> steps = sweep_.getStepIndices(cell);
    for (const int block : {1, 2, 4})
        if (const auto& score =
                sweep_.scores[(steps[1] - steps[1] % block) * getColumnCount() + steps[0] - steps[0] % block])
            return std::isnan(*score) ? std::nullopt : score;
    return {};
}

// Clip at the worst decile, so that outliers do not compress the colour scale.
Range HeatMap::computeColorRange() const
{
    std::vector<double> scores;
    for (const auto& score : sweep_.scores)
        if (score && !std::isnan(*score))
            scores.push_back(*score);
    if (scores.empty())
        return {0, 1};
    std::ranges::sort(scores, [&](double first, double second) { return metric_->isBetter(second, first); });
    const double best = std::round(scores.back() * 1000) / 1000;
    const double firstDecile = std::round(scores[scores.size() / 10] * 1000) / 1000;
    return {firstDecile != best ? firstDecile : best + (metric_->higherIsBetter ? -0.001 : 0.001), best};
}

QString HeatMap::describeCell(size_t cell) const
{
    const Settings settings = sweep_.getSettings(cell);
    QStringList values;
    for (const auto& [parameter, steps] : sweep_.axes)
        values << (parameter.symbol.empty() ? toQString(parameter.name) : toQString(parameter.symbol)) + ' ' +
                      locale().toString(std::get<double>(settings.at(parameter.key)));
    return tr("%1 %2 at %3")
        .arg(toQString(metric_->shortName), toQString(formatScore(sweep_.scores[cell].value_or(NAN), 3)),
             values.join(", "));
}

bool HeatMap::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* helpEvent = static_cast<QHelpEvent*>(event);
    const std::optional<size_t> cell = findCell(helpEvent->pos());
    QToolTip::showText(helpEvent->globalPos(), cell ? toPlainToolTip(describeCell(*cell)) : QString(), this,
                       cell ? getCellRect(*cell).toRect() : QRect());
    return true;
}

HeatMapFigure HeatMap::makeFigure() const
{
    const auto makeFigureAxis = [](const SweepAxis& axis) {
        return HeatMapFigure::Axis{formatCaption(axis.parameter).toStdString(), axis.values};
    };
    const std::optional<size_t> best = sweep_.findBestCell(*metric_);
    HeatMapFigure figure{.x = makeFigureAxis(sweep_.axes[0]),
                         .y = makeFigureAxis(sweep_.axes[1]),
                         .valueRange = computeColorRange(),
                         .selectedCell = findMarkedCell()};
    for (size_t cell = 0; cell < sweep_.scores.size(); ++cell) {
        const bool isWorse = sweep_.scores[cell] && metric_->isBetter(sweep_.inputScore, *sweep_.scores[cell]);
        figure.cells.push_back({getDisplayedScore(cell), cell == best ? "★" : isWorse ? "×" : ""});
    }
    if (best)
        figure.title = tr("★ Best: %1").arg(describeCell(*best)).toStdString();
    figure.symbolLegend =
        tr("× worse than the input (%1)").arg(toQString(formatScore(sweep_.inputScore, 3))).toStdString();
    return figure;
}

void HeatMap::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QRectF grid = getHeatMapGrid(rect(), font());
    if (sweep_.scores.empty()) {
        painter.fillRect(grid, palette().midlight());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(grid, Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Click Sweep to plot the score over two parameters."));
        return;
    }
    if (hasFocus())
        painter.fillRect(grid.adjusted(-2, -2, 2, 2), palette().link());
    paintHeatMap(painter, rect(), makeFigure(), palette());
}

void HeatMap::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<size_t> cell = findCell(event->position()); cell && event->button() == Qt::LeftButton)
        Q_EMIT cellSelected(*cell);
}

void HeatMap::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPoint move(key == Qt::Key_Right  ? 1
                      : key == Qt::Key_Left ? -1
                                            : 0,
                      key == Qt::Key_Up     ? 1
                      : key == Qt::Key_Down ? -1
                                            : 0);
    const std::optional<size_t> best = sweep_.scores.empty() ? std::nullopt : sweep_.findBestCell(*metric_);
    if (best && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        Q_EMIT cellSelected(*best);
    } else if (best && !move.isNull()) {
        const std::vector<int> steps = sweep_.getStepIndices(findMarkedCell().value_or(*best));
        Q_EMIT cellSelected(std::clamp(steps[1] + move.y(), 0, getRowCount() - 1) * getColumnCount() +
                            std::clamp(steps[0] + move.x(), 0, getColumnCount() - 1));
    } else {
        QWidget::keyPressEvent(event);
    }
}

}  // namespace segscope
