// Chooses a LOD Group by the rules, with the reason and the advice that go with it.
#pragma once

#include "engine/lod/rules.hpp"

#include <algorithm>
#include <cstdint>

namespace hullscope {

/// All that a rule can test.
struct LodFacts {
    std::int64_t genus = 0;
    std::int64_t openings = 0;
    double radius = 0; ///< Of the smallest enclosing sphere, in metres.
    std::int64_t triangles = 0;
    Shading shading = Shading::default_lit;
    std::string path;

    [[nodiscard]] std::int64_t holes() const { return std::max(genus, openings); }
};

struct Lod {
    std::string group;
    std::size_t rule = 0; ///< The row that matched.
    std::string reason;   ///< That row's tests with the mesh's numbers: "holes ≥ 4 (it has 14 holes)".
    bool use_as_occluder = true;
    bool nanite = false;
    std::vector<std::string> advice; ///< Whole sentences.
};

Lod suggest_lod(const LodFacts& facts, const Rules& rules = default_rules());

} // namespace hullscope
