#pragma once

#include <ranges>
#include <string>
#include <string_view>

namespace segscope {

template <std::ranges::input_range Strings>
std::string joinStrings(Strings&& strings, std::string_view separator = ", ")
{
    return std::forward<Strings>(strings) | std::views::join_with(separator) | std::ranges::to<std::string>();
}

/// Joins the first `maxCount` strings with commas, and appends an ellipsis if there are more.
template <std::ranges::sized_range Strings>
std::string abbreviateList(Strings strings, size_t maxCount)
{
    return joinStrings(strings | std::views::take(maxCount)) + (std::ranges::size(strings) > maxCount ? ", …" : "");
}

}  // namespace segscope
