// What every reader must do with any bytes at all: throw `Error`, or give a soup that keeps all its promises, and do
// the same whether or not it reads the appearance.
#pragma once

#include "engine/io/formats/readers.hpp"
#include "tests/engine/io/promises.hpp"

#include <cstdlib>

namespace hullscope::testing {

/// The stream has no file behind it, so its bytes cannot make the reader open any.
template <class Reader>
int fuzz_reader(const std::uint8_t* data, std::size_t size, Reader read) {
    struct Outcome {
        Soup soup;
        std::string error;
    };
    const auto attempt = [&](ReadAppearance appearance) -> Outcome {
        io::InputStream input(std::string(data, data + size), "input");
        try {
            input.decode_text();
            return {.soup = read(input, appearance)};
        } catch (const Error& error) {
            if (!std::string_view(error.what()).starts_with("input:")) {
                std::abort();
            }
            return {.error = error.what()};
        }
    };
    const Outcome bare = attempt(ReadAppearance::no);
    const Outcome dressed = attempt(ReadAppearance::yes);
    if (bare.error != dressed.error || !keep_promises(bare.soup, dressed.soup)) {
        std::abort();
    }
    return 0;
}

} // namespace hullscope::testing
