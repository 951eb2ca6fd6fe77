#pragma once

#include "core/project/project.h"

// Converts what an earlier format version saved, so that it gives the same results.
namespace segscope {

void migrateSettings(Settings& settings, double savedVersion);
void migrateProject(Project& project, double savedVersion);

}  // namespace segscope
