#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct zip;

namespace segscope {

/// Reads a zip archive from memory that must outlive it.
class ZipReader {
public:
    struct Entry {
        std::string name;
        uint64_t index = 0;
        uint64_t size = 0;  ///< Uncompressed
    };

    /// Throws an Error if the uncompressed size exceeds the available memory.
    explicit ZipReader(std::string_view bytes);

    const std::vector<Entry>& getEntries() const { return entries_; }
    /// Fills `target`, which must have `entry.size` bytes, and verifies the CRC.
    void read(const Entry& entry, std::span<char> target) const;
    std::string read(const Entry& entry) const;

private:
    std::shared_ptr<zip> archive_;
    std::vector<Entry> entries_;
};

struct ZipMember {
    std::string name;
    std::string bytes;
};

/// The output is deterministic.
std::string makeZip(std::span<const ZipMember> members);

}  // namespace segscope
