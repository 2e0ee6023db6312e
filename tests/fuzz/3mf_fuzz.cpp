// The input is the model's XML. It is put in an archive here, since no mutation of one would get past its checksum.
#include "tests/fuzz/reader.hpp"

#include <zip.h>

namespace {

std::string zipped(const std::uint8_t* data, std::size_t size) {
    zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(memory);
    zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    zip_file_add(archive, "3D/3dmodel.model", zip_source_buffer(archive, data, size, 0), 0);
    zip_set_file_compression(archive, 0, ZIP_CM_STORE, 0);
    zip_close(archive);
    std::string bytes(size + 1024, '\0');
    zip_source_open(memory);
    bytes.resize(static_cast<std::size_t>(zip_source_read(memory, bytes.data(), bytes.size())));
    zip_source_close(memory);
    zip_source_free(memory);
    return bytes;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return hullscope::testing::fuzz_reader(
        data, size, [&](hullscope::io::InputStream& input, hullscope::ReadAppearance appearance) {
            input.replace(zipped(data, size));
            return hullscope::io::read_3mf(input, appearance);
        });
}
