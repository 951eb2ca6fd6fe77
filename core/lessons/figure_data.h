#pragma once

#include "core/lessons/lesson.h"

namespace segscope {

/// Throws an Error that lists the valid keys if `key` is unknown.
const Subfigure& findFigure(const LessonView& view, std::string_view key);

/// Writes a CSV table with the columns figure, series, x, y and value. An empty `key` selects every figure.
void writeLessonData(const std::filesystem::path& path, const LessonView& view, std::string_view key = {});

}  // namespace segscope
