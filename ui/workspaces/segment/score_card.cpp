#include "ui/workspaces/segment/score_card.h"

#include "core/engine/methods/crf_method.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/strings.h"
#include "ui/workspaces/segment/panes.h"

#include <QGridLayout>
#include <QLabel>
#include <QLocale>

namespace segscope {
namespace {

void showScore(QLabel& label, const std::vector<Score>& scores, size_t index)
{
    const Score score = scores.empty() ? Score() : scores[index];
    label.setText(score.isDefined() ? QLocale().toString(score.value, 'f', 3) : QStringLiteral("–"));
    label.setToolTip(score.undefinedReason.empty() ? QString() : toPlainToolTip(toQString(score.undefinedReason)));
}

/// Returns the pin's letter, or the first characters of its custom name.
QString getShortPinName(const Project& project, const std::shared_ptr<const LabelMap>& pin, const QString& fallback)
{
    return pin ? getPinName(project, pin, fallback).section(':', 0, 0).left(9) : fallback;
}

}  // namespace

ScoreCard::ScoreCard() : comparedName_(makeHint()), displayedName_(makeHint()), comparison_(new Banner)
{
    setAccessibleName(tr("Scores"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(2);
    const auto addCell = [grid](QLabel* label, int row, int column) {
        label->setWordWrap(false);
        label->setAlignment((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        // Ignore the size hint, so that a text change does not trigger a window relayout.
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(label, row, column);
        grid->setColumnStretch(column, column == 0 ? 6 : 5);
        return label;
    };
    addCell(comparedName_, 0, 1);
    addCell(displayedName_, 0, 2);
    for (const MetricPointer& metric : getHeadlineMetrics()) {
        const int row = static_cast<int>(rows_.size()) + 1;
        rows_.push_back({addCell(makeLabel(), row, 0), addCell(makeLabel(), row, 1), addCell(makeHeading({}), row, 2),
                         addCell(makeLabel(), row, 3)});
        rows_.back().displayed->setObjectName(toQString("score-" + metric->key));
    }
    comparison_->setObjectName("verdict");
    grid->addWidget(comparison_, grid->rowCount(), 0, 1, 4);
}

void ScoreCard::showFrame(const SegmentFrame& frame)
{
    const bool isCrf = getSelectedMethod(frame.project.settings).key == crfMethodKey;
    comparedName_->setText(getShortPinName(frame.project, frame.view.comparedPin, isCrf ? tr("No CRF") : tr("Input")));
    displayedName_->setText(getShortPinName(frame.project, frame.view.displayedPin, isCrf ? tr("CRF") : tr("Result")));
    for (size_t index = 0; index < rows_.size(); ++index) {
        const Metric& metric = *getHeadlineMetrics()[index];
        const Row& row = rows_[index];
        const bool isMatched = metric.family == Metric::Family::Class && !frame.classesAreShared;
        row.name->setText(toQString(metric.shortName) + (isMatched ? "*" : "") + (metric.higherIsBetter ? " ↑" : " ↓"));
        row.name->setToolTip(toPlainToolTip(
            toQString(metric.name) + ". " + toQString(metric.explanation) +
            (isMatched
                 ? '\n' +
                       tr("* The ground truth's labels are not the input's classes, so they were matched by overlap.")
                 : QString())));
        showScore(*row.compared, frame.compared.scores, index);
        showScore(*row.displayed, frame.displayed.scores, index);

        const double change = frame.displayed.scores.empty()
                                  ? NAN
                                  : frame.displayed.scores[index].value - frame.compared.scores[index].value;
        row.change->setText(std::abs(change) >= 0.0005
                                ? (change > 0 ? "+" : "−") + QLocale().toString(std::abs(change), 'f', 3)
                                : QString());
        QPalette colors = row.change->palette();
        colors.setColor(
            QPalette::WindowText,
            getSeverityColor((change > 0) == metric.higherIsBetter ? Severity::Good : Severity::Bad, palette()));
        row.change->setPalette(colors);
    }
    showComparison(frame);
}

void ScoreCard::showComparison(const SegmentFrame& frame)
{
    if (frame.displayed.scores.empty())
        return comparison_->showMessage(tr("A preview is not scored."), Severity::Neutral);
    const bool isCrf = getSelectedMethod(frame.project.settings).key == crfMethodKey && !frame.view.displayedPin;
    // Always compare with the unrefined input, even if a pin is selected for comparison.
    switch (compareScores(frame.displayed.scores, frame.input.scores, getHeadlineMetrics())) {
    case ScoreChange::Better:
        return comparison_->showMessage(isCrf ? tr("The CRF improved the scores.") : tr("Better than the input."),
                                        Severity::Good);
    case ScoreChange::Worse:
        return comparison_->showMessage(isCrf ? tr("The CRF worsened the scores.") : tr("Worse than the input."),
                                        Severity::Bad);
    case ScoreChange::Mixed:
        return comparison_->showMessage(tr("The metrics disagree."), Severity::Warning);
    case ScoreChange::Same:
        return comparison_->showMessage(tr("Same scores as the input."), Severity::Neutral);
    }
}

}  // namespace segscope
