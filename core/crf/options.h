#pragma once

#include "core/base/parameter_table.h"

namespace segscope {

/// Settings of the fully connected CRF. The defaults are pydensecrf's.
struct DenseCrfOptions {
    float appearanceSigma = 80;   ///< θα, pixels
    float colorSigma = 13;        ///< θβ, 8-bit intensity steps
    float smoothnessSigma = 3;    ///< θγ, pixels
    float appearanceWeight = 10;  ///< w₁
    float smoothnessWeight = 3;   ///< w₂
    int iterations = 5;

    bool operator==(const DenseCrfOptions&) const = default;
};
const ParameterTable<DenseCrfOptions>& getDenseCrfParameters();

struct DenseCrfPreset {
    std::string key;
    Text name;
    DenseCrfOptions options;
};
const std::vector<DenseCrfPreset>& getDenseCrfPresets();

}  // namespace segscope
