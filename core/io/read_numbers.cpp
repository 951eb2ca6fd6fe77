#include "core/base/numbers.h"
#include "core/image/resample.h"
#include "core/io/internal/formats.h"
#include "core/io/internal/layout.h"
#include "core/io/internal/values.h"
#include "core/io/read.h"

#include <QRegularExpression>

#include <cmath>

namespace segscope {
namespace {

using namespace io;

/// Replaces infinity, such as the cost −log 0.
constexpr float maxScore = 1e6F;
/// Half-precision softmax outputs overshoot by about this much.
constexpr float probabilityTolerance = 2e-3F;

/// Drops alpha, and reduces an RGB image with equal channels to one channel.
ArrayView makeScoreView(const StoredArray& array, const ReadOptions& options, FileMetadata& metadata,
                        std::vector<Text>& warnings)
{
    ArrayView view = makeViews(array, Purpose::Scores, options, metadata)[0];
    if (array.hasAlpha && view.channels > 1)
        --view.channels;
    if (array.isImageFormat && array.shape[3] >= 3 && view.channels == 3 && !isFloat(view.element)) {
        const LabelMap red = view.getChannel(0).toRaster<Label>();
        if (red == view.getChannel(1).toRaster<Label>() && red == view.getChannel(2).toRaster<Label>())
            view = view.getChannel(0);
    }
    return fitToImage(view, array, Purpose::Scores, options, warnings);
}

/// Returns the stored value that represents 1.
double getFullScale(const StoredArray& array)
{
    if (array.bits != 0)
        return (1 << array.bits) - 1;
    return array.element == Element::UInt8 ? 255 : array.element == Element::UInt16 ? 65535 : 1;
}

/// Expands a grey palette. Any other palette implies labels, and is rejected.
template <class T>
Raster<T> readStoredValues(const ArrayView& view, StoredArray& array)
{
    Raster<T> values = view.toRaster<T>();
    if (array.palette.empty())
        return values;
    array.palette.resize(1 << 16);
    array.bits = 8;
    transformValues(values, [&](T index) {
        const uint32_t color = array.palette[static_cast<uint16_t>(index)];
        if (color != (color & 0xff) * 0x010101)
            throw Error(Text::tr("This image has a colour palette, so it contains labels. Pass it with --labels."));
        return static_cast<T>(color & 0xff);
    });
    return values;
}

void validateAndScaleProbabilities(Raster<float>& values, const StoredArray& array, ValueRange range)
{
    // Integers with a maximum of 1 are one-hot classes, and are not scaled.
    if (const auto fullScale = static_cast<float>(getFullScale(array)); fullScale > 1 && range.high > 1) {
        transformValues(values, [&](float value) { return value / fullScale; });
        return;
    }
    if (range.low < -probabilityTolerance || range.high > 1 + probabilityTolerance)
        throw Error(
            Text::tr(
                "Probabilities must be between 0 and 1; got values from %1 to %2. Pass logits or log probabilities with --logits, costs with --costs, and class ids with --labels.")
                .arg(double{range.low}, double{range.high}));
    if (range.low < 0 || range.high > 1)
        transformValues(values, [](float value) { return std::clamp(value, 0.F, 1.F); });
}

bool sumsToOne(const Raster<float>& values)
{
    for (size_t i = 0; i < values.pixelCount(); i += values.pixelCount() / 100 + 1) {
        float sum = 0;
        for (const float value : std::span(values.pixel(i), values.channels()))
            sum += value;
        if (std::abs(sum - 1) > 0.01F)
            return false;
    }
    return true;
}

Raster<double> parseMatrix(std::string_view bytes)
{
    std::vector<double> numbers;
    size_t width = 0;
    int lineNumber = 0;
    for (const QString& line : decodeText(bytes).split(QRegularExpression("\r\n?|\n"))) {
        ++lineNumber;
        QString text = line.section('#', 0, 0).remove('"');
        // Spreadsheets that separate by semicolons or tabs may use the decimal comma.
        if (text.contains(';') || (text.contains('\t') && !text.contains(",\t")))
            text.replace(',', '.');
        const QStringList cells = text.replace(';', ' ').replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts);
        for (const QString& cell : cells) {
            bool isValid = false;
            numbers.push_back(cell.toDouble(&isValid));
            if (!isValid)
                throw Error(
                    Text::tr("Line %1: expected a number; got \"%2\".").arg(lineNumber, cell.left(40).toStdString()),
                    ErrorCode::CorruptFile);
        }
        if (width == 0)
            width = cells.size();
        if (!cells.empty() && static_cast<size_t>(cells.size()) != width)
            throw Error(
                Text::tr("Line %1 has %2 numbers, but the first row has %3.").arg(lineNumber, cells.size(), width),
                ErrorCode::CorruptFile);
    }
    if (numbers.empty())
        throw Error(Text::tr("The file contains no numbers."));
    Raster<double> matrix({static_cast<int>(width), static_cast<int>(numbers.size() / width)});
    std::ranges::copy(numbers, matrix.data());
    return matrix;
}

Raster<double> getSingleMatrix(const FileContents& contents)
{
    FileMetadata metadata;
    const ReadOptions options;
    const StoredArray& array = selectSingleArray(contents, Purpose::Scores, options, metadata);
    if (array.shape.size() != 2)
        throw Error(Text::tr("A matrix must have 2 dimensions; got the shape %1.").arg(io::toString(array.shape)));
    return makeViews(array, Purpose::Scores, options, metadata)[0].toRaster<double>();
}

}  // namespace

ReadResult<Raster<float>> readScores(const std::filesystem::path& path, ScoreKind kind, const ReadOptions& options)
{
    return runWithFileContext(path, [&] {
        ReadResult<Raster<float>> result;
        const FileContents contents = decodeFile(path, options);
        StoredArray array = selectSingleArray(contents, Purpose::Scores, options, result.metadata);
        const ArrayView view = makeScoreView(array, options, result.metadata, result.warnings);
        Raster<float>& values = result.value = readStoredValues<float>(view, array);

        const ValueRange range = computeValueRange(values);
        if (kind == ScoreKind::Probabilities)
            validateAndScaleProbabilities(values, array, range);
        else if (range.low < -maxScore || range.high > maxScore)
            transformValues(values, [](float value) { return std::clamp(value, -maxScore, maxScore); });
        else
            result.metadata.sumsToOne = range.low >= 0 && range.high <= 1 && values.channels() > 1 && sumsToOne(values);
        if (result.metadata.sumsToOne)
            result.warnings.push_back(
                Text::tr("Its values sum to 1 at each pixel. If they are probabilities, use --probabilities."));

        if (const Size size = options.imageSize.value_or(view.size); size != view.size) {
            validateArraySize({size.height, size.width, view.channels}, 0);
            values = resizeSmooth(values, size);
            result.warnings.push_back(
                Text::tr("Upsampled bilinearly from %1 to the image's %2.").arg(view.size.str(), size.str()));
        }
        return result;
    });
}

std::optional<Raster<double>> readUcm(const std::filesystem::path& path)
{
    return runWithFileContext(path, [&]() -> std::optional<Raster<double>> {
        if (!mapFile(path).view.starts_with("MATLAB"))
            return std::nullopt;
        FileContents contents = decodeFile(path, {});
        std::erase_if(contents.arrays, [](const StoredArray& array) { return array.name != "ucm2"; });
        return contents.arrays.empty() ? std::nullopt : std::optional(getSingleMatrix(contents));
    });
}

ReadResult<Raster<double>> readEdges(const std::filesystem::path& path, const ReadOptions& options)
{
    return runWithFileContext(path, [&] {
        ReadResult<Raster<double>> result;
        const FileContents contents = decodeFile(path, options);
        StoredArray array = selectSingleArray(contents, Purpose::Scores, options, result.metadata);
        const ArrayView view = makeScoreView(array, options, result.metadata, result.warnings);
        if (view.channels != 1)
            throw Error(Text::tr("An edge map must have 1 channel; got %1.").arg(view.channels));
        if (options.imageSize)
            fitToImage(view, {}, Purpose::Labels, {.imageSize = options.imageSize}, result.warnings);
        result.value = readStoredValues<double>(view, array);
        transformValues(result.value, [fullScale = getFullScale(array)](double value) {
            if (!(value >= 0 && value <= fullScale * (1 + probabilityTolerance)))
                throw Error(Text::tr("Edge strengths must be between 0 and 1; got %1.").arg(value));
            return value / fullScale;
        });
        return result;
    });
}

Raster<double> readMatrix(const std::filesystem::path& path)
{
    return runWithFileContext(path, [&] {
        const Bytes bytes = mapFile(path);
        const bool isArray =
            bytes.view.starts_with("\x93NUMPY") || bytes.view.starts_with("PK") || bytes.view.starts_with("MATLAB");
        Raster<double> matrix = isArray ? getSingleMatrix(decodeFile(path, {})) : parseMatrix(bytes.view);
        if (!std::ranges::all_of(matrix.values(), [](double value) { return std::isfinite(value); }))
            throw Error(Text::tr("The matrix contains NaN or infinity."));
        return matrix;
    });
}

std::string readBytes(const std::filesystem::path& path)
{
    return runWithFileContext(path, [&] { return std::string(mapFile(path).view); });
}

}  // namespace segscope
