#pragma once

#include "app/arguments/arguments.h"
#include "core/project/importing.h"

namespace segscope {

/// Declares --ignore, --class-axis, --plane and --variable.
void declareReadOptions(Arguments& arguments, ReadOptions& options);
/// Returns `options` for reading all of `paths`, of which several may hold named variables.
ReadOptions adaptReadOptions(ReadOptions options, std::span<const std::filesystem::path> paths);
void declareAxis(Arguments& arguments, const std::string& flag, Axis& axis, const std::string& help);

/// The input flags that the window and the commands share: an image, a directory or a project, with its input, strokes,
/// ground truths and settings file.
class ProjectArguments {
public:
    void declare(Arguments& arguments, Arguments::Presence imagePresence = Arguments::Presence::Required);
    /// For `Arguments::addParameters`. These override the settings file, which overrides the project.
    Settings& getFlagSettings() { return flagConfiguration_.settings; }
    Models& getFlagModels() { return flagConfiguration_.models; }

    const std::filesystem::path& getImagePath() const { return image_; }
    bool hasInputFlags() const;
    /// Pairs the files into scenes without loading them.
    Project makeProject(std::vector<Text>& warnings) const;

private:
    std::vector<Import> makeCompanionImports() const;
    Paths listInputFiles(const Import& import, std::vector<Text>& warnings) const;
    Configuration readSettingsFile(std::vector<Text>& warnings) const;

    std::optional<Arguments> arguments_;
    std::filesystem::path image_;
    std::map<Role, std::filesystem::path> inputs_;
    Paths groundTruths_;
    std::filesystem::path settingsFile_;
    ReadOptions options_;
    Axis channelAxis_ = Axis::Automatic;
    Configuration flagConfiguration_;
};

}  // namespace segscope
