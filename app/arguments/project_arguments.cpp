#include "app/arguments/project_arguments.h"

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/io/output_policy.h"
#include "core/project/project_file.h"
#include "core/project/settings_file.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace segscope {
namespace {

int parseInteger(const std::string& text, int minValue, const Text& errorMessage)
{
    const std::optional<double> number = parseNumber(text);
    if (!number || !(*number >= minValue && *number <= INT32_MAX) || *number != std::floor(*number))
        throw Error(errorMessage.arg(text));
    return static_cast<int>(*number);
}

/// Removes the companions' files from `images`. If both name the same directory, files are classified by content.
void separateFromImages(Import& images, std::vector<Import>& companions)
{
    std::set<std::filesystem::path> taken;
    for (Import& companion : companions) {
        std::error_code missing;
        if (std::filesystem::equivalent(companion.source.path, images.source.path, missing)) {
            const bool isGroundTruth = companion.role == Role::GroundTruth;
            Paths matchingFiles;
            for (const Import& group : inferImports(Paths{images.source.path})) {
                if (group.role == Role::Image)
                    continue;
                taken.insert(group.files.begin(), group.files.end());
                if (companions.size() == 1 || (group.role == Role::GroundTruth) == isGroundTruth)
                    matchingFiles.append_range(group.files);
            }
            if (!matchingFiles.empty())
                companion.files = std::move(matchingFiles);
        }
        taken.insert(companion.files.begin(), companion.files.end());
    }
    const auto isTaken = [&](const std::filesystem::path& file) { return taken.contains(file); };
    if (!std::ranges::all_of(images.files, isTaken))
        std::erase_if(images.files, isTaken);
}

bool isInsideDirectory(const std::filesystem::path& file, const std::filesystem::path& directory)
{
    std::error_code missing;
    const std::filesystem::path canonicalDirectory = canonical(directory, missing);
    return !missing && std::ranges::starts_with(canonical(file.parent_path() / ".", missing), canonicalDirectory);
}

}  // namespace

void declareAxis(Arguments& arguments, const std::string& flag, Axis& axis, const std::string& help)
{
    arguments.addParsed(
        flag,
        [&axis, flag](const std::string& text) {
            if (text != "first" && text != "last")
                throw Error(Text::tr("%1 must be first or last, not \"%2\".").arg(flag, text));
            axis = text == "first" ? Axis::First : Axis::Last;
        },
        help);
}

void declareReadOptions(Arguments& arguments, ReadOptions& options)
{
    arguments.addParsed(
        "--ignore",
        [&options](const std::string& text) {
            options.ignore = text == "none" ? ReadOptions::Ignore::None : ReadOptions::Ignore::Value;
            if (text != "none")
                options.ignoredValue =
                    parseInteger(text, INT32_MIN, Text::tr("--ignore must be an integer or none; got \"%1\"."));
        },
        "The label value to ignore, or none. By default 255, unless the values are evenly spaced up to 255");
    declareAxis(arguments, "--class-axis", options.axis,
                "first or last: the array axis that indexes classes or label maps");
    arguments.addParsed(
        "--plane",
        [&options](const std::string& text) {
            options.plane = parseInteger(text, 0, Text::tr("--plane must be a non-negative integer; got \"%1\"."));
        },
        "The zero-based index of the plane in a stack or a batch");
    arguments.add("--variable", options.variable,
                  "The array to read from a .npz or .mat file, or the image from a COCO file");
}

ReadOptions adaptReadOptions(ReadOptions options, std::span<const std::filesystem::path> paths)
{
    int containerCount = 0;
    for (const std::filesystem::path& path : paths) {
        if (std::error_code missing; std::filesystem::is_directory(path, missing))
            containerCount += 2;
        else if (std::ranges::contains(std::array{".mat", ".npz", ".json"}, getLowerCaseExtension(path)))
            ++containerCount;
    }
    options.isVariableShared = !options.variable.empty() && containerCount > 1;
    return options;
}

void ProjectArguments::declare(Arguments& arguments, Arguments::Presence imagePresence)
{
    arguments_.emplace(arguments);
    arguments.add("image", image_, "An image, a directory of images or a .segscope project", imagePresence);
    arguments.add("--probabilities", inputs_[Role::Probabilities], "Class probabilities: a file or a directory");
    arguments.add("--logits", inputs_[Role::Logits], "Class scores before the softmax");
    arguments.add("--costs", inputs_[Role::Costs], "Unary costs: negative log probabilities");
    arguments.add("--labels", inputs_[Role::Labels], "Rough labels: an approximate label map");
    arguments.add("--strokes", inputs_[Role::Strokes], "Strokes (scribbles), with 0 where unmarked");
    arguments.add("--truth", groundTruths_, "A ground-truth segmentation, or a directory of them; repeat for several");
    arguments.add("--settings", settingsFile_, "A JSON file of settings, or a project; flags override it");
    declareReadOptions(arguments, options_);
    declareAxis(arguments, "--channel-axis", channelAxis_,
                "first or last: the array axis that indexes the image's channels");
}

bool ProjectArguments::hasInputFlags() const
{
    return !makeCompanionImports().empty() || !settingsFile_.empty() || options_ != ReadOptions() ||
           channelAxis_ != Axis::Automatic;
}

std::vector<Import> ProjectArguments::makeCompanionImports() const
{
    Paths paths = groundTruths_;
    paths.append_range(inputs_ | std::views::values);
    const ReadOptions options = adaptReadOptions(options_, paths);
    std::vector<Import> imports;
    for (const auto& [role, path] : inputs_)
        if (!path.empty())
            imports.push_back({role, {path, options}});
    for (const std::filesystem::path& path : groundTruths_)
        imports.push_back({Role::GroundTruth, {path, options}});
    return imports;
}

/// Excludes files that an earlier run generated in this run's output directories and, for images, in any subdirectory.
/// A directory that holds only generated files is read in full.
Paths ProjectArguments::listInputFiles(const Import& import, std::vector<Text>& warnings) const
{
    const Paths files = listFiles(import.source.path);
    const Paths outputs = arguments_->getOutputPaths();
    Paths inputFiles;
    Paths otherRunFiles;
    Paths topLevelFiles;
    for (const std::filesystem::path& file : files) {
        const auto containsFile = [&](const std::filesystem::path& output) { return isInsideDirectory(file, output); };
        const bool isGenerated = hasOutputRecord(file);
        const bool isInSubdirectory = file.lexically_relative(import.source.path).has_parent_path();
        if (!isInSubdirectory)
            topLevelFiles.push_back(file);
        if (!isGenerated || std::ranges::none_of(outputs, containsFile))
            (isGenerated && import.role == Role::Image && isInSubdirectory ? otherRunFiles : inputFiles)
                .push_back(file);
    }
    if (inputFiles.empty())
        return !otherRunFiles.empty() ? otherRunFiles : !topLevelFiles.empty() ? topLevelFiles : files;
    for (const std::filesystem::path& file : otherRunFiles)
        warnings.push_back(
            Text::tr("This is an output of segscope, and is not read as an image.").withSubject(toUtf8(file)));
    return inputFiles;
}

Configuration ProjectArguments::readSettingsFile(std::vector<Text>& warnings) const
{
    if (settingsFile_.empty())
        return {};
    Configuration configuration = readSettings(settingsFile_);
    std::vector<std::string> unused;
    for (const auto& [key, value] : configuration.settings)
        if (!arguments_->hasFlag(key))
            unused.push_back(key);
    // The window declares no parameters, and uses them all.
    if (!unused.empty() && arguments_->hasFlag("json") && !isProjectFile(settingsFile_))
        warnings.push_back(Text::tr("%1: this command does not use %2.").arg(settingsFile_, joinStrings(unused)));
    return configuration;
}

Project ProjectArguments::makeProject(std::vector<Text>& warnings) const
{
    std::vector<Import> imports = makeCompanionImports();
    if (std::ranges::count_if(
            imports, [](const Import& entry) { return getInputKind(entry.role) != SceneInput::Kind::None; }) > 1)
        throw UsageError(Text::tr("Give only one of --probabilities, --logits, --costs and --labels."));
    if (image_.empty() && !imports.empty())
        throw UsageError(Text::tr("Input flags such as --truth require an image argument."));

    Project project;
    if (isProjectFile(image_)) {
        project = readProject(image_);
    } else if (!image_.empty()) {
        const DatasetLayout layout = findDatasetLayout(image_);
        Import images{Role::Image, Source{layout.imageDirectory, {.axis = channelAxis_, .plane = options_.plane}}};
        images.files = listInputFiles(images, warnings);
        if (groundTruths_.empty() && !layout.groundTruthDirectory.empty())
            imports.push_back(
                {Role::GroundTruth,
                 {layout.groundTruthDirectory, adaptReadOptions(options_, {&layout.groundTruthDirectory, 1})}});
        for (Import& companion : imports)
            companion.files = listInputFiles(companion, warnings);
        if (std::filesystem::is_directory(layout.imageDirectory))
            separateFromImages(images, imports);
        imports.push_back(std::move(images));
    }
    if (!imports.empty()) {
        AssembledScenes assembly = assembleScenes(imports, getScenes(project));
        if (!assembly.unpaired.empty())
            warnings.push_back(describeUnpaired(assembly.unpaired));
        project = withScenes(project, std::move(assembly.scenes), project.sceneIndex);
    }
    project.applyConfiguration(readSettingsFile(warnings));
    project.applyConfiguration(flagConfiguration_);
    return project;
}

}  // namespace segscope
