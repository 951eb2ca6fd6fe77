#pragma once

#include "core/base/text.h"

#include <cstddef>
#include <vector>

namespace segscope {

/// Throws an Error that names `operation` and both amounts if `bytes` exceeds the available memory.
void requireMemory(double bytes, const Text& operation);

/// Allocates cache-line-aligned memory with one cache line of padding, so a SIMD load may overrun the last element.
void* allocatePadded(size_t bytes);
void freePadded(void* memory) noexcept;

template <class T>
struct BufferAllocator {
    using value_type = T;

    BufferAllocator() = default;
    template <class Other>
    explicit BufferAllocator(const BufferAllocator<Other>&)
    {
    }

    T* allocate(size_t count) { return static_cast<T*>(allocatePadded(count * sizeof(T))); }
    void deallocate(T* memory, size_t) noexcept { freePadded(memory); }
    template <class Element>
    void construct(Element* element)
    {
        ::new (element) Element;
    }
    bool operator==(const BufferAllocator&) const = default;
};

/// A vector for pixel data: padded, and left uninitialised unless given a value.
template <class T>
using Buffer = std::vector<T, BufferAllocator<T>>;

}  // namespace segscope
