// Loads files that a test spells out, and measures what was read.
#pragma once

#include "engine/io/load.hpp"
#include "tests/support/files.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <bit>

namespace hullscope::testing {

#ifdef _WIN32
inline const std::string null_device = "NUL";
#else
inline const std::string null_device = "/dev/null";
#endif

using Points = std::vector<Vec3>;
using Triangles = std::vector<Triangle>;
using Color = glm::u8vec4;

/// With its appearance. Checks that it keeps its promises, and is otherwise the same without.
Soup load(std::string_view name, std::string_view bytes);

/// Checks that the file is refused with an error that has its name, and `words`.
void check_refused(std::string_view name, std::string_view bytes, std::string_view words);

bool warns(const Soup& soup, std::string_view words);

/// One word a node, as "name", or "parent/name". Then come its kind, and the triangles of its parts: "a/b:hidden=2".
std::string tree_of(const Soup& soup);

/// Whether the file has normals, and every corner has the direction `expected`.
bool all_normals_are(const Soup& soup, const Vec3& expected);

double area_of(const Soup& soup);

/// Positive if the triangles face outwards.
double volume_of(const Soup& soup);

/// Every `from` in `text` becomes `to`. There must be one.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// One row of a TGA image, whose texels have 1 (grey), 3 (BGR) or 4 (BGRA) bytes.
std::string tga(int channels, const std::vector<std::uint8_t>& bytes);

template <class Number>
std::string bytes_of(std::initializer_list<Number> numbers, std::endian order = std::endian::little) {
    std::string all;
    for (const Number number : numbers) {
        auto bytes = std::bit_cast<std::array<char, sizeof(Number)>>(number);
        if (order != std::endian::native) {
            std::reverse(bytes.begin(), bytes.end());
        }
        all.append(bytes.data(), bytes.size());
    }
    return all;
}

} // namespace hullscope::testing
