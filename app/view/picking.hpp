// What is under the cursor.
#pragma once

#include "app/view/camera.hpp"

namespace hullscope {

/// The point whose picture is nearest to `cursor`, if one is within a fingertip of it. Of equal points, the first.
std::optional<Index> point_under(const View& view, WindowPoint cursor, std::span<const Vec3> points);

/// How far along the ray it meets the triangle, from either side.
std::optional<double> hit_distance(const Ray& ray, const Vec3& a, const Vec3& b, const Vec3& c);

/// Where the ray first meets one of the triangles.
std::optional<Vec3> first_hit(const Ray& ray, std::span<const Vec3> positions, std::span<const Triangle> triangles);

/// Whether it is more than `slack` behind one of the triangles. What is behind the camera is not.
bool is_hidden(const View& view, const Vec3& position, std::span<const Vec3> positions,
               std::span<const Triangle> triangles, double slack = 0);

double distance_to_segment(WindowPoint point, WindowPoint from, WindowPoint to);

} // namespace hullscope
