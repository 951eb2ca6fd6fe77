#pragma once

#include "core/base/memory.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

namespace segscope {

/// A hash table that indexes lattice vertices in insertion order. Keys are already random, so their top bits are the
/// hash. Keys come in batches: a branch-free pass resolves most of them at the first probe, and a second pass probes
/// linearly for the rest.
class VertexTable {
public:
    static constexpr int32_t absent = -1;
    static constexpr size_t maxBatchSize = 512;

    explicit VertexTable(size_t expectedCount)
    {
        rehash(std::bit_ceil(std::max<size_t>(expectedCount, 16) * capacityFactor));
    }

    /// Writes to `indices` the vertex at key + `step`, or `absent`, for each of the `count` vertices from `first`.
    void findNeighbors(size_t first, size_t count, uint64_t step, int32_t* indices) const
    {
        const uint64_t* sourceKeys = getKeys().data() + first;
        if (entries_.size() > entriesInCache)
            for (size_t i = 0; i < count; ++i)
                hwy::Prefetch(&entries_[(sourceKeys[i] + step) >> shift_]);
        uint16_t unresolved[maxBatchSize];
        size_t unresolvedCount = 0;
        for (size_t i = 0; i < count; ++i) {
            const int32_t entry = entries_[(sourceKeys[i] + step) >> shift_];
            indices[i] = entry;
            unresolved[unresolvedCount] = static_cast<uint16_t>(i);
            unresolvedCount +=
                static_cast<size_t>(getKey(entry) != sourceKeys[i] + step) & static_cast<size_t>(entry != absent);
        }
        for (const size_t i : std::span(unresolved, unresolvedCount))
            indices[i] = entries_[findPosition(sourceKeys[i] + step)];
    }

    void insert(std::span<const uint64_t> batch, int32_t* indices)
    {
        if ((keys_.size() + batch.size()) * capacityFactor > entries_.size() * 2)
            rehash(std::bit_ceil((keys_.size() + batch.size()) * capacityFactor));
        uint16_t unresolved[maxBatchSize];
        size_t unresolvedCount = 0;
        for (size_t i = 0; i < batch.size(); ++i) {
            const int32_t entry = entries_[batch[i] >> shift_];
            indices[i] = entry;
            unresolved[unresolvedCount] = static_cast<uint16_t>(i);
            unresolvedCount += static_cast<size_t>(getKey(entry) != batch[i]) | static_cast<size_t>(entry == absent);
        }
        for (const size_t i : std::span(unresolved, unresolvedCount)) {
            int32_t& entry = entries_[findPosition(batch[i])];
            if (entry == absent) {
                entry = static_cast<int32_t>(getKeys().size());
                keys_.push_back(batch[i]);
            }
            indices[i] = entry;
        }
    }

    /// By vertex index.
    std::span<const uint64_t> getKeys() const { return std::span(keys_).subspan(1); }

private:
    static constexpr size_t capacityFactor = 6;
    static constexpr size_t entriesInCache = 1 << 18;

    uint64_t getKey(int32_t index) const { return keys_[index + 1]; }

    size_t findPosition(uint64_t key) const
    {
        size_t position = key >> shift_;
        while (entries_[position] != absent && getKey(entries_[position]) != key)
            position = (position + 1) & (entries_.size() - 1);
        return position;
    }

    void rehash(size_t capacity)
    {
        keys_.reserve(capacity * 2 / capacityFactor + 1);
        entries_.assign(capacity, absent);
        shift_ = 64 - std::countr_zero(capacity);
        for (size_t index = 0; index < getKeys().size(); ++index)
            entries_[findPosition(getKeys()[index])] = static_cast<int32_t>(index);
    }

    Buffer<int32_t> entries_;
    Buffer<uint64_t> keys_ = Buffer<uint64_t>(1, 0);  ///< Element 0 is a sentinel for `absent`, which avoids a branch
    uint64_t shift_ = 0;
};

}  // namespace segscope
