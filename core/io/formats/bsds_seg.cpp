#include "core/io/internal/formats.h"

#include <QStringTokenizer>

#include <algorithm>
#include <array>

namespace segscope::io {

StoredArray decodeSeg(std::string_view bytes)
{
    const QString text = decodeText(bytes).replace("\r\n", "\n").replace('\r', '\n');
    std::map<QString, int> header;
    LabelMap labels;
    int lineNumber = 0;
    for (const QStringView line : QStringTokenizer(text, u'\n')) {
        ++lineNumber;
        const QStringList words = line.toString().section('#', 0, 0).simplified().split(' ', Qt::SkipEmptyParts);
        if (words.empty())
            continue;
        if (labels.empty()) {
            header[words[0].toLower()] = words.value(1).toInt();
            if (header.contains("data")) {
                const Size size = validateImageSize(header["width"], header["height"]);
                validateArraySize({size.height, size.width}, sizeof(Label));
                labels = LabelMap(size, 1, noLabel);
            }
            continue;
        }
        std::array<int, 4> run{};
        bool valid = words.size() == std::ssize(run);
        for (int i = 0; valid && i < words.size(); ++i)
            run.at(i) = words[i].toInt(&valid);
        const auto [segment, row, first, last] = run;
        if (!valid || segment < 0 || first < 0 || first > last || !labels.size().contains(last, row))
            throw makeCorruptFileError(Text::tr("line %1 is not a segment, a row, a first and a last column within %2")
                                           .arg(lineNumber, labels.size().str())
                                           .str());
        std::fill(labels.row(row) + first, labels.row(row) + last + 1, segment);
    }
    if (labels.empty())
        throw makeTruncatedFileError();
    if (const auto uncoveredCount = std::ranges::count(labels.values(), noLabel); uncoveredCount > 0)
        throw makeCorruptFileError(Text::tr("%1 pixels belong to no segment").arg(uncoveredCount).str());
    return toStoredArray(std::move(labels));
}

}  // namespace segscope::io
