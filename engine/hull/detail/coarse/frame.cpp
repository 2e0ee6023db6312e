#include "engine/hull/detail/coarse/frame.hpp"

#include "engine/hull/detail/coarse/polytope.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope::coarse {

double reach_of(std::span<const Vec3> points) {
    double reach = 0;
    for (const Vec3& point : points) {
        reach = std::max({reach, std::abs(point.x), std::abs(point.y), std::abs(point.z)});
    }
    return reach;
}

Frame::Frame(std::span<const Vec3> points) : center_(mean_of(points)) {
    const auto furthest = [&](const auto& offset_of) {
        return *std::ranges::max_element(points, {}, [&](const Vec3& point) { return length(offset_of(point)); });
    };
    const Vec3 first = furthest([&](const Vec3& point) { return point - center_; });
    const Vec3 chord = furthest([&](const Vec3& point) { return point - first; }) - first;
    const double size = length(chord);
    const double reach = reach_of(points);
    tolerance_ = std::max({1e-5 * size, std::min(0x1p-21 * reach, 1e-3 * size), 0x1p-46 * reach, 1 / max_coordinate});

    if (size > tolerance_) {
        axes_[0] = chord / size;
        const auto normal_through = [&](const Vec3& point) { return cross(axes_[0], point - first); };
        Vec3 normal = normal_through(furthest(normal_through));
        if (length(normal) <= tolerance_ / 2) {
            normal = cross(axes_[0], std::abs(axes_[0].x) < 0.5 ? Vec3(1, 0, 0) : Vec3(0, 1, 0));
        }
        axes_[2] = normalize(normal);
        axes_[1] = cross(axes_[2], axes_[0]);
    }
    for (int number = 0; number < 3; ++number) {
        const auto height = [&](const Vec3& point) { return dot(point - center_, axis(number)); };
        const auto [lowest, highest] = std::ranges::minmax(points, {}, height);
        widths_[number] = height(highest) - height(lowest);
    }
    widths_.z = std::min({widths_.x, widths_.y, widths_.z});
}

std::vector<Vec3> Frame::to_local(std::vector<Vec3> points) const {
    for (Vec3& point : points) {
        const Vec3 offset = point - center_;
        point = 2.0 * Vec3(dot(offset, axes_[0]), dot(offset, axes_[1]), dot(offset, axes_[2])) / widths_;
    }
    return points;
}

std::vector<Vec3> Frame::to_world(std::vector<Vec3> points) const {
    for (Vec3& point : points) {
        const Vec3 scaled = point * widths_ / 2.0;
        point = center_ + (scaled.x * axes_[0] + scaled.y * axes_[1] + scaled.z * axes_[2]);
    }
    return points;
}

} // namespace hullscope::coarse
