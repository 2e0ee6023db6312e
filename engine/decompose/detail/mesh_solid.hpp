// The space that a mesh fills, however open, overlapping or inside out it is.
#pragma once

#include "engine/decompose/detail/winding.hpp"
#include "engine/mesh/mesh.hpp"
#include "engine/shapes/surface_distance.hpp"

#include <memory>

namespace hullscope::decomposition {

/// A point is in it when the mesh winds around the point by more than a half.
class MeshSolid {
public:
    /// `mesh` must have a triangle, and outlive this object.
    MeshSolid(const Mesh& mesh, Progress* progress);

    /// The union of closed surfaces that face outwards. `positions` must outlive this object.
    MeshSolid(std::span<const Vec3> positions, std::vector<Triangle> triangles, Progress* progress);

    /// Over a half in the solid, and about 0 or 1 away from any opening.
    [[nodiscard]] double fullness(const Vec3& point) const { return winding_ ? std::abs(winding_->around(point)) : 0; }
    [[nodiscard]] double slope_at(const Vec3& point) const { return winding_ ? winding_->slope_at(point) : 0; }
    [[nodiscard]] bool holds(const Vec3& point) const { return fullness(point) > 0.5; }

    /// Whether it is well in the solid of an open surface that faces it, which may be meant as a room.
    [[nodiscard]] bool is_faced_from_around(const Vec3& point) const {
        return winding_ && winding_->around(point) < -0.7;
    }
    [[nodiscard]] bool is_closed() const { return !winding_ || winding_->is_closed(); }

    [[nodiscard]] const SurfaceDistance& surface() const { return *surface_; }
    [[nodiscard]] std::span<const Vec3> positions() const { return positions_; }

    /// The mesh's own, with flipped faces and inside-out shells turned to face outwards.
    [[nodiscard]] std::span<const Triangle> triangles() const { return triangles_; }

    [[nodiscard]] bool walls_a_cavity(Index triangle) const { return in_cavity_[triangle]; }

    /// The diagonal of its bounding box, or 1 if it is a point: all precision is a share of this.
    [[nodiscard]] double size() const { return size_; }

private:
    void index(std::vector<Triangle> one_sided, Progress* progress);

    std::span<const Vec3> positions_;
    std::vector<Triangle> triangles_;
    std::vector<bool> in_cavity_;
    double size_;
    std::unique_ptr<const SurfaceDistance> surface_;
    std::unique_ptr<const WindingNumber> winding_; ///< Null if all faces are back to back.
};

} // namespace hullscope::decomposition
