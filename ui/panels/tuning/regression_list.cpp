#include "ui/panels/tuning/regression_list.h"

#include "core/reports/score_export.h"
#include "ui/panels/class_styles.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/theme.h"

#include <ranges>

namespace segscope {

RegressionList::RegressionList()
{
    setAccessibleName(tr("Regressions"));
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr && item->data(Qt::UserRole).isValid())
            Q_EMIT sceneSelected(item->data(Qt::UserRole).toInt());
    });
}

void RegressionList::showReport(const TuningReport& report, const Project& project)
{
    constexpr int maxListedCount = 50;
    clear();
    const auto getName = [&](int sceneIndex) { return toQString(getImageName(project, sceneIndex)); };
    addHeading(report.getDegradedImages().empty()
                   ? tr("No image has a worse score.")
                   : tr("Images with a worse score: %1").arg(report.getDegradedImages().size()));
    for (const TunedImageScore& image : report.getDegradedImages() | std::views::take(maxListedCount))
        addEntry(tr("%1: from %2 to %3")
                     .arg(getName(image.sceneIndex), toQString(formatScore(image.inputScore, 3)),
                          toQString(formatScore(image.score, 3))),
                 image.sceneIndex);
    addHeading(report.vanished.empty() ? tr("No small object was removed.")
                                       : tr("Small objects removed: %1").arg(report.vanished.size()));
    for (const auto& [sceneIndex, label, area, x, y] : report.vanished | std::views::take(maxListedCount))
        addEntry(tr("%1: label %2, %3 pixels at (%4, %5)")
                     .arg(getName(sceneIndex), getClassName(project, label), QString::number(area), QString::number(x),
                          QString::number(y)),
                 sceneIndex);
    constexpr int maxVisibleRows = 7;
    setMaximumHeight(std::min(count(), maxVisibleRows) * sizeHintForRow(0) + 2 * frameWidth());
}

void RegressionList::addHeading(const QString& text)
{
    auto* item = new QListWidgetItem(text, this);
    item->setFont(makeBold(font()));
    item->setFlags(Qt::ItemIsEnabled);
}

void RegressionList::addEntry(const QString& text, int sceneIndex)
{
    (new QListWidgetItem(text, this))->setData(Qt::UserRole, sceneIndex);
}

}  // namespace segscope
