#include "core/project/internal/migration.h"

#include "core/project/loading.h"

namespace segscope {

// In version 1, the level-set sampler had one stage and unary costs were exact. The default sampler was `gibbs` with
// strokes or an input, and otherwise `regions`.

void migrateSettings(Settings& settings, double savedVersion)
{
    if (savedVersion >= 2)
        return;
    if (const auto sampler = settings.find("sampler");
        sampler != settings.end() && toString(sampler->second) == "level-set")
        settings.try_emplace("stages", 1.0);
    if (settings.contains("data-weight") || settings.contains("length-weight"))
        settings.try_emplace("unary-noise", 0.0);
}

void migrateProject(Project& project, double savedVersion)
{
    migrateSettings(project.settings, savedVersion);
    if (savedVersion >= 2 || project.settings.contains("sampler"))
        return;
    if (hasInput(project.scene))
        project.settings["unary-noise"] = 0.0;
    else
        project.settings["sampler"] = "regions";
}

}  // namespace segscope
