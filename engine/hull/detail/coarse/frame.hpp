// Coordinates in which a set of points is about as wide as it is long. Ratios of volumes are the same there, and a
// needle or a plate is no harder to search than a ball.
#pragma once

#include "engine/core/vec.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace hullscope::coarse {

class Frame {
public:
    explicit Frame(std::span<const Vec3> points);

    /// The mean of the points, which is the local origin.
    [[nodiscard]] const Vec3& center() const { return center_; }

    /// Orthonormal and right-handed, from the longest direction to the thinnest.
    [[nodiscard]] const Vec3& axis(int number) const { return axes_.at(number); }

    [[nodiscard]] double size() const { return widths_.x; }
    [[nodiscard]] double thickness() const { return widths_.z; }

    /// What rounding to float32, or to a text file's digits, may have moved a point by.
    [[nodiscard]] double tolerance() const { return tolerance_; }
    [[nodiscard]] bool is_thin(int number) const { return widths_[number] <= 2 * tolerance_; }

    /// How far a vertex may be from the plane of its face.
    [[nodiscard]] double face_tolerance() const { return std::min(tolerance_, thickness() / 20); }

    /// These need a frame that is not thin. Local coordinates are between −2 and 2.
    [[nodiscard]] std::vector<Vec3> to_local(std::vector<Vec3> points) const;
    [[nodiscard]] std::vector<Vec3> to_world(std::vector<Vec3> points) const;

private:
    Vec3 center_;
    std::array<Vec3, 3> axes_{Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)};
    Vec3 widths_{0};
    double tolerance_ = 0;
};

/// The largest coordinate, without its sign.
double reach_of(std::span<const Vec3> points);

} // namespace hullscope::coarse
