#include "core/base/heap.h"

#include <atomic>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace segscope {

void configureHeap()
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
#endif
}

void limitHeapGrowth()
{
#ifdef __GLIBC__
    // Trimming on every call would make the next image page-fault all its buffers again.
    constexpr unsigned period = 64;
    static std::atomic<unsigned> calls = 0;
    if (++calls % period == 0)
        malloc_trim(0);
#endif
}

}  // namespace segscope
