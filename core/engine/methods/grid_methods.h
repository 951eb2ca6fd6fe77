#pragma once

#include "core/engine/method.h"

// Two minimisers of one energy: the unary costs plus a contrast-sensitive boundary length.
namespace segscope {

Method makeGraphCutMethod();
Method makeGridMeanFieldMethod();

}  // namespace segscope
