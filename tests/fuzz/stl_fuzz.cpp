// Both kinds of STL, and the recognition of formats that chooses between them.
#include "engine/io/detail/format.hpp"
#include "tests/fuzz/reader.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace hullscope::io;
    hullscope::testing::fuzz_reader(data, size, read_binary_stl);
    return hullscope::testing::fuzz_reader(data, size, [](InputStream& input, hullscope::ReadAppearance appearance) {
        return recognise(input) == Format::binary_stl ? read_binary_stl(input, appearance)
                                                      : read_text_stl(input, appearance);
    });
}
