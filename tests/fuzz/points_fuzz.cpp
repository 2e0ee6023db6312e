#include "tests/fuzz/reader.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return hullscope::testing::fuzz_reader(data, size, hullscope::io::read_points);
}
