// A glTF or an FBX as its own document, for a writer that changes a little and keeps the rest.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace hullscope {

/// The two chunks of a GLB that needs no other file. `binary` is its first buffer.
struct WholeGltf {
    std::string json;
    std::string binary;
    std::vector<std::string> outside_images; ///< Those that could not be had, and keep their URIs.
};

// These give nothing for another format, or for a pipe, which cannot be read again. They throw `Error`.

std::optional<WholeGltf> read_whole_gltf(const std::filesystem::path& path);
std::optional<std::string> read_whole_fbx(const std::filesystem::path& path);

/// The file that a mesh means by `reference`, looked for as a reader looks for a texture.
std::optional<std::filesystem::path> find_side_file(const std::filesystem::path& mesh, std::string_view reference);

} // namespace hullscope
