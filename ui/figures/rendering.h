#pragma once

#include "core/reports/figure.h"
#include "ui/figures/encoding.h"

// These return the contents of a file, in the light theme on white, and need no display. If the program has no
// QGuiApplication, the first call creates an offscreen one, and must be on the main thread.
namespace segscope {

/// The page is 1024×768 logical pixels.
std::string renderPage(const FigurePage& page, FigureFormat format);
/// The size follows from the content. `description` is stored as metadata.
std::string renderSubfigure(const Subfigure& subfigure, FigureFormat format, const std::string& description = {});
std::string renderPlotSvg(const PlotFigure& plot, const std::string& description);

}  // namespace segscope
