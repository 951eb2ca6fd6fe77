#pragma once

#include "core/project/project.h"
#include "ui/figures/raster/layers.h"
#include "ui/figures/raster/legend.h"

// The display colours and names of a project's labels.
namespace segscope {

LabelColors getClassColors(const Project& project);
QString getClassName(const Project& project, Label label);
Legend makeClassLegend(const Project& project, std::span<const Label> labels);

}  // namespace segscope
