#include "core/io/internal/formats.h"

#include <gif_lib.h>

#include <cstring>

namespace segscope::io {
namespace {

int takeBytes(GifFileType* gif, GifByteType* target, int count)
{
    auto& rest = *static_cast<std::string_view*>(gif->UserData);
    const size_t taken = rest.copy(reinterpret_cast<char*>(target), count);
    rest.remove_prefix(taken);
    return static_cast<int>(taken);
}

void checkGifStatus(int status, const GifFileType& gif)
{
    if (status != GIF_OK)
        throw makeCorruptFileError(GifErrorString(gif.Error) != nullptr ? GifErrorString(gif.Error) : "GIF");
}

/// Reads record by record, because DGifSlurp would allocate whatever size the file declares.
bool findNextFrame(GifFileType& gif)
{
    for (GifRecordType record{}; record != TERMINATE_RECORD_TYPE;) {
        checkGifStatus(DGifGetRecordType(&gif, &record), gif);
        if (record == IMAGE_DESC_RECORD_TYPE)
            return true;
        int code = 0;
        GifByteType* block = nullptr;
        if (record == EXTENSION_RECORD_TYPE)
            checkGifStatus(DGifGetExtension(&gif, &code, &block), gif);
        while (block != nullptr)
            checkGifStatus(DGifGetExtensionNext(&gif, &block), gif);
    }
    return false;
}

}  // namespace

StoredArray decodeGif(std::string_view bytes)
{
    const std::shared_ptr<GifFileType> gif(DGifOpen(&bytes, takeBytes, nullptr),
                                           [](GifFileType* file) { DGifCloseFile(file, nullptr); });
    if (!gif || !findNextFrame(*gif))
        throw makeTruncatedFileError();
    checkGifStatus(DGifGetImageDesc(gif.get()), *gif);

    const GifImageDesc& frame = gif->Image;
    const int64_t width = std::max(gif->SWidth, frame.Left + frame.Width);
    StoredArray image;
    char* pixels = image.allocateImage(Element::UInt8, width, std::max(gif->SHeight, frame.Top + frame.Height), 1);
    std::memset(pixels, gif->SBackGroundColor, image.getValueCount());
    if (const ColorMapObject* colors = frame.ColorMap != nullptr ? frame.ColorMap : gif->SColorMap)
        for (const GifColorType& color : std::span(colors->Colors, colors->ColorCount))
            image.palette.push_back(color.Red << 16 | color.Green << 8 | color.Blue);

    using Passes = std::vector<std::pair<int, int>>;
    for (const auto& [first, step] : frame.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
        for (int y = first; y < frame.Height; y += step) {
            auto* row = reinterpret_cast<GifPixelType*>(pixels + (frame.Top + y) * width + frame.Left);
            checkGifStatus(DGifGetLine(gif.get(), row, frame.Width), *gif);
        }
    }
    if (findNextFrame(*gif))
        throw Error(Text::tr("Animated GIFs are not supported. Save one frame as a separate file."),
                    ErrorCode::UnsupportedFormat);
    return image;
}

}  // namespace segscope::io
