#include "tests/support/checks.h"

#include "core/base/error.h"

#include <hwy/targets.h>

namespace segscope::test {

QString captureErrorMessage(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

void forEachSimdTarget(const std::function<void()>& action)
{
    for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        action();
    }
    hwy::SetSupportedTargetsForTest(0);
}

}  // namespace segscope::test
