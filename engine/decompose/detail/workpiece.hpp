// A body that is being carved, and its pieces.
#pragma once

#include "engine/decompose/detail/rough_hull.hpp"
#include "engine/decompose/detail/shards.hpp"
#include "engine/decompose/detail/soundings.hpp"

namespace hullscope::decomposition {

struct Piece {
    Shards shards;
    std::optional<Shards> sketch; ///< Where there are too many to try planes on.
    RoughHull hull;
    Aabb box;
    Deviation excess;

    [[nodiscard]] const Shards& few_shards() const { return sketch ? *sketch : shards; }
};

/// The most concave edge of a triangle.
struct Crease {
    double sharpness = 0; ///< 1 − the cosine of its angle, and 0 if it has none.
    CuttingPlane bisector;
};

/// Not for several threads at once.
class Workpiece {
public:
    /// `mesh` must have a triangle, and outlive this object. The memory for soundings is shared among `bodies`.
    Workpiece(const Mesh& mesh, std::optional<double> tolerance, std::size_t bodies, Progress* progress);

    [[nodiscard]] const MeshSolid& solid() const { return solid_; }
    [[nodiscard]] const Crease& crease_of(Index triangle) const { return creases_[triangle]; }

    /// What is this near to a plane lies in it.
    [[nodiscard]] double snap() const { return 1e-4 * solid_.size(); }

    /// An excess below this is not worth a hull.
    [[nodiscard]] double negligible() const { return negligible_; }

    /// In tolerances, or in the mesh's unit if it has none. 0 if it is negligible.
    [[nodiscard]] double cost_of(double excess) const { return excess > negligible_ ? excess / unit_of_cost() : 0; }
    [[nodiscard]] double unit_of_cost() const { return tolerance_.value_or(1); }

    /// There must be a shard of the surface.
    [[nodiscard]] Piece piece_of(Shards shards) const;

    /// Good to some 5%, and sure of which side of the tolerance it is on.
    [[nodiscard]] Deviation measure_excess(const RoughHull& hull) const;

    /// Good to 1%.
    [[nodiscard]] Deviation exact_excess(const Piece& piece) const;

    /// Quicker, and often too low. It does not look for less than `least`, and gives up at `too_much`.
    [[nodiscard]] Deviation estimate_excess(const RoughHull& hull, double least, double too_much) const;

    /// The faces of a hull that close an opening of the mesh.
    [[nodiscard]] std::vector<CuttingPlane> lids_of(const RoughHull& hull) const;

private:
    void find_creases();
    void add_struts(Piece& piece) const;

    MeshSolid solid_;
    mutable Soundings soundings_;
    std::optional<double> tolerance_;
    double negligible_;
    std::vector<Crease> creases_;
};

} // namespace hullscope::decomposition
