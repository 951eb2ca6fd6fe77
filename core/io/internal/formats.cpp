#include "core/io/internal/formats.h"

#include <QFile>
#include <QJsonDocument>
#include <QTextStream>

#include <cmath>
#include <fcntl.h>
#include <mutex>

namespace segscope::io {
namespace {

using namespace std::string_view_literals;

Error makeOpenError(std::error_code reason)
{
    return Error(Text::tr("The file cannot be opened: %1.").arg(reason.message()),
                 reason == std::errc::no_such_file_or_directory ? ErrorCode::FileNotFound : ErrorCode::ReadFailed);
}

/// Caches the last COCO file, which a batch reads once for each image.
FileContents decodeJson(const std::filesystem::path& path, std::string_view bytes, const ReadOptions& options)
{
    static std::mutex mutex;
    static std::shared_ptr<const CocoFile> cachedCoco;
    static std::tuple<std::filesystem::path, std::filesystem::file_time_type, size_t> cachedIdentity;

    std::error_code unknown;
    const std::tuple identity{std::filesystem::absolute(path), last_write_time(path, unknown), bytes.size()};
    std::unique_lock lock(mutex);
    if (!cachedCoco || identity != cachedIdentity) {
        const QJsonObject root = parseJsonObject(bytes);
        if (root.contains("shapes")) {
            lock.unlock();
            return decodeLabelme(root, path, options);
        }
        if (!root.contains("annotations"))
            throw Error(Text::tr("The JSON has neither the key \"shapes\" (labelme) nor \"annotations\" (COCO)."),
                        ErrorCode::UnsupportedFormat);
        cachedCoco = std::make_shared<CocoFile>(root);
        cachedIdentity = identity;
    }
    const std::shared_ptr<const CocoFile> coco = cachedCoco;
    lock.unlock();
    return coco->decode(options);
}

}  // namespace

Bytes mapFile(const std::filesystem::path& path)
{
    if (std::error_code missing; std::filesystem::is_directory(path, missing))
        throw Error(Text::tr("Expected a file; got a directory."), ErrorCode::ReadFailed);
    // Qt can open a name that is not UTF-8 only by its descriptor, and a bundled resource only by its name.
    const auto file = std::make_shared<QFile>(QString::fromStdString(toUtf8(path)));
    if (!path.native().starts_with(":/") || !file->open(QIODevice::ReadOnly)) {
        const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
        if (descriptor < 0 || !file->open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle))
            throw makeOpenError({errno, std::generic_category()});
    }
    if (file->size() == 0)
        throw Error(Text::tr("The file is empty."), ErrorCode::CorruptFile);
    const uchar* data = file->map(0, file->size());
    if (data == nullptr)
        throw Error(Text::tr("The file cannot be read: %1.").arg(file->errorString().toStdString()),
                    ErrorCode::ReadFailed);
    return {{reinterpret_cast<const char*>(data), static_cast<size_t>(file->size())}, file};
}

FileContents decodeFile(const std::filesystem::path& path, const ReadOptions& options)
{
    const Bytes file = mapFile(path);
    const std::string_view bytes = file.view;
    if (bytes.starts_with("\x89PNG"))
        return {"PNG", {decodePng(bytes)}};
    if (bytes.starts_with("\xff\xd8\xff"))
        return {"JPEG", {decodeJpeg(bytes)}};
    if (bytes.starts_with("\x93NUMPY"))
        return {"NumPy", {decodeNpy(file)}};
    if (bytes.starts_with("PK"))
        return decodeNpz(file);
    if (bytes.starts_with("MATLAB"))
        return decodeMat(path, bytes);
    if (bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv) || bytes.starts_with("II+\0"sv) ||
        bytes.starts_with("MM\0+"sv))
        return {"TIFF", {decodeTiff(bytes, options.plane)}};
    if (bytes.starts_with("GIF8"))
        return {"GIF", {decodeGif(bytes)}};
    if (bytes.starts_with("BM"))
        return {"BMP", {decodeWithQt(bytes, "bmp")}};
    if (bytes.starts_with("RIFF"))
        return {"WebP", {decodeWithQt(bytes, "webp")}};
    if (bytes.starts_with("P1") || bytes.starts_with("P4"))
        return {"Netpbm", {decodeWithQt(bytes, "pbm")}};
    if (bytes.starts_with("P2") || bytes.starts_with("P3") || bytes.starts_with("P5") || bytes.starts_with("P6"))
        return {"Netpbm", {decodeNetpbm(bytes)}};
    if (bytes.starts_with("Pf") || bytes.starts_with("PF"))
        return {"PFM", {decodePfm(bytes)}};

    const QString start = decodeText(bytes.substr(0, 1024)).trimmed();
    if (start.startsWith('{'))
        return decodeJson(path, bytes, options);
    if (start.contains("format ascii") || getLowerCaseExtension(path) == ".seg")
        return {"BSDS .seg", {decodeSeg(bytes)}};
    throw Error(Text::tr("The file is damaged, or its format is none of PNG, JPEG, TIFF, BMP, GIF, WebP, PPM, .npy, "
                         ".npz, .mat, .seg, labelme and COCO."),
                ErrorCode::UnsupportedFormat);
}

Error makeCorruptFileError(const std::string& detail)
{
    return Error(Text::tr("The file is damaged or truncated (%1).").arg(detail), ErrorCode::CorruptFile);
}

Error makeTruncatedFileError()
{
    return makeCorruptFileError(Text::tr("unexpected end of file").str());
}

QString decodeText(std::string_view bytes)
{
    return QTextStream(QByteArray::fromRawData(bytes.data(), std::ssize(bytes))).readAll();
}

QJsonObject parseJsonObject(std::string_view bytes)
{
    constexpr double bytesPerCharacter = 12;
    requireMemory(bytesPerCharacter * static_cast<double>(bytes.size()), Text::tr("Parsing this JSON file"));
    const QByteArray text = decodeText(bytes).toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        throw Error(Text::tr("The JSON is damaged or truncated at line %1: %2.")
                        .arg(text.left(error.offset).count('\n') + 1, error.errorString().toStdString()),
                    ErrorCode::CorruptFile);
    if (!document.isObject())
        throw Error(Text::tr("The top-level JSON value must be an object."), ErrorCode::CorruptFile);
    return document.object();
}

double getJsonNumber(const QJsonValue& value, const char* key)
{
    bool isNumber = value.isDouble();
    const double number = isNumber ? value.toDouble() : value.toString().toDouble(&isNumber);
    if (!isNumber || !(std::abs(number) < 1e15))
        throw Error(Text::tr("\"%1\" is missing or is not a number.").arg(key), ErrorCode::CorruptFile);
    return number;
}

Size getJsonSize(const QJsonObject& object, const char* widthKey, const char* heightKey)
{
    return validateImageSize(std::llround(getJsonNumber(object[widthKey], widthKey)),
                             std::llround(getJsonNumber(object[heightKey], heightKey)));
}

}  // namespace segscope::io
