#include "engine/io/detail/textures.hpp"

#include "engine/core/paths.hpp"

#include <stb_image.h>

#include <algorithm>

namespace hullscope::io {
namespace {

constexpr std::uint64_t largest_file = 512 << 20;
constexpr std::uint64_t most_texels_a_byte = 8192; // one bit a texel, deflated as far as it goes
constexpr std::uint64_t roomy_bytes = limits::texture_bytes / 2;

/// Averages squares of `step` by `step` texels.
Image reduced(const std::uint8_t* rgba, int width, int height, int step) {
    Image image{(width + step - 1) / step, (height + step - 1) / step};
    if (step == 1) {
        image.rgba.assign(rgba, rgba + std::size_t{4} * width * height);
        return image;
    }
    image.rgba.reserve(std::size_t{4} * image.width * image.height);
    for (int top = 0; top < height; top += step) {
        for (int left = 0; left < width; left += step) {
            glm::uvec4 sum(0);
            unsigned count = 0;
            for (int y = top; y < std::min(top + step, height); ++y) {
                for (int x = left; x < std::min(left + step, width); ++x, ++count) {
                    const std::uint8_t* texel = rgba + 4 * (static_cast<std::size_t>(y) * width + x);
                    sum += glm::uvec4(texel[0], texel[1], texel[2], texel[3]);
                }
            }
            for (int channel = 0; channel < 4; ++channel) {
                image.rgba.push_back(static_cast<std::uint8_t>((sum[channel] + count / 2) / count));
            }
        }
    }
    return image;
}

/// The texel of `image` at the middle of texel (x, y) of `grid`.
const std::uint8_t* texel_at(const Image& image, const Image& grid, int x, int y) {
    const std::size_t column = (2 * x + 1) * image.width / (2 * grid.width);
    const std::size_t row = (2 * y + 1) * image.height / (2 * grid.height);
    return &image.rgba[4 * (row * image.width + column)];
}

/// Null if `opacity` cuts nothing out. Without alpha of its own, its brightness is the alpha.
Texture with_cut_outs(const Texture& colour, const Texture& opacity) {
    bool has_alpha = false;
    bool is_grey = true;
    for (std::size_t i = 0; i < opacity->rgba.size() && !has_alpha; i += 4) {
        const std::uint8_t* texel = &opacity->rgba[i];
        has_alpha = texel[3] != 255;
        is_grey = is_grey && texel[0] == texel[1] && texel[1] == texel[2];
    }
    // Exporters link a colour image's alpha even when it has none. Its dark colours are not holes.
    if (colour == opacity && (has_alpha || !is_grey)) {
        return has_alpha ? colour : nullptr;
    }
    const Image white{1, 1, {255, 255, 255, 255}};
    const Image& base = colour ? *colour : white;
    Image image{std::max(base.width, opacity->width), std::max(base.height, opacity->height)};
    image.rgba.resize(std::size_t{4} * image.width * image.height);
    std::uint8_t* out = image.rgba.data();
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x, out += 4) {
            const std::uint8_t* mask = texel_at(*opacity, image, x, y);
            const auto brightness = static_cast<std::uint8_t>((77 * mask[0] + 150 * mask[1] + 29 * mask[2]) >> 8);
            std::copy_n(texel_at(base, image, x, y), 3, out);
            out[3] = has_alpha ? mask[3] : brightness;
        }
    }
    return std::make_shared<Image>(std::move(image));
}

} // namespace

float unit_range(double value) {
    return value > 0 ? static_cast<float>(std::min(value, 1.0)) : 0;
}

Texture Textures::decode(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(std::min<std::uint64_t>(bytes.size(), largest_file));
    int width = 0;
    int height = 0;
    int channels = 0;
    if (size == 0 || stbi_info_from_memory(data, size, &width, &height, &channels) == 0) {
        throw Error("is not a PNG, JPEG, TGA, BMP, GIF or PSD image");
    }
    const auto columns = static_cast<std::uint64_t>(std::abs(std::int64_t{width}));
    const auto rows = static_cast<std::uint64_t>(std::abs(std::int64_t{height})); // negative in a top-down BMP
    if (std::max(columns, rows) > limits::texture_side) {
        throw Error(fmt::format("is {} by {}, beyond the limit of {} a side", columns, rows, limits::texture_side));
    }
    if (columns * rows == 0 || columns * rows > most_texels_a_byte * bytes.size()) {
        throw Error(fmt::format("is damaged: {} bytes cannot hold {} by {} texels", bytes.size(), columns, rows));
    }
    texels_decoded_ += columns * rows;
    if (texels_decoded_ > limits::texels || bytes_kept_ > limits::texture_bytes) {
        throw Error(fmt::format("is beyond the limit for all of a file's textures together: {} texels, or {} GB kept",
                                format_count(limits::texels), limits::texture_bytes >> 30));
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
        stbi_load_from_memory(data, size, &width, &height, &channels, 4), stbi_image_free);
    if (!rgba) {
        throw Error("is damaged, or too large for the memory");
    }
    const int side = bytes_kept_ < roomy_bytes ? 4096 : 1024;
    Image image = reduced(rgba.get(), width, height, (std::max(width, height) + side - 1) / side);
    bytes_kept_ += image.rgba.size();
    return std::make_shared<Image>(std::move(image));
}

void Textures::warn(std::string_view name, std::string_view cause) {
    soup_.warnings.push_back(fmt::format("the texture {} {}", quote_name(name), cause));
}

Texture Textures::from_bytes(const std::string& name, std::string_view bytes) {
    const auto [entry, is_new] = by_name_.try_emplace(name);
    if (is_new) {
        input_.report("Reading textures");
        try {
            entry->second = decode(bytes);
        } catch (const Error& error) {
            warn(name, error.what());
        }
    }
    return entry->second;
}

Texture Textures::from_file(std::string_view reference, const std::filesystem::path& base) {
    if (reference.empty()) {
        return nullptr;
    }
    const std::optional<std::filesystem::path> path = side_files_.find(reference, base);
    const std::string name = path ? to_utf8(normal_path(*path)) : std::string(reference);
    if (const auto known = by_name_.find(name); known != by_name_.end()) {
        return known->second;
    }
    try {
        if (path) {
            InputStream file = side_files_.open(*path);
            file.check_limit(file.size(), largest_file, "bytes");
            return from_bytes(name, file.rest());
        }
        warn(reference, side_files_.why_missing(reference));
    } catch (const Error& error) {
        warn(reference, fmt::format("cannot be read: {}", error.what()));
    }
    return by_name_[name] = nullptr;
}

void Textures::dress(Material& material, const Texture& colour, const Texture& opacity, double opacity_factor) {
    material.texture = colour;
    if (colour) {
        material.base_color = glm::vec4(1);
    }
    if (opacity && bytes_kept_ <= limits::texture_bytes) {
        const auto [entry, is_new] = folded_.try_emplace({colour, opacity});
        if (is_new) {
            entry->second = with_cut_outs(colour, opacity);
            bytes_kept_ += entry->second && entry->second != colour ? entry->second->rgba.size() : 0;
        }
        if (entry->second) {
            material.texture = entry->second;
            material.alpha_mode = AlphaMode::mask;
        }
    } else if (opacity_factor > 0 && opacity_factor < 1) { // exporters disagree on the sign, so 0 is opaque too
        material.base_color.a = static_cast<float>(opacity_factor);
        material.alpha_mode = AlphaMode::blend;
    }
}

} // namespace hullscope::io
