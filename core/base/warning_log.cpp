#include "core/base/warning_log.h"

#include "core/base/strings.h"

namespace segscope {

bool WarningLog::add(const Text& warning)
{
    auto [subject, groupKey] = warning.splitSubject();
    if (!subject.empty())
        std::erase_if(groupKey, [](char character) { return std::string_view("0123456789.-").contains(character); });
    const std::scoped_lock lock(mutex_);
    auto& group = groups_[groupKey];
    return group.emplace(subject, warning.str()).second && group.size() == 1;
}

std::vector<std::string> WarningLog::getWarnings() const
{
    const std::scoped_lock lock(mutex_);
    return groups_ | std::views::values | std::views::join | std::views::values | std::ranges::to<std::vector>();
}

std::vector<std::string> WarningLog::summarizeGroups(size_t minGroupSize) const
{
    constexpr size_t maxNamedFiles = 5;
    const std::scoped_lock lock(mutex_);
    std::vector<std::string> lines;
    for (const auto& group : groups_ | std::views::values) {
        if (group.size() < minGroupSize)
            continue;
        lines.push_back(group.begin()->second);
        if (group.size() > 1)
            lines.back() +=
                ' ' + Text::tr("Other files with this warning (%1): %2")
                          .arg(group.size() - 1,
                               abbreviateList(group | std::views::keys | std::views::drop(1), maxNamedFiles))
                          .str();
    }
    return lines;
}

}  // namespace segscope
