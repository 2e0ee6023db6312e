// What every reader must do with any bytes at all: throw `Error`, or give a soup that keeps all its promises.
#pragma once

#include "engine/io/detail/words.hpp"
#include "engine/io/formats/readers.hpp"

#include <algorithm>
#include <cstdlib>

namespace hullscope::testing {

inline bool is_sound(const Soup& soup) {
    const auto is_point = [&](const Vec3& point) {
        return (io::is_coordinate(point.x) && io::is_coordinate(point.y) && io::is_coordinate(point.z)) ||
               (soup.triangles.empty() && io::is_missed_return(point));
    };
    const auto is_in_range = [&](const Triangle& corners) { return std::ranges::max(corners) < soup.positions.size(); };
    std::size_t covered = 0;
    for (const Part& part : soup.parts) {
        if (part.first_triangle != covered || (part.material != no_index && part.material >= soup.materials.size())) {
            return false;
        }
        covered += part.triangle_count;
    }
    return std::ranges::all_of(soup.positions, is_point) && std::ranges::all_of(soup.triangles, is_in_range) &&
           (soup.uvs.empty() || soup.uvs.size() == soup.triangles.size()) &&
           (soup.parts.empty() || covered == soup.triangles.size());
}

/// The stream has no file behind it, so its bytes cannot make the reader open any.
template <class Reader>
int fuzz_reader(const std::uint8_t* data, std::size_t size, Reader read) {
    io::InputStream input(std::string(data, data + size), "input");
    try {
        input.decode_text();
        if (!is_sound(read(input))) {
            std::abort();
        }
    } catch (const Error& error) {
        if (!std::string_view(error.what()).starts_with("input:")) {
            std::abort();
        }
    }
    return 0;
}

} // namespace hullscope::testing
