#include "app/modes/collision/cloud_body.hpp"

namespace hullscope {

SharedCloud cloud_of(const SharedAsset& asset) {
    return {{asset, &asset->mesh.positions},
            asset->measures->box,
            asset->measures->sphere,
            asset->mesh.up.value_or(UpAxis::y)};
}

CloudBody::CloudBody(SharedCloud cloud, double radius, std::size_t max_vertices)
    : hull(*cloud.points, cloud.box, max_vertices), cloud_(std::move(cloud)), radius_(radius) {}

Vec3 CloudBody::placed(const Vec3& point) const {
    const Vec3 offset = (point - cloud_.sphere.center) * scale();
    return cloud_.up == UpAxis::y ? offset : Vec3(offset.x, offset.z, -offset.y);
}

std::optional<Shape> CloudBody::take_new_shape() {
    if (taken_ == hull.collider()) {
        return std::nullopt;
    }
    taken_ = hull.collider();
    HullShape shape{taken_->vertices};
    for (Vec3& vertex : shape.vertices) {
        vertex = placed(vertex);
    }
    return Shape(std::move(shape), taken_->margin * scale());
}

} // namespace hullscope
