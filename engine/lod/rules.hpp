// A studio's table of LOD Group rules with its checks, and the TOML files that hold one.
#pragma once

#include "engine/lod/shading.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace hullscope {

enum class Quantity {
    genus,
    openings,
    holes,
    radius,
    triangles,
    see_through,
    vertices,
    edges,
    euler,
    components,
    patches,
    boundary_loops,
    nonmanifold_edges,
    nonmanifold_vertices,
    flipped_faces,
    inside_out_faces,
    inside_out_patches,
    openings_from_materials,
    merged_vertices,
    unused_vertices,
    degenerate_triangles,
    duplicate_triangles,
    hull_vertices,
    hull_faces,
    objects,
    instances,
    levels,
    orientable, ///< This and those after it are 1 for true and 0 for false.
    has_collision,
    has_lods,
};

/// In the order of `Quantity`.
inline constexpr std::array quantity_names{"genus",
                                           "openings",
                                           "holes",
                                           "radius",
                                           "triangles",
                                           "see_through",
                                           "vertices",
                                           "edges",
                                           "euler",
                                           "components",
                                           "patches",
                                           "boundary_loops",
                                           "nonmanifold_edges",
                                           "nonmanifold_vertices",
                                           "flipped_faces",
                                           "inside_out_faces",
                                           "inside_out_patches",
                                           "openings_from_materials",
                                           "merged_vertices",
                                           "unused_vertices",
                                           "degenerate_triangles",
                                           "duplicate_triangles",
                                           "hull_vertices",
                                           "hull_faces",
                                           "objects",
                                           "instances",
                                           "levels",
                                           "orientable",
                                           "has_collision",
                                           "has_lods"};

inline bool is_true_or_false(Quantity quantity) {
    return quantity >= Quantity::orientable;
}

enum class Relation { less, at_most, equal, at_least, greater };

struct Comparison {
    Quantity quantity = Quantity::holes;
    Relation relation = Relation::at_least;
    double limit = 0; ///< A radius is in metres.
};

/// It matches when all of its tests do.
struct Rule {
    std::string group;
    std::vector<Comparison> comparisons;
    std::vector<Shading> shadings;       ///< Any of these. Empty for all.
    std::vector<std::string> paths;      ///< Any of these patterns. Empty for all.
    std::optional<bool> use_as_occluder; ///< In place of the usual advice.
    std::optional<bool> nanite;          ///< In place of the usual advice.

    [[nodiscard]] bool matches_everything() const { return comparisons.empty() && shadings.empty() && paths.empty(); }
    [[nodiscard]] bool takes_path(std::string_view path) const;
};

/// A mesh that passes all its tests fails it.
struct Check {
    std::string message;
    Rule tests; ///< If it names a group, the mesh must have been given that one.
};

/// What a group makes of a mesh.
struct LodGroup {
    std::string name;
    std::size_t lods = 1; ///< With the mesh itself.
    double ratio = 0.5;   ///< The share of the triangles that each keeps from the last.

    bool operator==(const LodGroup&) const = default;
};

/// The first row that matches wins, and the last matches everything.
struct Rules {
    std::string source; ///< The file's name, or "default rules".
    std::vector<Rule> rows;
    std::vector<Check> checks;
    std::vector<LodGroup> groups; ///< Those that are not as Unreal ships them.
};

/// Throws `Error` with `source`, the line of the first mistake, and a suggestion.
Rules parse_rules(std::string_view toml, const std::string& source);
Rules load_rules(const std::filesystem::path& file);

/// The commented file that holds the default rules.
std::string_view default_rules_text();
const Rules& default_rules();

/// A row's tests as a table shows them: "radius ≥ 4 m and holes < 2", or "otherwise".
std::string condition_text(const Rule& rule);
std::string condition_text(const Comparison& comparison);
std::string condition_text(const Check& check);

/// Unreal's own, with the rules' in their places or after them.
std::vector<LodGroup> known_groups(const Rules& rules);

/// The case of A to Z does not matter, as in Unreal.
std::optional<LodGroup> group_named(std::string_view name, const Rules& rules);

/// Whether the end of `path`, from the start of any of its names, fits `pattern`. There ? is one character, * any
/// within a name and ** any at all. The case of A to Z and the kind of slash do not matter.
bool path_matches(std::string_view pattern, std::string_view path);

} // namespace hullscope
