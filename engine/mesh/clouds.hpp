// Generated point clouds: ordinary ones, and the kinds on which hull code tends to fail.
#pragma once

#include "engine/core/progress.hpp"
#include "engine/core/vec.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hullscope {

enum class CloudShape { ball, cube, gauss, sphere, grid, rotated_grid, near_coplanar, duplicates, needle, far };

struct CloudKind {
    CloudShape shape;
    std::string_view name;     ///< As the command line takes it.
    std::string_view title;    ///< As the panel shows it.
    std::string_view phrase;   ///< What follows the count in a cloud's name.
    std::string_view why_hard; ///< Empty for the ordinary ones.
};

/// In the order of `CloudShape`.
std::span<const CloudKind> cloud_kinds();

struct CloudRecipe {
    static constexpr std::size_t max_count = 50'000'000;

    CloudShape shape = CloudShape::ball;
    std::size_t count = 100;
    std::uint64_t seed = 1;

    bool operator==(const CloudRecipe&) const = default;
};

/// The same recipe always gives the same points. A grid is the smallest cube that holds `count`, filled in order.
std::vector<Vec3> make_cloud(const CloudRecipe& recipe, Progress* progress = nullptr);

/// "100 random points", "125 points in a grid".
std::string cloud_name(const CloudRecipe& recipe);

} // namespace hullscope
