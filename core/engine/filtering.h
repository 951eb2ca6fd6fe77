#pragma once

#include "core/engine/engine.h"
#include "core/io/output_file.h"

namespace segscope {

struct FilterTarget {
    enum class Values { Image, Probabilities };

    Values values = Values::Image;
};
const ParameterTable<FilterTarget>& getFilterTargetParameters();
/// The default target is the class probabilities if the project has an input, and otherwise the image.
Settings getFilterDefaults(const Project& project);

struct FilterResult {
    std::shared_ptr<const Image> image;  ///< Null if probabilities were filtered
    std::shared_ptr<const ProbabilityMap> probabilities;
    std::shared_ptr<const LabelMap> labels;  ///< The argmax of `probabilities`, as the input's ids
};

/// Smooths the project's image or its class probabilities, with the image as the guide.
FilterResult filterProject(Engine& engine, const Project& project, const RunContext& context = {});

/// Writes an image as .png or .npy, probabilities as .npy, or their argmax as .png or .tif.
void writeFilterResult(const OutputTarget& target, const FilterResult& result, const Project& project);

}  // namespace segscope
