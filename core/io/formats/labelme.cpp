#include "core/image/cv_view.h"
#include "core/io/internal/formats.h"

#include <QJsonArray>

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <mutex>
#include <set>

namespace segscope::io {
namespace {

using Names = std::vector<std::string>;

// The sizes that labelme's own export uses.
constexpr int lineWidth = 10;
constexpr int pointRadius = 5;

std::string getShapeLabel(const QJsonValue& shape)
{
    return shape["label"].toVariant().toString().trimmed().toStdString();
}

/// Reads the class list that labelme's examples store in the annotation directory or its parent.
Names readListedClassNames(const std::filesystem::path& directory)
{
    for (const char* file : {"class_names.txt", "labels.txt", "../class_names.txt", "../labels.txt"}) {
        if (std::error_code missing; !std::filesystem::exists(directory / file, missing))
            continue;
        Names names = readClassNames(directory / file);
        if (!names.empty() && !QString::fromStdString(names[0]).contains("background", Qt::CaseInsensitive))
            names.insert(names.begin(), "_background_");
        return names;
    }
    return {};
}

void collectNames(const QJsonObject& root, std::set<std::string>& names)
{
    for (const QJsonValue shape : root["shapes"].toArray())
        names.insert(getShapeLabel(shape));
}

/// Scans all files of `directory`, so that a name has the same id in each. The scan is cached for batches.
Names collectDirectoryClassNames(const std::filesystem::path& directory, const QJsonObject& root)
{
    static std::mutex mutex;
    static std::pair<std::filesystem::path, std::filesystem::file_time_type> cachedDirectory;
    static std::set<std::string> cachedNames;

    const std::scoped_lock lock(mutex);
    std::error_code error;
    if (const std::pair identity(directory, last_write_time(directory, error)); identity != cachedDirectory) {
        cachedDirectory = identity;
        cachedNames.clear();
        for (const std::filesystem::path& file : std::filesystem::directory_iterator(directory, error)) {
            if (getLowerCaseExtension(file) != ".json" || file.filename().native().starts_with('.'))
                continue;
            try {
                collectNames(parseJsonObject(mapFile(file).view), cachedNames);
            } catch (const Error&) {
                // A corrupt sibling file is reported when it is read itself.
            }
        }
    }
    collectNames(root, cachedNames);
    Names names{"_background_"};
    std::ranges::copy_if(cachedNames, std::back_inserter(names),
                         [](const std::string& name) { return name != "_background_" && name != "__ignore__"; });
    return names;
}

void paintMask(const QJsonValue& shape, cv::Point corner, Label label, LabelMap& labels)
{
    const StoredArray mask = decodePng(QByteArray::fromBase64(shape["mask"].toString().toLatin1()).toStdString());
    const Shape strides = mask.getStrides();
    const LabelMap inside =
        ArrayView{mask.data, mask.element, validateImageSize(mask.shape[2], mask.shape[1]), 1, strides[1], strides[2]}
            .toRaster<Label>();
    for (int y = 0; y < inside.height(); ++y)
        for (int x = 0; x < inside.width(); ++x)
            if (inside.at(x, y) != 0 && labels.size().contains(corner.x + x, corner.y + y))
                labels.at(corner.x + x, corner.y + y) = label;
}

void paintShape(const QJsonValue& shape, Label label, LabelMap& labels)
{
    const auto toCoordinate = [](const QJsonValue& value) {
        return static_cast<int>(std::clamp(getJsonNumber(value, "points"), -3e4, 3e4));
    };
    std::vector<cv::Point> points;
    for (const QJsonValue point : shape["points"].toArray())
        points.emplace_back(toCoordinate(point[0]), toCoordinate(point[1]));

    const QString type = shape["shape_type"].toString("polygon");
    const cv::Mat canvas = makeCvView(labels);
    if ((type == "polygon" || type == "oriented_rectangle") && !points.empty()) {
        cv::fillPoly(canvas, std::vector<std::vector<cv::Point>>{points}, label);
    } else if (type == "rectangle" && points.size() >= 2) {
        cv::rectangle(canvas, cv::boundingRect(points), label, cv::FILLED);
    } else if (type == "circle" && points.size() == 2) {
        cv::circle(canvas, points[0], cvRound(cv::norm(points[1] - points[0])), label, cv::FILLED);
    } else if ((type == "line" || type == "linestrip") && !points.empty()) {
        cv::polylines(canvas, points, false, label, lineWidth);
    } else if (type == "point" || type == "points") {
        for (const cv::Point& point : points)
            cv::circle(canvas, point, pointRadius, label, cv::FILLED);
    } else if (type == "mask" && !points.empty()) {
        paintMask(shape, points[0], label, labels);
    } else {
        throw Error(
            Text::tr("A shape of type \"%1\" with %2 points cannot be drawn.").arg(type.toStdString(), points.size()),
            ErrorCode::UnsupportedFormat);
    }
}

}  // namespace

FileContents decodeLabelme(const QJsonObject& root, const std::filesystem::path& path, const ReadOptions& options)
{
    const Size size = root["imageWidth"].isDouble() || root["imageWidth"].isString() || !options.imageSize
                          ? getJsonSize(root, "imageWidth", "imageHeight")
                          : *options.imageSize;
    validateArraySize({size.height, size.width}, sizeof(Label));

    FileContents contents{.format = "labelme", .hasInferredClassIds = true};
    const std::filesystem::path directory = std::filesystem::absolute(path).parent_path();
    Names names = options.classNames.empty() ? readListedClassNames(directory) : options.classNames;
    if (names.empty()) {
        names = collectDirectoryClassNames(directory, root);
        contents.warnings.push_back(Text::tr(
            "Classes are numbered in the alphabetical order of all names in this directory's files. Add a class_names.txt there to set another order."));
    }

    LabelMap labels(size, 1, 0);
    for (const QJsonValue shape : root["shapes"].toArray()) {
        const std::string name = getShapeLabel(shape);
        const auto label = static_cast<Label>(std::ranges::find(names, name) - names.begin());
        if (label == std::ssize(names) && name != "__ignore__") {
            names.push_back(name);
            contents.warnings.push_back(
                Text::tr("\"%1\" is not in the class list, and was assigned the id %2.").arg(name, label));
        }
        paintShape(shape, name == "__ignore__" ? noLabel : label, labels);
    }
    for (Label label = 0; label < std::ssize(names); ++label)
        contents.classNames[label] = names[label];
    contents.arrays.push_back(toStoredArray(std::move(labels)));
    return contents;
}

}  // namespace segscope::io
