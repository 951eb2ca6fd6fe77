#include "core/base/memory.h"

#include "core/base/error.h"
#include "core/base/numbers.h"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <limits>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#include <sys/resource.h>
#endif

namespace segscope {
namespace {

constexpr size_t cacheLineBytes = 64;
constexpr double unlimited = std::numeric_limits<double>::infinity();

#ifdef __linux__
/// Returns the number after `key` in a /proc or /sys file, or the first number if `key` is empty.
double readSystemNumber(const char* file, std::string_view key = {})
{
    std::ifstream words(file);
    std::string word;
    while (!key.empty() && words >> word && word != key) {
    }
    words >> word;
    return parseNumber(word).value_or(unlimited);
}

double getAvailableMemory()
{
    double available = std::min(1024 * readSystemNumber("/proc/meminfo", "MemAvailable:"),
                                readSystemNumber("/sys/fs/cgroup/memory.max") -
                                    1024 * readSystemNumber("/proc/self/status", "VmRSS:"));
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        available = std::min(available, limit.rlim_cur - 1024 * readSystemNumber("/proc/self/status", "VmSize:"));
    return std::max(available, 0.0);
}

/// Page faults otherwise cost as much as the first pass over a large buffer.
void requestHugePages(void* memory, size_t bytes)
{
    constexpr size_t pageBytes = 4096;
    const size_t skippedBytes = -reinterpret_cast<uintptr_t>(memory) % pageBytes;
    if (bytes >= size_t{4} << 20)
        madvise(static_cast<char*>(memory) + skippedBytes, bytes - skippedBytes, MADV_HUGEPAGE);
}
#else
double getAvailableMemory()
{
    return unlimited;
}

void requestHugePages(void*, size_t) {}
#endif

}  // namespace

void requireMemory(double bytes, const Text& operation)
{
    constexpr double minCheckedBytes = 128e6;
    if (bytes < minCheckedBytes)
        return;
    if (const double available = getAvailableMemory(); bytes > available)
        throw Error(Text::tr("%1 needs about %2 GB of memory, and %3 GB is available.")
                        .arg(operation, formatFixed(bytes / 1e9, 1), formatFixed(available / 1e9, 1)),
                    ErrorCode::LimitExceeded);
}

void* allocatePadded(size_t bytes)
{
    void* memory = ::operator new(bytes + cacheLineBytes, std::align_val_t{cacheLineBytes});
    requestHugePages(memory, bytes);
    std::memset(static_cast<char*>(memory) + bytes, 0, cacheLineBytes);
    return memory;
}

void freePadded(void* memory) noexcept
{
    ::operator delete(memory, std::align_val_t{cacheLineBytes});
}

}  // namespace segscope
