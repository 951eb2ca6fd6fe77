#pragma once

#include "core/io/internal/stored_array.h"

#include <QJsonObject>

#include <string_view>

// One decoder per format, implemented under formats/. The caller adds the file's path to their errors.
namespace segscope::io {

struct Bytes {
    std::string_view view;
    std::shared_ptr<const void> owner;
};

Bytes mapFile(const std::filesystem::path& path);
/// Detects the format from the content, not the extension.
FileContents decodeFile(const std::filesystem::path& path, const ReadOptions& options);
Error makeCorruptFileError(const std::string& detail);
Error makeTruncatedFileError();
/// Decodes UTF-8, or the encoding that a byte-order mark indicates.
QString decodeText(std::string_view bytes);
QJsonObject parseJsonObject(std::string_view bytes);
/// Accepts quoted numbers, which some tools write. Throws an Error that names `key` for any other type.
double getJsonNumber(const QJsonValue& value, const char* key);
Size getJsonSize(const QJsonObject& object, const char* widthKey, const char* heightKey);

StoredArray decodePng(std::string_view bytes);
StoredArray decodeJpeg(std::string_view bytes);
StoredArray decodeGif(std::string_view bytes);
StoredArray decodeNetpbm(std::string_view bytes);
StoredArray decodePfm(std::string_view bytes);
StoredArray decodeWithQt(std::string_view bytes, const char* format);
StoredArray decodeTiff(std::string_view bytes, std::optional<int> plane);
StoredArray decodeNpy(const Bytes& bytes);
FileContents decodeNpz(const Bytes& bytes);
FileContents decodeMat(const std::filesystem::path& path, std::string_view bytes);
StoredArray decodeSeg(std::string_view bytes);
FileContents decodeLabelme(const QJsonObject& root, const std::filesystem::path& path, const ReadOptions& options);

/// A COCO file, indexed by image so that a batch parses it only once.
class CocoFile {
public:
    explicit CocoFile(const QJsonObject& root);
    FileContents decode(const ReadOptions& options) const;

private:
    struct Entry {
        std::string name;
        QJsonObject image;
        std::vector<QJsonObject> annotations;
    };

    /// Matches the full file name, or else its stem. Returns null if no image matches, and throws if several do.
    const Entry* findEntry(const std::string& name) const;

    std::vector<Entry> entries_;
    std::map<std::string, std::vector<size_t>> entriesByStem_;
    std::map<Label, std::string> classNames_;
};

/// `block` starts with "Exif\0\0". Returns 1 if it has no orientation tag.
int parseExifOrientation(std::string_view block);

/// `image` is uint8 or uint16, with one page.
std::string encodePng(const StoredArray& image);
/// `image` is int16 or int32, with one page and one channel.
std::string encodeTiff(const StoredArray& image);
/// The header has a fixed length, so that it can be rewritten in place.
std::string makeNpyHeader(Element element, const Shape& shape);
std::string encodeNpy(const StoredArray& array);

}  // namespace segscope::io
