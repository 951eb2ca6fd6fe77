#pragma once

#include "core/project/project.h"

namespace segscope {

struct Example {
    std::string key;
    Text name;
    Text summary;
    Text credit;
    Project (*make)();
    std::string workspace;  ///< The workspace to open; empty for no preference
};

const std::vector<Example>& getExamples();
/// Throws an Error if `key` is unknown.
Project makeExampleProject(std::string_view key);

/// `fileName` is in resources/examples, such as "coffee.png".
SceneImage loadBundledImage(const std::string& fileName);

}  // namespace segscope
