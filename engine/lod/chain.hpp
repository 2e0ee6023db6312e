// A mesh's levels of detail, and what each of them costs: those that a group would make, or the file's own.
#pragma once

#include "engine/lod/rules.hpp"
#include "engine/mesh/mesh.hpp"
#include "engine/mesh/outline.hpp"
#include "engine/shapes/deviation.hpp"

namespace hullscope {

struct ChainLevel {
    std::size_t triangles = 0;         ///< After welding.
    std::optional<std::size_t> target; ///< What the group asked for.
    Deviation error; ///< The Hausdorff distance, from a place on the first level to one on this, in the mesh's unit.
    std::int64_t genus = 0;
    std::int64_t openings = 0;

    /// Whether simplifying stopped well short of the target.
    [[nodiscard]] bool stalls() const { return target && triangles > *target + *target / 5 + 1; }
};

struct LodChain {
    std::vector<ChainLevel> levels; ///< The first is the mesh itself.
    std::vector<Mesh> later;        ///< The meshes of the others.
};

/// `mesh` must not be a point cloud.
LodChain chain_of_group(const Mesh& mesh, const LodGroup& group, Progress* progress = nullptr);

/// `mesh` is made of `members`. In each level, a member that has no more of its own keeps its last.
LodChain chain_of_file(const Mesh& mesh, const Soup& soup, const Outline& outline, std::span<const Index> members,
                       Progress* progress = nullptr);

/// Where a length is one pixel on a screen of 1080 rows that spans 60° from top to bottom.
double distance_of_one_pixel(double length);

/// The last level whose error is at most a pixel from that far, in the mesh's unit.
std::size_t level_at(std::span<const ChainLevel> levels, double distance);

/// What happens at that level: "genus 3 → 0", "openings 14 → 9", "stalls". Most have none.
std::vector<std::string> marks_of(std::span<const ChainLevel> levels, std::size_t level);

inline constexpr const char* reducer_caveat =
    "A group's LODs are made with meshoptimizer here; Unreal's own reducer will differ.";

} // namespace hullscope
