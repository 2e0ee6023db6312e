// A file of several objects, whose figures follow from their shapes.
#pragma once

#include "engine/mesh/generate.hpp"

#include <fmt/core.h>

namespace hullscope::testing {

/// Each is an `o`.
inline std::string objects_obj(const std::vector<std::pair<std::string, Soup>>& objects) {
    std::string text;
    std::size_t first = 1;
    for (const auto& [name, soup] : objects) {
        text += fmt::format("o {}\n", name);
        for (const Vec3& p : soup.positions) {
            text += fmt::format("v {} {} {}\n", p.x, p.y, p.z);
        }
        for (const auto& [a, b, c] : soup.triangles) {
            text += fmt::format("f {} {} {}\n", first + a, first + b, first + c);
        }
        first += soup.positions.size();
    }
    return text;
}

/// By assets/rules.toml the crate is a SmallProp, the tyre a LargeProp, and the wall and all three together are
/// LevelArchitecture. The wall stands in the middle, and is 8 × 6 × 1 m.
inline std::string yard_obj() {
    const Vec3 beside{-6, 0, 0};
    return objects_obj({{"Crate", make_box({6.3, 0, 0}, {7.3, 1, 1})},
                        {"UCX_Crate_00", make_box({6.2, -0.1, -0.1}, {7.4, 1.1, 1.1})},
                        {"Tyre_LOD0", translated(make_torus(1, 0.3, 24, 12), beside)},
                        {"Tyre_LOD1", translated(make_torus(1, 0.3, 8, 4), beside)},
                        {"Wall", make_box({-4, -3, -0.5}, {4, 3, 0.5})},
                        {"Guide-noimp", make_box(Vec3(100), Vec3(101))}});
}

} // namespace hullscope::testing
