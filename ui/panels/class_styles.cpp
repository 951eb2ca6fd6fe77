#include "ui/panels/class_styles.h"

#include "core/image/palette.h"

namespace segscope {

LabelColors getClassColors(const Project& project)
{
    return [customColors = getCustomClassColors(project)](Label label) {
        const auto found = customColors.find(label);
        return 0xff000000 | (found == customColors.end() ? getLabelColor(label) : found->second);
    };
}

QString getClassName(const Project& project, Label label)
{
    const auto style = project.classes.find(label);
    return style == project.classes.end() || style->second.name.empty() ? QString::number(label)
                                                                        : QString::fromStdString(style->second.name);
}

Legend makeClassLegend(const Project& project, std::span<const Label> labels)
{
    const LabelColors colors = getClassColors(project);
    Legend legend;
    for (const Label label : labels)
        legend.entries.push_back({colors(label), getClassName(project, label)});
    return legend;
}

}  // namespace segscope
