#pragma once

#include <QString>

#include <functional>

namespace segscope::test {

/// Returns the message of the Error that `action` throws, or an empty string.
QString captureErrorMessage(const std::function<void()>& action);
/// Runs `action` once on each SIMD target that this machine supports.
void forEachSimdTarget(const std::function<void()>& action);

}  // namespace segscope::test
