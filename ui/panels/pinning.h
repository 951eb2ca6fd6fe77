#pragma once

#include "ui/document/document.h"

namespace segscope {

/// Appends `labels` to the scene's results. Returns its name: the next unused letter, then `description`.
QString pinResult(Document& document, const QString& description, std::shared_ptr<const LabelMap> labels,
                  const Configuration& configuration);

}  // namespace segscope
