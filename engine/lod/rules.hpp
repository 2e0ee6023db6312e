// A studio's table of LOD Group rules, and the TOML files that hold one.
#pragma once

#include "engine/lod/shading.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace hullscope {

enum class Quantity { genus, openings, holes, radius, triangles };

/// In the order of `Quantity`.
inline constexpr std::array<const char*, 5> quantity_names{"genus", "openings", "holes", "radius", "triangles"};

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
};

/// The first row that matches wins, and the last matches everything.
struct Rules {
    std::string source; ///< The file's name, or "default rules".
    std::vector<Rule> rows;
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

/// Whether the end of `path`, from the start of any of its names, fits `pattern`. There ? is one character, * any
/// within a name and ** any at all. The case of A to Z and the kind of slash do not matter.
bool path_matches(std::string_view pattern, std::string_view path);

} // namespace hullscope
