// The collision primitives and their bounding volumes. Each is convex, and those with an axis stand along y.
#pragma once

#include "engine/shapes/bounds.hpp"
#include "engine/shapes/pose.hpp"

#include <optional>
#include <variant>
#include <vector>

namespace hullscope {

struct BoxShape {
    Vec3 half_size;
};

struct SphereShape {
    double radius;
};

struct CylinderShape {
    double radius;
    double half_height;
};

/// Its base is at −`half_height` and its tip at `half_height`.
struct ConeShape {
    double radius;
    double half_height;
};

/// Solid below: all points with y ≤ 0.
struct PlaneShape {
    static Vec3 normal(const Pose& pose) { return pose.rotation * Vec3(0, 1, 0); }
};

struct CapsuleShape {
    double radius;
    double half_height; ///< Of the straight part.
};

struct TriangleShape {
    std::array<Vec3, 3> corners;
};

/// The convex hull of these points, which need not all be extreme.
struct HullShape {
    std::vector<Vec3> vertices;
};

using Primitive =
    std::variant<BoxShape, SphereShape, CylinderShape, ConeShape, PlaneShape, CapsuleShape, TriangleShape, HullShape>;

/// In the order of `Primitive`.
inline constexpr std::array primitive_names{"box",   "sphere",  "cylinder", "cone",
                                            "plane", "capsule", "triangle", "hull"};

/// All points within `margin` of a primitive. Every query and bounding volume includes the margin.
class Shape {
public:
    /// Throws `Error` for a hull without vertices, and for a size that is negative, NaN or beyond `max_coordinate`.
    explicit Shape(Primitive primitive, double margin = 0);

    [[nodiscard]] const Primitive& primitive() const { return primitive_; }
    [[nodiscard]] double margin() const { return margin_; }
    [[nodiscard]] const char* name() const { return primitive_names[primitive_.index()]; }
    [[nodiscard]] bool is_plane() const { return std::holds_alternative<PlaneShape>(primitive_); }

    /// A point that is furthest along `direction`, which may have any length. A plane has one only along its normal.
    [[nodiscard]] std::optional<Vec3> support(const Vec3& direction) const;

    /// The shape is also all points within `rounding` of its core. A sphere's core is a point, a capsule's a segment,
    /// and any other's the primitive itself. For a plane, `core_support` is the origin.
    [[nodiscard]] Vec3 core_support(const Vec3& direction) const;
    [[nodiscard]] double rounding() const { return rounding_; }

    /// The smallest box. A plane's is infinite, but for one side if its normal is exactly along an axis.
    [[nodiscard]] Aabb aabb(const Pose& pose = {}) const;

    /// Holds the shape throughout a step. It exceeds the smallest such box by at most `core_reach` · angle² / 8.
    [[nodiscard]] Aabb temporal_aabb(const Pose& pose, const Velocity& velocity, double seconds) const;

    /// The smallest sphere. A plane's radius is infinite.
    [[nodiscard]] Sphere bounding_sphere(const Pose& pose = {}) const {
        return {pose.to_world(core_sphere_.center), core_sphere_.radius + rounding_};
    }

    /// The furthest that any of its points is from its origin. Infinite for a plane.
    [[nodiscard]] double angular_motion_disc() const { return core_reach_ + rounding_; }

    /// The same for the core, which is all that turning moves.
    [[nodiscard]] double core_reach() const { return core_reach_; }

private:
    Primitive primitive_;
    double margin_;
    double rounding_;
    double core_reach_ = 0;
    Sphere core_sphere_;
};

} // namespace hullscope
