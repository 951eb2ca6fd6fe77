#include "core/engine/stage_cache.h"

#include <algorithm>

namespace segscope {
namespace {

/// A slider drag produces results that are rarely requested again, and evicting them early reuses warm memory.
constexpr int maxEntriesPerStage = 4;

bool haveSameOwner(const std::weak_ptr<const void>& first, const std::weak_ptr<const void>& second)
{
    return !first.owner_before(second) && !second.owner_before(first);
}

}  // namespace

bool StageCache::Key::operator==(const Key& other) const
{
    return stage == other.stage && options.type() == other.options.type() &&
           std::ranges::equal(inputs, other.inputs, haveSameOwner) && areOptionsEqual(options, other.options);
}

bool StageCache::Key::hasExpiredInput() const
{
    return std::ranges::any_of(inputs, [](const auto& input) { return input.expired() && !haveSameOwner(input, {}); });
}

std::shared_ptr<const void> StageCache::findValue(const Key& key)
{
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    if (found == entries_.end())
        return nullptr;
    entries_.splice(entries_.begin(), entries_, found);
    return found->value;
}

void StageCache::insertValue(Key key, std::shared_ptr<const void> value, size_t byteCount)
{
    const std::scoped_lock lock(mutex_);
    const std::type_index stage = key.stage;
    entries_.emplace_front(std::move(key), std::move(value), byteCount);
    size_t retainedBytes = 0;
    int stageEntryCount = 0;
    entries_.remove_if([&](const Entry& entry) {
        if (entry.key.hasExpiredInput() || retainedBytes + entry.byteCount > byteBudget_ ||
            (entry.key.stage == stage && ++stageEntryCount > maxEntriesPerStage))
            return true;
        retainedBytes += entry.byteCount;
        return false;
    });
}

size_t StageCache::byteCount() const
{
    const std::scoped_lock lock(mutex_);
    return std::ranges::fold_left(entries_ | std::views::transform(&Entry::byteCount), size_t{0}, std::plus());
}

}  // namespace segscope
