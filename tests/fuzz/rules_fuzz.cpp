#include "engine/core/error.hpp"
#include "engine/lod/lod.hpp"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace hullscope;
    try {
        const Rules rules = parse_rules({reinterpret_cast<const char*>(data), size}, "rules.toml");
        if (suggest_lod({.genus = 2, .radius = 1.5, .path = "props/trees/oak.fbx"}, rules).group.empty()) {
            std::abort();
        }
    } catch (const Error& error) {
        if (!std::string_view(error.what()).starts_with("rules.toml")) {
            std::abort();
        }
    }
    return 0;
}
