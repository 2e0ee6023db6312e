#include "engine/hull/detail/simplex_search.hpp"

#include "engine/core/error.hpp"
#include "engine/core/predicates.hpp"

#include <algorithm>
#include <string>

namespace hullscope {

void refuse_point(Index index) {
    throw Error("point " + std::to_string(index) + " has a coordinate that is NaN or beyond 1e60");
}

SimplexSearch::SimplexSearch(std::span<const Vec3> points) : points_(points) {
    if (points.empty()) {
        throw Error("a hull needs at least one point");
    }
    if (points.size() > no_index / 8) { // two faces a point, and four edge numbers a face
        throw Error("a hull takes at most " + std::to_string(no_index / 8) + " points");
    }
}

std::size_t SimplexSearch::advance(std::size_t budget) {
    std::size_t work = 0;
    while (!done() && work < budget) {
        const auto end = static_cast<Index>(next_ + std::min(budget - work, points_.size() - next_));
        if (pass_ == Pass::extremes) {
            scan_for_extremes(next_, end);
        } else if (pass_ == Pass::fourth) {
            scan_for_fourth(next_, end);
        } else {
            for (Index point = next_; point < end; ++point) {
                consider_third(point);
            }
        }
        work += end - next_;
        next_ = end;
        if (next_ == points_.size()) {
            end_pass();
        }
    }
    return work;
}

void SimplexSearch::scan_for_extremes(Index begin, Index end) {
    std::array<Index, 6>& extremes = simplex_.extremes;
    Vec3 low{points_[extremes[0]].x, points_[extremes[2]].y, points_[extremes[4]].z};
    Vec3 high{points_[extremes[1]].x, points_[extremes[3]].y, points_[extremes[5]].z};
    for (Index point = begin; point < end; ++point) {
        check_coordinates(points_[point], point);
        for (int axis = 0; axis < 3; ++axis) {
            const double value = points_[point][axis];
            extremes[2 * axis] = value < low[axis] ? point : extremes[2 * axis];
            extremes[2 * axis + 1] = value > high[axis] ? point : extremes[2 * axis + 1];
            low[axis] = std::min(low[axis], value);
            high[axis] = std::max(high[axis], value);
        }
    }
}

void SimplexSearch::pick_longest_pair() {
    simplex_.corners[0] = simplex_.extremes[0];
    double longest = -1;
    for (const Index a : simplex_.extremes) {
        for (const Index b : simplex_.extremes) {
            const Vec3 line = points_[b] - points_[a];
            if (a < b && dot(line, line) > longest && points_[a] != points_[b]) {
                longest = dot(line, line);
                simplex_.corners = {a, b, no_index, no_index};
                simplex_.dimension = 1;
            }
        }
    }
}

/// Rounding can make a shorter pair tie with the longest, but the extremes of an axis that the line runs along are
/// exact.
void SimplexSearch::pick_ends_of_line() {
    for (int axis = 0; axis < 3; ++axis) {
        if (const auto [a, b] = std::minmax(simplex_.extremes[2 * axis], simplex_.extremes[2 * axis + 1]); a != b) {
            simplex_.corners = {a, b, no_index, no_index};
        }
    }
}

void SimplexSearch::consider_third(Index point) {
    const Vec3& a = points_[simplex_.corners[0]];
    const Vec3& b = points_[simplex_.corners[1]];
    const Vec3 normal = cross(b - a, points_[point] - a);
    if (dot(normal, normal) > best_ && !collinear(a, b, points_[point])) {
        best_ = dot(normal, normal);
        simplex_.corners[2] = point;
        simplex_.dimension = 2;
    }
}

void SimplexSearch::scan_for_fourth(Index begin, Index end) {
    const Vec3 a = points_[simplex_.corners[0]];
    const Vec3 b = points_[simplex_.corners[1]];
    const Vec3 c = points_[simplex_.corners[2]];
    const Vec3 normal = cross(b - a, c - a);
    for (Index point = begin; point < end; ++point) {
        const double height = std::abs(dot(normal, points_[point] - a));
        if (height > best_ && orient3d(a, b, c, points_[point]) != Sign::zero) {
            best_ = height;
            simplex_.corners[3] = point;
            simplex_.dimension = 3;
        }
    }
}

void SimplexSearch::end_pass() {
    if (pass_ == Pass::extremes) {
        pick_longest_pair();
        if (simplex_.dimension == 1) {
            std::ranges::for_each(simplex_.extremes, [this](Index extreme) { consider_third(extreme); });
        }
        simplex_.extremes_collinear = simplex_.dimension == 1;
    }
    if (pass_ == Pass::extremes && simplex_.extremes_collinear) {
        pass_ = Pass::third;
    } else {
        pass_ = pass_ != Pass::fourth && simplex_.dimension == 2 ? Pass::fourth : Pass::done;
    }
    if (done() && simplex_.dimension == 1) {
        pick_ends_of_line();
    }
    next_ = 0;
    best_ = -1;
}

} // namespace hullscope
