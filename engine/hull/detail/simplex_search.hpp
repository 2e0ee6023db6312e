// Finds the first tetrahedron, or that there is none.
#pragma once

#include "engine/hull/steps.hpp"

#include <limits>
#include <span>

namespace hullscope {

/// Work is counted in points looked at.
inline constexpr std::size_t all_work = std::numeric_limits<std::size_t>::max();

[[noreturn]] void refuse_point(Index index);

/// Throws `Error` if a coordinate is NaN or beyond `max_coordinate`.
inline void check_coordinates(const Vec3& point, Index index) {
    if (!(std::abs(point.x) <= max_coordinate && std::abs(point.y) <= max_coordinate &&
          std::abs(point.z) <= max_coordinate)) {
        refuse_point(index);
    }
}

/// Distances choose among the candidates; exact tests decide which points are candidates at all.
class SimplexSearch {
public:
    /// Throws `Error` if there are no points, or too many to index.
    explicit SimplexSearch(std::span<const Vec3> points);

    /// Looks at up to `budget` points and returns how many. Throws `Error` at a coordinate that is out of range.
    std::size_t advance(std::size_t budget = all_work);

    [[nodiscard]] bool done() const { return pass_ == Pass::done; }
    [[nodiscard]] const Simplex& simplex() const { return simplex_; }

private:
    enum class Pass { extremes, third, fourth, done };

    void scan_for_extremes(Index begin, Index end);
    void pick_longest_pair();
    void pick_ends_of_line();
    void consider_third(Index point);
    void scan_for_fourth(Index begin, Index end);
    void end_pass();

    std::span<const Vec3> points_;
    Simplex simplex_;
    Pass pass_ = Pass::extremes;
    Index next_ = 0;
    double best_ = -1;
};

} // namespace hullscope
