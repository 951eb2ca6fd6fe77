#include "ui/workspaces/sample/convergence_panel.h"

#include "ui/widgets/plot.h"
#include "ui/widgets/strings.h"
#include "ui/workspaces/sample/sample_panes.h"

#include <QFormLayout>
#include <QLabel>
#include <QPainter>

namespace segscope {
namespace {

std::vector<PlotSeries> makeTraceSeries(const Traces& traces, const ChainDiagnostics& diagnostics, double offset = 0)
{
    constexpr size_t maxPointCount = 150;
    std::vector<PlotSeries> series;
    for (const std::vector<double>& trace : traces) {
        PlotSeries line{.color = getChainColor(static_cast<int>(series.size()))};
        for (size_t index = 0; index < trace.size(); index += divideRoundingUp(trace.size(), maxPointCount))
            line.points.push_back(
                {static_cast<double>(diagnostics.firstDraw) + static_cast<double>(index) * diagnostics.spacing,
                 trace[index] - offset});
        series.push_back(std::move(line));
    }
    return series;
}

}  // namespace

ConvergenceCard::ConvergenceCard() : status_(makeHeading({}, 1.2)), count_(makeHint()), advice_(makeLabel())
{
    status_->setObjectName("verdict");
    status_->setWordWrap(false);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    count_->setWordWrap(false);
    advice_->setAlignment(Qt::AlignTop);
    advice_->setFixedHeight(3 * fontMetrics().lineSpacing());
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 8, 10, 8);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    grid->addWidget(status_, 0, 0);
    grid->addWidget(count_, 0, 1, Qt::AlignRight);
    grid->addWidget(advice_, 1, 0, 1, 2);
    showFrame(nullptr);
}

void ConvergenceCard::showFrame(const SampleFrame* frame, bool isStale)
{
    const bool isCurrent = frame != nullptr && !isStale;
    const Convergence status = isCurrent ? frame->diagnostics->diagnosis.convergenceStatus : Convergence::Settling;
    severity_ = std::array{Severity::Neutral, Severity::Warning,
                           Severity::Bad,     Severity::Good,
                           Severity::Warning, isCurrent && frame->isFinished ? Severity::Good : Severity::Neutral}
        [static_cast<size_t>(status)];
    progress_ = isCurrent ? frame->progress : 0;
    status_->setText(frame != nullptr ? toQString(getConvergenceName(status)) : tr("No samples yet"));
    advice_->setText(frame != nullptr ? toQString(getConvergenceAdvice(status)) : QString());
    count_->setText(!isCurrent             ? QString()
                    : frame->isWarmingUp() ? tr("warming up")
                                           : tr("%L1 samples").arg(frame->sampleCount));
    update();
}

void ConvergenceCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor color = getSeverityColor(severity_, palette());
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixColors(palette().color(QPalette::Window), color, 0.15));
    painter.drawRoundedRect(rect(), 5, 5);
    painter.setClipRect(QRectF(0, height() - 4, width() * std::min(progress_, 1.0), 4));
    painter.setBrush(color);
    painter.drawRoundedRect(rect(), 5, 5);
}

DiagnosticsPanel::DiagnosticsPanel() : rHat_(makeLabel()), effectiveSize_(makeLabel()), acceptance_(makeLabel())
{
    auto* numbers = new QFormLayout;
    numbers->setVerticalSpacing(2);
    const auto addRow = [&](const QString& name, QLabel* value, const QString& toolTip) {
        numbers->addRow(name, value);
        value->setAccessibleName(name);
        value->setToolTip(toPlainToolTip(toolTip));
        numbers->labelForField(value)->setToolTip(value->toolTip());
    };
    addRow(
        tr("R-hat"), rHat_,
        tr("The potential scale reduction factor, which compares between-chain and within-chain variance; the maximum over the traces."));
    addRow(
        tr("Effective samples"), effectiveSize_,
        tr("The bulk and the tail effective sample size (ESS), and the required value; the minimum over the traces. With two stages, these are the traces of the regions, which have several values for each sample."));
    addRow(
        tr("Acceptance rate"), acceptance_,
        tr("The accepted fraction of boundary proposals, replica swaps, or pixel updates, depending on the sampler."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(numbers);
}

void DiagnosticsPanel::setDiagnostics(std::shared_ptr<const ChainDiagnostics> diagnostics)
{
    if (std::exchange(diagnostics_, diagnostics) != diagnostics && isVisible())
        updatePanel();
}

void DiagnosticsPanel::updatePanel()
{
    if (energy_ == nullptr) {
        layout()->addWidget(energy_ = new Plot(tr("Trace of the energy")));
        layout()->addWidget(concentration_ = new Plot(tr("Trace of the regions' areas")));
    }
    const ChainDiagnostics& diagnostics = diagnostics_ ? *diagnostics_ : ChainDiagnostics();
    const MixingStatistics& worst = diagnostics.diagnosis.worst;
    const QString unknown = QStringLiteral("–");
    rHat_->setText(std::isnan(worst.rHat) ? unknown
                                          : tr("%L1  (needs < %L2)").arg(worst.rHat, 0, 'f', 3).arg(maxAcceptableRHat));
    effectiveSize_->setText(std::isnan(worst.effectiveSize)
                                ? unknown
                                : tr("%L1 / %L2  (≥ %L3)")
                                      .arg(std::lround(worst.effectiveSize))
                                      .arg(std::lround(std::fmax(worst.tailEffectiveSize, 0)))
                                      .arg(diagnostics.diagnosis.requiredEffectiveSize));
    acceptance_->setText(diagnostics_ ? tr("%L1%").arg(100 * diagnostics.acceptanceRate, 0, 'f', 1) : unknown);
    double lowest = std::numeric_limits<double>::max();
    for (const std::vector<double>& trace : diagnostics.energy)
        lowest = std::ranges::fold_left(trace, lowest, std::ranges::min);
    const PlotAxis drawAxis{Text::tr("Draw")};
    energy_->setFigure(
        {drawAxis, PlotAxis{Text::tr("Energy − minimum")}, makeTraceSeries(diagnostics.energy, diagnostics, lowest)});
    concentration_->setFigure(
        {drawAxis, PlotAxis{Text::tr("Σ area²")}, makeTraceSeries(diagnostics.concentration, diagnostics)});
}

}  // namespace segscope
