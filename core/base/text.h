#pragma once

#include "core/base/path_text.h"

#include <concepts>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace segscope {

/// User-facing text, translated lazily by `str`: `Text::tr("%1 is damaged.").arg(path)`.
class Text {
public:
    using Translator = std::function<std::string(const char* source)>;

    Text() = default;

    /// `source` must be a literal. The name lets Qt's lupdate find it in code that does not use Qt.
    static Text tr(const char* source);
    /// Text that is never translated, such as a class name.
    static Text fromVerbatim(std::string text);
    /// Call before other threads start.
    static void setTranslator(Translator translator);

    /// Supplies the next of the placeholders %1 to %9.
    [[nodiscard]] Text arg(Text value) const;
    [[nodiscard]] Text arg(std::string value) const { return arg(fromVerbatim(std::move(value))); }
    [[nodiscard]] Text arg(const char* value) const { return arg(fromVerbatim(value)); }
    [[nodiscard]] Text arg(const std::filesystem::path& value) const;
    [[nodiscard]] Text arg(double value) const;
    [[nodiscard]] Text arg(std::integral auto value) const { return arg(std::to_string(value)); }
    [[nodiscard]] Text arg(const auto& first, const auto&... rest) const
        requires(sizeof...(rest) > 0)
    {
        return arg(first).arg(rest...);
    }

    /// Returns "subject: text", where the subject names a file.
    [[nodiscard]] Text withSubject(std::string subject) const;
    /// Returns the subject, which may be empty, and the translated text without it.
    std::pair<std::string, std::string> splitSubject() const;

    bool empty() const { return source_ == nullptr && verbatim_.empty(); }
    /// Returns the translated text in UTF-8.
    std::string str() const;

private:
    const char* source_ = nullptr;
    std::string verbatim_;
    std::vector<Text> arguments_;
    bool hasSubject_ = false;
};

}  // namespace segscope
