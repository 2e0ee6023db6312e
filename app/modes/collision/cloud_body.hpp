// A cloud of points as a collision shape that gets tighter as its hull is refined.
#pragma once

#include "app/document/asset.hpp"
#include "engine/hull/refining_hull.hpp"
#include "engine/shapes/shape.hpp"

namespace hullscope {

struct SharedCloud {
    std::shared_ptr<const std::vector<Vec3>> points;
    Aabb box;
    Sphere sphere;
    UpAxis up = UpAxis::y;
};

/// Takes constant time.
SharedCloud cloud_of(const SharedAsset& asset);

/// The cloud is centred, stood y up and scaled to `radius`.
class CloudBody {
public:
    CloudBody(SharedCloud cloud, double radius, std::size_t max_vertices = RefiningHull::most_vertices);

    RefiningHull hull;

    [[nodiscard]] const SharedCloud& cloud() const { return cloud_; }
    [[nodiscard]] double radius() const { return radius_; }

    /// The scene's units in one of the cloud's.
    [[nodiscard]] double scale() const { return cloud_.sphere.radius > 0 ? radius_ / cloud_.sphere.radius : 1; }
    [[nodiscard]] Vec3 placed(const Vec3& point) const;

    /// The hull's collider, if it is not the one that was last taken.
    std::optional<Shape> take_new_shape();

private:
    SharedCloud cloud_;
    double radius_;
    std::shared_ptr<const Collider> taken_;
};

} // namespace hullscope
