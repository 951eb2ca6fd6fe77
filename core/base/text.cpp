#include "core/base/text.h"

#include "core/base/numbers.h"
#include "core/base/untranslated.h"

namespace segscope {
namespace {

Text::Translator& getTranslator()
{
    static Text::Translator translator;
    return translator;
}

}  // namespace

Text Text::tr(const char* source)
{
    Text text;
    text.source_ = source;
    return text;
}

Text Text::fromVerbatim(std::string text)
{
    Text result;
    result.verbatim_ = std::move(text);
    return result;
}

void Text::setTranslator(Translator replacement)
{
    getTranslator() = std::move(replacement);
}

Text Text::arg(Text value) const
{
    Text filled = *this;
    filled.arguments_.push_back(std::move(value));
    return filled;
}

Text Text::arg(const std::filesystem::path& value) const
{
    return arg(toUtf8(value));
}

Text Text::arg(double value) const
{
    return arg(formatNumber(value, 6));
}

Text Text::withSubject(std::string subject) const
{
    Text text = Text::tr("%1: %2").arg(fromVerbatim(std::move(subject)), *this);
    text.hasSubject_ = true;
    return text;
}

std::pair<std::string, std::string> Text::splitSubject() const
{
    return hasSubject_ ? std::pair(arguments_[0].str(), arguments_[1].str()) : std::pair(std::string(), str());
}

std::string Text::str() const
{
    if (source_ == nullptr)
        return verbatim_;
    const std::string pattern = getTranslator() && !Untranslated::isActive() ? getTranslator()(source_) : source_;
    std::string result;
    for (size_t i = 0; i < pattern.size(); ++i) {
        const auto argument = static_cast<size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && argument < arguments_.size()) {
            result += arguments_[argument].str();
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

}  // namespace segscope
