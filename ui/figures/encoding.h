#pragma once

#include <QPainter>

#include <filesystem>
#include <functional>

namespace segscope {

enum class FigureFormat { Svg, Pdf, Png };

/// Returns the format that the extension of `path` names. Throws an Error for any other extension.
FigureFormat getFigureFormat(const std::filesystem::path& path);

/// A page and the function that paints all of it.
struct Drawing {
    QSize size;  ///< In logical pixels
    std::function<void(QPainter&)> paint;
    int dotsPerInch = 96;
    QString title;        ///< Metadata of SVG and PDF
    QString description;  ///< Metadata of SVG
};

/// Returns an image with two pixels for each logical pixel.
QImage rasterizeDrawing(const Drawing& drawing);
/// Returns the contents of a file. Requires a QGuiApplication, for fonts.
std::string encodeDrawing(const Drawing& drawing, FigureFormat format);

}  // namespace segscope
