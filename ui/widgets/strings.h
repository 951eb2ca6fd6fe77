#pragma once

#include "core/base/text.h"

#include <QString>

namespace segscope {

inline QString toQString(const Text& text)
{
    return QString::fromStdString(text.str());
}

inline QString toQString(const std::string& text)
{
    return QString::fromStdString(text);
}

inline QString toQString(const std::filesystem::path& path)
{
    return QString::fromStdString(toUtf8(path));
}

/// The inverse of `toQString`.
inline std::filesystem::path toPath(const QString& path)
{
    return pathFromUtf8(path.toStdString());
}

/// Escapes `text`, which Qt might otherwise interpret as HTML, and enables word wrap.
inline QString toPlainToolTip(const QString& text)
{
    return QStringLiteral("<p>%1</p>").arg(text.toHtmlEscaped().replace('\n', QStringLiteral("<br>")));
}

}  // namespace segscope
