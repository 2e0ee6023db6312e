#include "app/overlays/hull/hull_view.hpp"

namespace hullscope {

Vec3 normal_of(const std::array<Vec3, 3>& corners) {
    const Vec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    return length(normal) > 0 ? normalize(normal) : Vec3(0);
}

Vec3 middle_of(const std::array<Vec3, 3>& corners) {
    return corners[0] + (corners[1] - corners[0] + corners[2] - corners[0]) / 3.0;
}

double area_of(const std::array<WindowPoint, 3>& corners) {
    const Vec2 u = corners[1] - corners[0];
    const Vec2 v = corners[2] - corners[0];
    return (u.y * v.x - u.x * v.y) / 2;
}

bool HullView::faces_camera(const std::array<Vec3, 3>& corners) const {
    const std::array at{sight.project(corners[0]), sight.project(corners[1]), sight.project(corners[2])};
    return at[0] && at[1] && at[2] && area_of({*at[0], *at[1], *at[2]}) > 0;
}

} // namespace hullscope
