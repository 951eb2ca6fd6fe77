#include "core/io/internal/formats.h"

#include <QFileInfo>
#include <QImage>
#include <QJsonArray>
#include <QPainter>

#include <algorithm>
#include <ranges>

namespace segscope::io {
namespace {

constexpr Label maxCategoryId = 0xffffff;

std::string getFileStem(const std::string& fileName)
{
    return QFileInfo(QString::fromStdString(fileName).replace('\\', '/')).completeBaseName().toLower().toStdString();
}

/// Returns `fileName` up to and including its last separator.
std::string getCocoDirectory(std::string fileName)
{
    std::ranges::replace(fileName, '\\', '/');
    return fileName.substr(0, fileName.rfind('/') + 1);
}

/// Decodes COCO's compressed RLE: five bits per character, and from the fourth count on, a delta from the count two
/// before.
std::vector<int64_t> decodeRleCounts(const QByteArray& text)
{
    std::vector<int64_t> counts;
    for (qsizetype position = 0; position < text.size();) {
        int64_t count = 0;
        for (int shift = 0, code = 0x20; (code & 0x20) != 0; shift += 5) {
            if (position == text.size() || shift > 30)
                throw makeCorruptFileError(Text::tr("a run length is malformed").str());
            code = text[position++] - '0';
            if (code < 0 || code > 0x3f)
                throw makeCorruptFileError(Text::tr("a run length is malformed").str());
            count |= int64_t{code & 0x1f} << shift;
            if ((code & 0x30) == 0x10)
                count -= int64_t{1} << (shift + 5);
        }
        counts.push_back(counts.size() > 2 ? count + counts[counts.size() - 2] : count);
    }
    return counts;
}

/// Runs are column-major, and start with the background.
void paintRuns(const QJsonValue& stored, Label label, LabelMap& labels)
{
    std::vector<int64_t> counts = decodeRleCounts(stored.toString().toLatin1());
    for (const QJsonValue count : stored.toArray())
        counts.push_back(static_cast<int64_t>(getJsonNumber(count, "counts")));
    const auto area = static_cast<int64_t>(labels.pixelCount());
    int64_t position = 0;
    for (size_t run = 0; run < counts.size() && position <= area; ++run) {
        const int64_t end = counts[run] < 0 || counts[run] > area ? area + 1 : position + counts[run];
        for (; run % 2 == 1 && position < std::min(end, area); ++position)
            labels.at(static_cast<int>(position / labels.height()), static_cast<int>(position % labels.height())) =
                label;
        position = end;
    }
    if (position != area)
        throw makeCorruptFileError(
            Text::tr("its run lengths do not add up to %1 pixels").arg(labels.size().str()).str());
}

/// Fills the pixels whose centres lie inside, as pycocotools does. The label is painted as an opaque RGB value.
void paintPolygons(const QJsonArray& polygons, Label label, LabelMap& labels)
{
    QImage canvas(reinterpret_cast<uchar*>(labels.data()), labels.width(), labels.height(), QImage::Format_RGB32);
    QPainter painter(&canvas);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgb(label));
    // Some tools leave out the outer list when there is one polygon.
    for (const QJsonValue polygon :
         polygons[0].isArray() ? polygons : QJsonArray::fromVariantList({QVariant(polygons.toVariantList())})) {
        const QJsonArray numbers = polygon.toArray();
        const auto getCoordinate = [&](qsizetype i) {
            return std::clamp(getJsonNumber(numbers[i], "segmentation"), -1e6, 1e6);
        };
        QPolygonF points;
        for (qsizetype i = 0; i + 1 < numbers.size(); i += 2)
            points << QPointF(getCoordinate(i), getCoordinate(i + 1));
        painter.drawPolygon(points);
    }
}

LabelMap paintAnnotations(Size size, std::vector<QJsonObject> annotations)
{
    // Paint smaller objects last, so that none is fully occluded.
    std::ranges::stable_sort(annotations, std::greater<>(),
                             [](const QJsonObject& object) { return object["area"].toVariant().toDouble(); });
    LabelMap labels(size, 1, 0);
    for (const QJsonObject& annotation : annotations) {
        if (annotation.contains("segments_info"))
            throw Error(Text::tr("This COCO panoptic file only lists segments. Their pixels are in the PNG files that "
                                 "come with it; give those instead."),
                        ErrorCode::UnsupportedFormat);
        const QJsonValue segmentation = annotation["segmentation"];
        if (!segmentation.isObject() && segmentation.toArray().isEmpty())
            throw Error(Text::tr("Annotation %1 has a box but no segmentation.").arg(annotation["id"].toInteger()));
        const Label label =
            static_cast<Label>(std::clamp(getJsonNumber(annotation["category_id"], "category_id"), -1.0, 1e9));
        if (label < 0 || label > maxCategoryId)
            throw makeCorruptFileError(
                Text::tr("an annotation has no category_id from 0 to %1").arg(maxCategoryId).str());
        if (segmentation.isArray())
            paintPolygons(segmentation.toArray(), label, labels);
        else
            paintRuns(segmentation["counts"], label, labels);
    }
    for (Label& label : labels.values())
        label &= maxCategoryId;
    return labels;
}

}  // namespace

CocoFile::CocoFile(const QJsonObject& root)
{
    std::map<QString, size_t> entryById;
    for (const QJsonValue image : root["images"].toArray()) {
        const std::string name = image["file_name"].toString().toStdString();
        entryById[image["id"].toVariant().toString()] = entries_.size();
        entriesByStem_[getFileStem(name)].push_back(entries_.size());
        entries_.push_back({name, image.toObject(), {}});
    }
    for (const QJsonValue annotation : root["annotations"].toArray())
        if (const auto found = entryById.find(annotation["image_id"].toVariant().toString()); found != entryById.end())
            entries_[found->second].annotations.push_back(annotation.toObject());
    for (const QJsonValue category : root["categories"].toArray())
        classNames_[category["id"].toVariant().toInt()] = category["name"].toString().toStdString();
}

const CocoFile::Entry* CocoFile::findEntry(const std::string& name) const
{
    const auto found = entriesByStem_.find(getFileStem(name));
    if (found == entriesByStem_.end())
        return nullptr;
    const std::vector<size_t>& indices = found->second;
    for (const size_t index : indices | std::views::reverse)
        if (entries_[index].name == name)
            return &entries_[index];
    const Entry& first = entries_[indices[0]];
    if (indices.size() > 1)
        throw Error(Text::tr("%1 images in this COCO file match %2. Give --variable the full file_name, such as %3.")
                        .arg(indices.size(), name, first.name),
                    ErrorCode::AmbiguousFile);
    // bear/0.jpg does not name camel/0.jpg.
    const std::string directory = getCocoDirectory(name);
    const std::string storedDirectory = getCocoDirectory(first.name);
    return directory.ends_with(storedDirectory) || storedDirectory.ends_with(directory) ? &first : nullptr;
}

FileContents CocoFile::decode(const ReadOptions& options) const
{
    std::span<const Entry> selected = entries_;
    if (const std::string& name = options.variable.empty() ? options.imageName : options.variable; !name.empty()) {
        const bool isNameRequired = !options.variable.empty() && !options.isVariableShared;
        if (const Entry* entry = findEntry(name))
            selected = {entry, 1};
        else if (selected.size() != 1 || isNameRequired)
            throw Error(Text::tr("None of the %1 images in this COCO file is called %2. Select one with --variable.")
                            .arg(selected.size(), name));
    }
    const auto getSize = [](const Entry& entry) { return getJsonSize(entry.image, "width", "height"); };
    int64_t pixelCount = 0;
    for (const Entry& entry : selected)
        pixelCount += static_cast<int64_t>(getSize(entry).area());
    validateArraySize({pixelCount}, sizeof(Label));

    FileContents contents{.format = "COCO", .classNames = classNames_};
    for (const Entry& entry : selected)
        contents.arrays.push_back(toStoredArray(paintAnnotations(getSize(entry), entry.annotations), entry.name));
    return contents;
}

}  // namespace segscope::io
