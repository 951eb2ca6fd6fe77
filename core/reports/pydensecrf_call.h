#pragma once

#include "core/engine/engine.h"

namespace segscope {

/// Returns Python code that runs pydensecrf with the project's CRF settings. Its first comment describes its inputs.
std::string generatePydensecrfCode(Engine& engine, const Project& project);

}  // namespace segscope
