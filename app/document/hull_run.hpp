// An asset's whole run of QuickHull, or a replay of another's, recorded, and indexed so that a step redraws only what
// it changed.
#pragma once

#include "app/document/asset.hpp"
#include "app/document/run_options.hpp"

namespace hullscope {

/// The phases of a step. Step 1 builds the first tetrahedron, and has its own. The last is the whole step at once.
enum class Phase : Index { pick_eye, find_seen_faces, find_horizon, join_horizon, reassign_orphans, whole };
enum class FirstPhase : Index { extremes, longest_pair, third_point, fourth_point, assign_points, whole };
inline constexpr Index phases_per_step = 6;

/// Some faces or points that are drawn together.
struct Chunk {
    std::vector<Index> members;
    std::vector<Index> changes; ///< The steps at which a member's look changes, ascending.

    /// Equal for two steps exactly when the chunk looks the same at both.
    [[nodiscard]] std::size_t version(Index step) const;
};

struct HullRun : JudgedRun {
    explicit HullRun(SharedAsset input, RunOptions how = {}, double metres_per_unit = 1, Progress* progress = nullptr);

    [[nodiscard]] const Vec3& position(Index point) const { return history.points()[point]; }
    [[nodiscard]] std::array<Vec3, 3> positions(const Triangle& face) const {
        return {position(face[0]), position(face[1]), position(face[2])};
    }

    /// All that were read: the asset's, the log and the checked hull's.
    [[nodiscard]] std::vector<std::filesystem::path> files() const;

    /// The faces that this step made.
    [[nodiscard]] std::span<const FaceLife> new_faces(Index step) const;

    SharedAsset asset;
    RunOptions options;
    double epsilon = 0;                     ///< Of a run in float32, in the asset's unit.
    std::shared_ptr<const HullCheck> check; ///< Null unless the options ask for one.
    std::vector<Edge> lacking_edges;        ///< In the checked hull, of those of the exact one.

    /// Points that settle at about the same step share a chunk, as do faces that are made at about the same step.
    std::vector<Chunk> point_chunks;
    std::vector<Chunk> face_chunks;

    /// For the draft: an even sample of a large cloud, and the last step whose hull is small.
    std::vector<Index> draft_points;
    Index draft_step = 0;
};

using SharedRun = std::shared_ptr<const HullRun>;

} // namespace hullscope
