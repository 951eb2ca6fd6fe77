#pragma once

#include "core/base/text.h"

#include <array>
#include <filesystem>
#include <span>
#include <vector>

// Matches files across directories by name, without opening them.
namespace segscope {

using Paths = std::vector<std::filesystem::path>;

inline constexpr std::array<std::string_view, 18> readableExtensions = {
    ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp", ".gif", ".webp", ".ppm",
    ".pgm", ".pbm", ".pnm",  ".pfm", ".npy",  ".npz", ".mat", ".seg",  ".json"};

/// Recursively lists the files with a readable extension, in natural order ("2" before "10"). If `directory` is a file,
/// returns only that. Throws an Error if there is none.
Paths listFiles(const std::filesystem::path& directory);

struct Pairing {
    std::vector<Paths> matches;  ///< For each primary file, zero or more files
    Paths unpaired;              ///< Files that match no primary file
};

/// Matches each of `files` to the primary file of the same name, ignoring the extension, letter case and role affixes
/// such as `_mask`, `-anno` or `_manual1`. Subdirectories break ties. A single COCO file matches every primary file.
Pairing pairByName(std::span<const std::filesystem::path> primaryFiles, std::span<const std::filesystem::path> files);

/// Returns a warning with the count and the first names; empty if `files` is.
Text describeUnpaired(std::span<const std::filesystem::path> files);

/// The directories of a BSDS, VOC or images/ and masks/ data set. For any other layout, `imageDirectory` is `root`.
struct DatasetLayout {
    std::filesystem::path imageDirectory;
    std::filesystem::path groundTruthDirectory;
};
DatasetLayout findDatasetLayout(const std::filesystem::path& root);

}  // namespace segscope
