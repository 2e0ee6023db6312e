// The meshes of the benchmark, and files of them.

#include "engine/export/write_file.hpp"
#include "engine/mesh/generate.hpp"
#include "tests/bench/bench.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

namespace hullscope::bench {
namespace {

/// In this machine's byte order, which the files declare to be little-endian.
template <class Value>
void put(std::string& bytes, const Value& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

std::string as_stl(const Soup& soup) {
    std::string bytes(80, ' ');
    put(bytes, static_cast<std::uint32_t>(soup.triangles.size()));
    for (const Triangle& triangle : soup.triangles) {
        put(bytes, glm::vec3(0));
        for (const Index corner : triangle) {
            put(bytes, glm::vec3(soup.positions[corner]));
        }
        put(bytes, std::uint16_t{0});
    }
    return bytes;
}

std::string as_ply(const Soup& soup) {
    std::string bytes =
        fmt::format("ply\nformat binary_little_endian 1.0\nelement vertex {}\nproperty float x\nproperty float y\n"
                    "property float z\nelement face {}\nproperty list uchar int vertex_indices\nend_header\n",
                    soup.positions.size(), soup.triangles.size());
    for (const Vec3& position : soup.positions) {
        put(bytes, glm::vec3(position));
    }
    for (const Triangle& triangle : soup.triangles) {
        put(bytes, std::uint8_t{3});
        put(bytes, triangle);
    }
    return bytes;
}

std::string as_obj(const Soup& soup) {
    std::string text;
    for (const glm::vec3 position : soup.positions) {
        text += fmt::format("v {} {} {}\n", position.x, position.y, position.z);
    }
    for (const auto& [a, b, c] : soup.triangles) {
        text += fmt::format("f {} {} {}\n", a + 1, b + 1, c + 1);
    }
    return text;
}

} // namespace

Soup bumpy_torus(std::size_t triangles) {
    const auto across = static_cast<Index>(std::lround(std::sqrt(triangles / 2)));
    const auto surface = [](double u, double v) {
        const double around = 2 * std::numbers::pi * u;
        const double tube = 2 * std::numbers::pi * v;
        const double radius = 0.3 + 0.02 * std::sin(37 * around) * std::sin(23 * tube);
        const double out = 1 + radius * std::cos(tube);
        return Vec3(out * std::sin(around), radius * std::sin(tube), out * std::cos(around));
    };
    return make_grid(surface, across, across, Seam::joined, Seam::joined);
}

void write_mesh(const std::filesystem::path& file, const Soup& soup) {
    write_file(file, file.extension() == ".stl"   ? as_stl(soup)
                     : file.extension() == ".ply" ? as_ply(soup)
                                                  : as_obj(soup));
}

} // namespace hullscope::bench
