#pragma once

#include "core/io/read.h"
#include "core/project/configuration.h"

#include <memory>

// A new member is saved once it has a line in internal/saved_fields.h.
// A member that is itself an aggregate has the initialiser `= T()`; see nested-aggregate-initializer in .clang-tidy.
namespace segscope {

/// The file that a raster was read from. `path` is empty for a raster created in the application.
struct Source {
    /// The value of `index` that selects every map in the file.
    static constexpr int allMaps = -1;

    std::filesystem::path path;
    ReadOptions options = ReadOptions();
    int index = 0;            ///< Of the map, in a file that contains several
    std::string fingerprint;  ///< Of the file when the project was saved; empty once it has been read again

    bool operator==(const Source&) const = default;
};

struct SceneImage {
    std::string name;
    Source source = Source();
    std::shared_ptr<const Image> pixels;
    int orientation = 1;  ///< The EXIF orientation that was applied to `pixels`

    bool operator==(const SceneImage&) const = default;
};

/// The class scores or rough labels that a method refines.
struct SceneInput {
    enum class Kind { None, Probabilities, Logits, Costs, Labels };

    Kind kind = Kind::None;
    std::string name;
    Source source = Source();
    std::shared_ptr<const Raster<float>> scores;  ///< For probabilities, logits and costs
    std::shared_ptr<const LabelMap> labels;       ///< For rough labels

    bool operator==(const SceneInput&) const = default;
};

/// A ground truth, a pinned result or a candidate from a file.
struct Segmentation {
    std::string name;
    Source source = Source();
    std::shared_ptr<const LabelMap> labels;
    std::shared_ptr<const Mask> boundaries;          ///< Null unless its file stores them
    Settings settings;                               ///< The encoded configuration that made a pinned result
    bool enabled = true;                             ///< A disabled ground truth is excluded from scoring
    std::shared_ptr<const LabelMap> originalLabels;  ///< As read. If `labels` differs, the project file stores it

    bool operator==(const Segmentation&) const = default;
};

/// The right view and ground truth of a rectified pair, whose left view is the scene's image.
struct SceneStereo {
    SceneImage right = SceneImage();
    Source disparitySource = Source();
    std::shared_ptr<const Raster<float>> disparity;  ///< Ground truth, as stored; may be null

    bool operator==(const SceneStereo&) const = default;
};

/// One image and its associated data. Every raster has the image's size.
struct Scene {
    SceneImage image = SceneImage();
    SceneInput input = SceneInput();
    std::shared_ptr<const LabelMap> strokes;  ///< Hard constraints, `noLabel` elsewhere; may be null
    std::vector<Segmentation> groundTruths;
    std::vector<Segmentation> results;
    Source strokesSource = Source();  ///< The initial strokes; the project file stores `strokes` itself
    SceneStereo stereo = SceneStereo();

    bool operator==(const Scene&) const = default;
};

struct ClassStyle {
    std::string name;
    std::optional<uint32_t> color;  ///< 0xRRGGBB

    bool operator==(const ClassStyle&) const = default;
};

/// Scenes after `unloadScene`: sources and edits, without the pixels of files.
using SceneList = std::vector<std::shared_ptr<const Scene>>;

/// A value type. Copies share their rasters, so a copy is a cheap, immutable snapshot.
struct Project {
    Scene scene = Scene();
    Settings settings;  ///< Option values only
    Models models = Models();
    ViewState view = ViewState();
    std::map<Label, ClassStyle> classes;
    /// All scenes, or null if there is only one. `scene` supersedes the element at `sceneIndex`.
    std::shared_ptr<const SceneList> scenes;
    int sceneIndex = 0;

    Configuration getConfiguration() const { return {settings, models, view}; }
    void setConfiguration(const Configuration& configuration)
    {
        settings = configuration.settings;
        models = configuration.models;
        view = configuration.view;
    }
    /// Retains the values that `overrides` does not set.
    void applyConfiguration(const Configuration& overrides)
    {
        setConfiguration(mergeConfigurations(getConfiguration(), overrides));
    }

    bool operator==(const Project&) const = default;
};

/// Whether two scenes refer to the same image, loaded or not.
inline bool isSameImage(const Scene& first, const Scene& second)
{
    return first.image.source.path.empty() ? first.image.pixels == second.image.pixels
                                           : first.image.source.path == second.image.source.path;
}

/// Returns the user-assigned class colours (0xRRGGBB), for `writeLabels`.
inline std::map<Label, uint32_t> getCustomClassColors(const Project& project)
{
    std::map<Label, uint32_t> colors;
    for (const auto& [label, style] : project.classes)
        if (style.color)
            colors[label] = *style.color;
    return colors;
}

}  // namespace segscope
