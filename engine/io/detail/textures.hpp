// Decodes the images of one file's materials, each once. One that cannot be had is a warning, and gives null.
#pragma once

#include "engine/io/detail/side_files.hpp"

namespace hullscope::io {

using Texture = std::shared_ptr<const Image>;

class Textures {
public:
    Textures(const InputStream& input, Soup& soup) : input_(input), soup_(soup), side_files_(input, soup) {}

    [[nodiscard]] SideFiles& side_files() { return side_files_; }

    /// Null, without a warning, for an empty reference. `base` is as for `SideFiles::find`.
    Texture from_file(std::string_view reference, const std::filesystem::path& base = {});

    /// `name` tells this image from the file's others.
    Texture from_bytes(const std::string& name, std::string_view bytes);

    /// Finishes a material of OBJ, FBX or COLLADA, in which a texture takes the place of the colour and cut-outs come
    /// from a separate map. Either texture may be null.
    void dress(Material& material, const Texture& colour, const Texture& opacity, double opacity_factor);

private:
    Texture decode(std::string_view bytes);
    void warn(std::string_view name, std::string_view cause);

    const InputStream& input_;
    Soup& soup_;
    SideFiles side_files_;
    std::map<std::string, Texture> by_name_;
    std::map<std::pair<Texture, Texture>, Texture> folded_;
    std::uint64_t texels_decoded_ = 0;
    std::uint64_t bytes_kept_ = 0;
};

/// Clamped to the range from 0 to 1. NaN gives 0.
float unit_range(double value);

} // namespace hullscope::io
