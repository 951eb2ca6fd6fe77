#include "core/base/path_text.h"

#include <charconv>
#include <format>
#include <locale>
#include <optional>

namespace segscope {
namespace {

constexpr size_t escapeLength = 4;

/// Returns the byte that an escape at the start of `text` stands for. Only \ and non-ASCII bytes are ever escaped.
std::optional<char> parseEscape(std::string_view text)
{
    unsigned char byte = 0;
    if (text.size() < escapeLength || !text.starts_with("\\x") ||
        std::from_chars(&text[2], &text[2] + 2, byte, 16).ec != std::errc() || (byte < 0x80 && byte != '\\'))
        return std::nullopt;
    return static_cast<char>(byte);
}

/// Returns the byte length of the UTF-8 character at the start of `text`, or 0 if it is invalid.
size_t getCharacterLength(std::string_view text)
{
    static const auto& utf8 = std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
    std::mbstate_t state{};
    const auto* bytes = reinterpret_cast<const char8_t*>(text.data());
    return utf8.length(state, bytes, bytes + text.size(), 1);
}

}  // namespace

std::string toUtf8(const std::filesystem::path& path)
{
    std::string text;
    for (std::string_view rest = path.native(); !rest.empty();) {
        const size_t length = parseEscape(rest) ? 0 : getCharacterLength(rest);
        if (length > 0)
            text += rest.substr(0, length);
        else
            text += std::format("\\x{:02X}", static_cast<unsigned char>(rest.front()));
        rest.remove_prefix(std::max<size_t>(length, 1));
    }
    return text;
}

std::filesystem::path pathFromUtf8(std::string_view text)
{
    std::string bytes;
    while (!text.empty()) {
        const std::optional<char> escaped = parseEscape(text);
        bytes += escaped.value_or(text.front());
        text.remove_prefix(escaped ? escapeLength : 1);
    }
    return bytes;
}

std::string getShortName(const std::filesystem::path& path)
{
    return toUtf8(path.parent_path().filename() / path.filename());
}

std::string getLowerCaseExtension(const std::filesystem::path& path)
{
    std::string extension = path.extension().string();
    std::use_facet<std::ctype<char>>(std::locale::classic())
        .tolower(extension.data(), extension.data() + extension.size());
    return extension;
}

}  // namespace segscope
