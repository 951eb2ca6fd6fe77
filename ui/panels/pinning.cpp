#include "ui/panels/pinning.h"

#include <QCoreApplication>

#include <algorithm>

namespace segscope {

QString pinResult(Document& document, const QString& description, std::shared_ptr<const LabelMap> labels,
                  const Configuration& configuration)
{
    std::string prefix;
    const auto isTaken = [&](const Segmentation& result) { return result.name.starts_with(prefix); };
    for (int number = 0; prefix.empty() || std::ranges::any_of(document.getScene().results, isTaken); ++number)
        prefix = static_cast<char>('A' + number % 26) + (number < 26 ? "" : std::to_string(number / 26 + 1)) + ": ";
    const std::string name = prefix + description.toStdString();
    document.editProject(QCoreApplication::translate("Pinning", "Pin Result"), [&](Project& project) {
        project.scene.results.push_back(
            {.name = name, .labels = std::move(labels), .settings = encodeConfiguration(configuration)});
    });
    return QString::fromStdString(name);
}

}  // namespace segscope
