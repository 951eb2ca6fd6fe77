#pragma once

#include "core/base/error.h"
#include "core/image/image.h"

#include <filesystem>
#include <map>
#include <optional>

// Each function throws an Error that names the file and the cause.
namespace segscope {

/// Which axis of a three-dimensional array indexes its classes, channels or maps.
enum class Axis { Automatic, First, Last };

/// Resolves what a file leaves ambiguous. The defaults suit ordinary files.
struct ReadOptions {
    enum class Ignore { Automatic, None, Value };

    Ignore ignore = Ignore::Automatic;
    Label ignoredValue = 255;  ///< With Ignore::Value
    /// The size of the associated image, if known. A file with an incompatible size is rejected.
    std::optional<Size> imageSize;
    int imageOrientation = 1;  ///< That image's EXIF orientation
    std::string imageName;     ///< That image's file name, which selects it in a COCO file
    Axis axis = Axis::Automatic;
    std::optional<int> plane;             ///< Zero-based index into a stack or a batch
    std::string variable;                 ///< Of a .npz or .mat file
    std::vector<std::string> classNames;  ///< By id, for a labelme file; read from its directory if empty
    /// Set when one `variable` is given for several files: a file with exactly one variable then need not have it.
    bool isVariableShared = false;

    bool operator==(const ReadOptions&) const = default;
};

/// Describes a file's contents, and thus which options apply to it.
struct FileMetadata {
    std::string description;      ///< For display, such as "NumPy, float32, 21×375×500"
    Axis axis = Axis::Automatic;  ///< Automatic if the file has no such choice
    int planeCount = 1;
    std::vector<std::string> variables;
    int orientation = 1;  ///< EXIF
    std::optional<Label> ignoredValue;
    std::map<Label, std::string> classNames;
    bool hasInferredClassIds = false;  ///< The file stores only names, which were numbered as in `classNames`
    bool isFloat = false;              ///< Whether an image or scores are stored as floating-point numbers
    bool sumsToOne = false;            ///< Whether logits or costs appear to be probabilities
};

template <class T>
struct ReadResult {
    T value;
    std::vector<Text> warnings;
    FileMetadata metadata;
};

/// The file has several interpretations, and a member of ReadOptions must select one.
class AmbiguityError : public Error {
public:
    AmbiguityError(const Text& message, FileMetadata fileMetadata, std::filesystem::path path = {})
        : Error(message, ErrorCode::AmbiguousFile, std::move(path)), metadata(std::move(fileMetadata))
    {
    }

    FileMetadata metadata;
};

struct StoredLabels {
    LabelMap labels;
    Mask boundaries;   ///< Empty unless the file stores them, as BSDS ground truths do
    std::string name;  ///< The variable name, if the format has one
};

enum class ScoreKind { Probabilities, Logits, Costs };

ReadResult<Image> readImage(const std::filesystem::path& path, const ReadOptions& options = {});
/// Returns every map in the file, in order.
ReadResult<std::vector<StoredLabels>> readLabels(const std::filesystem::path& path, const ReadOptions& options = {});
/// Returns one channel per class. The values are finite and in the range that `kind` allows.
ReadResult<Raster<float>> readScores(const std::filesystem::path& path, ScoreKind kind,
                                     const ReadOptions& options = {});

/// Returns a BSDS hierarchy of (2H+1)×(2W+1) values, or nullopt if the file has no `ucm2` variable.
std::optional<Raster<double>> readUcm(const std::filesystem::path& path);
/// Returns boundary strengths in [0, 1]: an 8-bit value / 255, a 16-bit value / 65535, or floats as stored.
ReadResult<Raster<double>> readEdges(const std::filesystem::path& path, const ReadOptions& options = {});
/// Reads finite numbers from an array file, or from text separated by commas, semicolons or spaces.
Raster<double> readMatrix(const std::filesystem::path& path);
/// Reads one name per line, starting at class 0. Skips labelme's `__ignore__`.
std::vector<std::string> readClassNames(const std::filesystem::path& path);
std::string readBytes(const std::filesystem::path& path);

}  // namespace segscope
