#pragma once

#include "core/base/random.h"

#include <string>

namespace segscope::test {

/// Applies one to three random edits: bit flips, changed numbers, and inserted, deleted or copied bytes.
std::string mutateBytes(std::string bytes, Random& random);

}  // namespace segscope::test
