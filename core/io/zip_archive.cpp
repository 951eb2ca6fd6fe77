#include "core/io/zip_archive.h"

#include "core/io/internal/formats.h"

#include <zip.h>

namespace segscope {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

std::shared_ptr<zip_t> openArchive(const ZipSource& source, int flags)
{
    zip_error_t error;
    zip_error_init(&error);
    zip_t* archive = zip_open_from_source(source.get(), flags, &error);
    const std::string message = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (archive == nullptr)
        throw io::makeCorruptFileError(message);
    zip_source_keep(source.get());
    return {archive, zip_discard};
}

}  // namespace

ZipReader::ZipReader(std::string_view bytes)
    : archive_(
          openArchive({zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free}, ZIP_RDONLY))
{
    double expandedBytes = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive_.get(), 0); ++index) {
        zip_stat_t status;
        if (zip_stat_index(archive_.get(), index, 0, &status) != 0)
            throw io::makeCorruptFileError(zip_strerror(archive_.get()));
        entries_.push_back({status.name, status.index, status.size});
        expandedBytes += static_cast<double>(status.size);
    }
    requireMemory(2 * expandedBytes, Text::tr("Expanding and reading this archive"));
}

void ZipReader::read(const Entry& entry, std::span<char> target) const
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive_.get(), entry.index, 0),
                                                                  zip_fclose);
    if (!file)
        throw io::makeCorruptFileError(zip_strerror(archive_.get()));
    // libzip checks the CRC only when asked to read past the end.
    char extraByte = 0;
    if (zip_fread(file.get(), target.data(), target.size()) != std::ssize(target) ||
        zip_fread(file.get(), &extraByte, 1) != 0)
        throw io::makeCorruptFileError(entry.name + ": " + zip_file_strerror(file.get()));
}

std::string ZipReader::read(const Entry& entry) const
{
    std::string bytes(entry.size, 0);
    read(entry, bytes);
    return bytes;
}

std::string makeZip(std::span<const ZipMember> members)
{
    const ZipSource buffer(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr),
                                                           zip_discard);
    if (!archive)
        throw std::bad_alloc();
    zip_source_keep(buffer.get());
    for (const ZipMember& member : members) {
        zip_source_t* source = zip_source_buffer(archive.get(), member.bytes.data(), member.bytes.size(), 0);
        const zip_int64_t index = zip_file_add(archive.get(), member.name.c_str(), source, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(source);
            throw Error(Text::fromVerbatim(member.name + ": " + zip_strerror(archive.get())));
        }
        constexpr zip_uint16_t firstDosDate = 1 << 5 | 1;
        zip_file_set_dostime(archive.get(), index, 0, firstDosDate, 0);
        zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, 1);
    }
    if (zip_close(archive.get()) != 0)
        throw Error(Text::fromVerbatim(zip_strerror(archive.get())));
    static_cast<void>(archive.release());

    zip_stat_t status;
    zip_source_stat(buffer.get(), &status);
    std::string bytes(status.size, 0);
    if (zip_source_open(buffer.get()) != 0 ||
        zip_source_read(buffer.get(), bytes.data(), bytes.size()) != std::ssize(bytes))
        throw std::bad_alloc();
    zip_source_close(buffer.get());
    return bytes;
}

}  // namespace segscope
