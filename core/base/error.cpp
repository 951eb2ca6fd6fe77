#include "core/base/error.h"

#include <new>

namespace segscope {

Error::Error(const Text& message, ErrorCode code, std::filesystem::path path)
    : std::runtime_error(message.str()), code_(code), path_(std::move(path))
{
}

void Error::addContext(std::string subject, const std::filesystem::path& path)
{
    *this = Error(Text::fromVerbatim(what()).withSubject(std::move(subject)), code_, path_.empty() ? path : path_);
}

std::string describeException(const std::exception& exception)
{
    if (dynamic_cast<const std::bad_alloc*>(&exception) != nullptr)
        return Text::tr("There is not enough memory for this. Use a smaller image or fewer labels.").str();
    return exception.what();
}

}  // namespace segscope
