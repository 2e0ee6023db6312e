// Chooses a LOD Group by the rules, with the reason and the advice that go with it, and applies the rules' checks.
#pragma once

#include "engine/lod/rules.hpp"

#include <algorithm>
#include <cstdint>
#include <map>

namespace hullscope {

enum class Foliage { no, maybe, yes };

/// Whether a mesh of two-sided cut-outs is a plant, and the signs that decided, such as "a ragged outline".
struct FoliageSigns {
    Foliage verdict = Foliage::no;
    std::vector<std::string> in_favour;
    std::vector<std::string> against;
};

/// All that a rule can test.
struct LodFacts {
    std::int64_t genus = 0;
    std::int64_t openings = 0;
    double radius = 0; ///< Of the smallest enclosing sphere, in metres.
    std::int64_t triangles = 0;
    Shading shading = Shading::default_lit;
    std::string path;

    /// From 0 to 1. Without it holes stand for it, in the advice and in every rule that tests both; and such a rule,
    /// like the advice of Nanite, asks for no number of triangles.
    std::optional<double> see_through;

    std::map<Quantity, std::int64_t> counts; ///< Of the other quantities. One that is left out is 0.
    FoliageSigns foliage;                    ///< If they are what chose the shading model.

    [[nodiscard]] std::int64_t holes() const { return std::max(genus, openings); }
};

struct Lod {
    std::string group;
    std::size_t rule = 0; ///< The row that matched.
    std::string reason;   ///< That row's tests with the mesh's numbers: "holes ≥ 4 (it has 14 holes)".
    bool use_as_occluder = true;
    bool nanite = false;
    std::vector<std::string> advice;        ///< Whole sentences.
    std::vector<std::string> failed_checks; ///< Their messages, in the order of the rules.
};

Lod suggest_lod(const LodFacts& facts, const Rules& rules = default_rules());

} // namespace hullscope
