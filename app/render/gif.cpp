#include "app/render/gif.hpp"

#ifdef HULLSCOPE_HAS_CGIF

#include "engine/core/error.hpp"

#include <cgif.h>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace hullscope {
namespace {

using Rgb = std::uint32_t;

Rgb color_at(const Image& image, std::size_t pixel) {
    return Rgb{image.rgba[4 * pixel]} << 16 | Rgb{image.rgba[4 * pixel + 1]} << 8 | image.rgba[4 * pixel + 2];
}

float difference(Rgb a, Rgb b) {
    const auto channels = [](Rgb color) { return glm::vec3(color >> 16, color >> 8 & 255, color & 255); };
    const glm::vec3 apart = channels(a) - channels(b);
    return dot(apart, apart);
}

/// Keeps taking the colour that is worst served so far, weighted by its use. Flat areas so keep their exact colours.
std::vector<Rgb> choose_palette(std::span<const GifFrame> frames) {
    constexpr std::size_t samples = 8;
    constexpr std::size_t size = 255; // one entry is left for "as in the last frame"
    std::unordered_map<Rgb, float> uses;
    for (std::size_t i = 0; i < std::min(samples, frames.size()); ++i) {
        const Image image = frames[frames.size() <= samples ? i : i * (frames.size() - 1) / (samples - 1)].draw();
        for (std::size_t pixel = 0; pixel < image.rgba.size() / 4; ++pixel) {
            ++uses[color_at(image, pixel)];
        }
    }
    struct Candidate {
        Rgb color;
        float weight;
        float need;
    };
    std::vector<Candidate> candidates;
    candidates.reserve(uses.size());
    for (const auto& [color, count] : uses) {
        candidates.push_back({color, std::sqrt(count), 1e6F * std::sqrt(count)});
    }
    std::ranges::sort(candidates, {}, &Candidate::color);
    std::vector<Rgb> palette;
    while (palette.size() < size) {
        palette.push_back(std::ranges::max_element(candidates, {}, &Candidate::need)->color);
        for (Candidate& candidate : candidates) {
            candidate.need = std::min(candidate.need, candidate.weight * difference(candidate.color, palette.back()));
        }
    }
    return palette;
}

std::vector<std::uint8_t> to_entries(const Image& image, std::span<const Rgb> palette) {
    std::unordered_map<Rgb, std::uint8_t> known;
    std::vector<std::uint8_t> entries(image.rgba.size() / 4);
    for (std::size_t pixel = 0; pixel < entries.size(); ++pixel) {
        const Rgb color = color_at(image, pixel);
        const auto [entry, is_new] = known.try_emplace(color);
        if (is_new) {
            const auto nearest =
                std::ranges::min_element(palette, {}, [&](Rgb other) { return difference(color, other); });
            entry->second = static_cast<std::uint8_t>(nearest - palette.begin());
        }
        entries[pixel] = entry->second;
    }
    return entries;
}

std::string encode_gif(std::span<const GifFrame> frames) {
    const std::vector<Rgb> palette = choose_palette(frames);
    std::vector<std::uint8_t> channels;
    for (const Rgb color : palette) {
        for (const int shift : {16, 8, 0}) {
            channels.push_back(static_cast<std::uint8_t>(color >> shift));
        }
    }
    std::string bytes;
    CGIF_Config config{};
    config.pGlobalPalette = channels.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette.size());
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.pContext = &bytes;
    config.pWriteFn = [](void* text, const std::uint8_t* data, std::size_t size) {
        static_cast<std::string*>(text)->append(data, data + size);
        return 0;
    };
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif(nullptr, cgif_close);
    for (const GifFrame& frame : frames) {
        const Image image = frame.draw();
        if (!gif) {
            config.width = static_cast<std::uint16_t>(image.width);
            config.height = static_cast<std::uint16_t>(image.height);
            gif.reset(cgif_newgif(&config));
        }
        std::vector<std::uint8_t> entries = to_entries(image, palette);
        CGIF_FrameConfig added{};
        added.pImageData = entries.data();
        added.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        added.delay = static_cast<std::uint16_t>(std::lround(100 * frame.seconds));
        if (!gif || cgif_addframe(gif.get(), &added) != CGIF_OK) {
            throw Error("the animation could not be encoded as GIF");
        }
    }
    if (cgif_close(gif.release()) != CGIF_OK) {
        throw Error("the animation could not be encoded as GIF");
    }
    return bytes;
}

} // namespace

GifEncoder gif_encoder() {
    return encode_gif;
}

} // namespace hullscope

#else

hullscope::GifEncoder hullscope::gif_encoder() {
    return nullptr;
}

#endif
