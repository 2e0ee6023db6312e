// Generated meshes as OBJ text, and the reading of the program's answers.
#pragma once

#include "engine/mesh/generate.hpp"
#include "tests/app/program.hpp"

#include <fmt/core.h>

namespace hullscope::testing {

inline std::string obj_of(const Soup& soup) {
    std::string text;
    for (const Vec3& p : soup.positions) {
        text += fmt::format("v {} {} {}\n", p.x, p.y, p.z);
    }
    for (const auto& [a, b, c] : soup.triangles) {
        text += fmt::format("f {} {} {}\n", a + 1, b + 1, c + 1);
    }
    return text;
}

/// A LargeProp of genus 1.
inline std::string ring_obj() {
    return obj_of(make_torus(1, 0.3, 24, 12));
}

/// A Deco of genus 4, which should be no occluder.
inline std::string rings_obj() {
    return obj_of(transformed(make_genus(4, 0.25), [](const Vec3& p) { return p / 2.0; }));
}

inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace hullscope::testing
