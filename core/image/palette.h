#pragma once

#include "core/image/raster.h"

namespace segscope {

/// Returns the default colour as 0xRRGGBB. The colours of labels 0 to 255 are distinct.
uint32_t getLabelColor(Label label);

}  // namespace segscope
