// The container of a binary glTF, which its reader repairs and its writer fills.
#pragma once

#include "engine/io/bytes.hpp"

#include <string_view>

namespace hullscope::io {

struct GlbChunks {
    std::string_view json;
    std::string_view binary;
};

inline constexpr std::string_view glb_binary_type("BIN\0", 4);

/// Pads both chunks to whole words, which tinygltf insists on and some exporters forget. The caller checks that the
/// file's size fits in 32 bits.
inline std::string as_glb(const GlbChunks& chunks) {
    const auto padded = [](std::string_view bytes) { return (bytes.size() + 3) / 4 * 4; };
    const std::size_t size = 20 + padded(chunks.json) + (chunks.binary.empty() ? 0 : 8 + padded(chunks.binary));
    std::string file = "glTF";
    file.reserve(size);
    append_bytes(file, std::array{2U, static_cast<std::uint32_t>(size)});
    const auto add_chunk = [&](std::string_view type, std::string_view bytes, char padding) {
        append_bytes(file, static_cast<std::uint32_t>(padded(bytes)));
        file.append(type).append(bytes).append(padded(bytes) - bytes.size(), padding);
    };
    add_chunk("JSON", chunks.json, ' ');
    if (!chunks.binary.empty()) {
        add_chunk(glb_binary_type, chunks.binary, '\0');
    }
    return file;
}

} // namespace hullscope::io
