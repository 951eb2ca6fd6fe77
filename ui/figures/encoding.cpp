#include "ui/figures/encoding.h"

#include "core/base/error.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace segscope {
namespace {

void paintOnDevice(const Drawing& drawing, QPaintDevice& device)
{
    QPainter painter(&device);
    drawing.paint(painter);
}

}  // namespace

FigureFormat getFigureFormat(const std::filesystem::path& path)
{
    const QByteArray extension = QByteArray::fromStdString(path.extension().string()).toLower();
    for (const auto& [name, format] :
         {std::pair(".svg", FigureFormat::Svg), {".pdf", FigureFormat::Pdf}, {".png", FigureFormat::Png}})
        if (extension == name)
            return format;
    throw Error(Text::tr("%1: a figure's name must end in .svg, .pdf or .png.").arg(path), ErrorCode::UnsupportedFormat,
                path);
}

QImage rasterizeDrawing(const Drawing& drawing)
{
    constexpr int pixelRatio = 2;
    QImage image(drawing.size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    paintOnDevice(drawing, image);
    return image;
}

std::string encodeDrawing(const Drawing& drawing, FigureFormat format)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == FigureFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(drawing.size);
        svg.setViewBox(QRect({}, drawing.size));
        svg.setResolution(drawing.dotsPerInch);
        // Qt 6.4 writes these two without escaping.
        svg.setTitle(drawing.title.toHtmlEscaped());
        svg.setDescription(drawing.description.toHtmlEscaped());
        paintOnDevice(drawing, svg);
    } else if (format == FigureFormat::Pdf) {
        QPdfWriter pdf(&buffer);
        pdf.setTitle(drawing.title);
        pdf.setResolution(drawing.dotsPerInch);
        pdf.setPageSize(
            QPageSize(QSizeF(drawing.size) / drawing.dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOnDevice(drawing, pdf);
    } else {
        rasterizeDrawing(drawing).save(&buffer, "png");
    }
    return buffer.data().toStdString();
}

}  // namespace segscope
