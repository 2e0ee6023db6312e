#include "engine/io/formats/3mf/archive.hpp"

#include "engine/io/detail/side_files.hpp"

#include <zip.h>

#include <algorithm>

namespace hullscope::io {

Archive::Archive(InputStream& input) : input_(input), zip_(nullptr, zip_discard) {
    const std::string_view bytes = input.rest();
    zip_source_t* buffer = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_.reset(zip_open_from_source(buffer, ZIP_RDONLY, nullptr));
    if (!zip_) {
        zip_source_free(buffer);
        input.fail("the ZIP archive is damaged, or cut off at byte offset {}", bytes.size());
    }
}

std::optional<std::string> Archive::read(std::string_view name) {
    constexpr std::size_t block_size = 1 << 20;
    const std::string inside(name.substr(name.starts_with('/') ? 1 : 0));
    zip_stat_t declared;
    if (zip_stat(zip_.get(), inside.c_str(), ZIP_FL_NOCASE, &declared) != 0 &&
        zip_stat(zip_.get(), percent_decoded(inside).c_str(), ZIP_FL_NOCASE, &declared) != 0) {
        return std::nullopt;
    }
    const std::uint64_t limit = std::max(limits::small_bytes, limits::compression * input_.size());
    input_.check_limit(unpacked_ += std::min(declared.size, limit + 1), limit, "bytes for an archive of this size");
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip_.get(), declared.index, 0),
                                                                 zip_fclose);
    std::string bytes;
    zip_int64_t count = file ? 1 : -1;
    // The last read, which finds nothing, is the one that checks the checksum.
    while (count > 0 && bytes.size() <= declared.size) {
        const std::size_t filled = bytes.size();
        input_.report("Unpacking", filled, declared.size + 1);
        bytes.resize(static_cast<std::size_t>(std::min<std::uint64_t>(filled + block_size, declared.size + 1)));
        count = zip_fread(file.get(), bytes.data() + filled, bytes.size() - filled);
        bytes.resize(filled + static_cast<std::size_t>(std::max<zip_int64_t>(count, 0)));
    }
    if (count != 0) {
        input_.fail("{} in the ZIP archive is damaged or encrypted", quote_name(inside));
    }
    return bytes;
}

} // namespace hullscope::io
