#include "engine/collision/gjk.hpp"

#include "engine/collision/gjk_steps.hpp"
#include "engine/core/error.hpp"
#include "engine/shapes/nearest.hpp"

#include <algorithm>
#include <iterator>

namespace hullscope {
namespace {

constexpr double touching_share = 1e-9;
constexpr double converged_share = 1e-12;
constexpr int max_iterations = 128;

/// Normals that differ by less than this are parallel.
constexpr double parallel_radians = 1e-12;

enum class Goal { distance, overlap };

/// Up to four points of the cores' difference b − a, and the point among them that is nearest to the origin.
struct DifferenceSimplex {
    std::array<Vec3, 4> corners; ///< Only `count` are set: clearing the rest would cost a tenth of `overlap`.
    std::array<Vec3, 4> on_a;    ///< Where each corner comes from.
    std::size_t count = 0;
    Vec3 nearest{0};
    Vec3 nearest_on_a{0};

    void add(const Vec3& corner, const Vec3& from_a) {
        corners[count] = corner;
        on_a[count++] = from_a;
    }

    /// Keeps only the corners that the nearest point needs.
    void keep_nearest_part() {
        const std::size_t tried = count;
        const NearestPoint found = nearest_to_origin(std::span(corners).first(tried));
        nearest = found.point;
        nearest_on_a = Vec3(0);
        count = 0;
        for (std::size_t i = 0; i < tried; ++i) {
            if (found.weights[i] > 0) {
                nearest_on_a += on_a[i] * found.weights[i];
                corners[count] = corners[i];
                on_a[count++] = on_a[i];
            }
        }
    }

    [[nodiscard]] bool has(const Vec3& corner) const {
        return std::ranges::count(std::span(corners).first(count), corner) > 0;
    }
};

Vec3 turned_support(const Body& body, const Vec3& direction) {
    return body.pose.rotation * body.shape->core_support(body.pose.direction_to_local(direction));
}

Proximity touching_at(const Vec3& point) {
    return {0, point, point};
}

Proximity swapped(const Proximity& near) {
    return {near.distance, near.on_b, near.on_a, -near.normal};
}

/// For two bounded bodies. It works relative to a's origin, so that a pair far from the world's origin loses no digits.
class Gjk {
public:
    Gjk(const Body& a, const Body& b, Goal goal)
        : a_(a), b_(b), goal_(goal), offset_(b.pose.position - a.pose.position), size_(pair_size(a, b)),
          rounding_(a.shape->rounding() + b.shape->rounding()), touching_gap_(rounding_ + touching_share * size_),
          precision_(converged_share * (size_ + length(offset_))) {}

    /// Describes each step in `records`, if they are given.
    Proximity run(std::vector<GjkStep>* records) && {
        GjkOutcome outcome = GjkOutcome::goes_on;
        for (int iteration = 0; iteration < max_iterations && outcome == GjkOutcome::goes_on; ++iteration) {
            outcome = step();
            if (records != nullptr) {
                records->push_back(describe_step(outcome, *records));
            }
        }
        return result();
    }

private:
    GjkOutcome step() {
        aim_at_origin();
        find_support_points();
        subtract_them();
        if (falls_short_of_origin()) {
            return GjkOutcome::gap;
        }
        if (comes_no_nearer()) {
            return GjkOutcome::converged;
        }
        add_to_simplex();
        keep_nearest_part();
        return holds_origin() ? GjkOutcome::overlap : GjkOutcome::goes_on;
    }

    /// Before there is a simplex, it aims from where the two bodies' origins put the difference.
    void aim_at_origin() {
        if (simplex_.count > 0) {
            direction_ = -simplex_.nearest / distance_;
        } else {
            direction_ = -(length(offset_) > 0 ? normalize(offset_) : Vec3(1, 0, 0));
        }
    }

    void find_support_points() {
        on_a_ = turned_support(a_, -direction_);
        on_b_ = offset_ + turned_support(b_, direction_);
    }

    /// No point of the difference is beyond the new corner, which bounds the distance from below.
    void subtract_them() {
        corner_ = on_b_ - on_a_;
        if (const double shortfall = -dot(corner_, direction_); shortfall > lower_) {
            lower_ = shortfall;
            normal_ = -direction_;
        }
    }

    [[nodiscard]] bool falls_short_of_origin() const { return goal_ == Goal::overlap && lower_ > touching_gap_; }
    [[nodiscard]] bool comes_no_nearer() const { return upper_ - lower_ <= precision_; }

    void add_to_simplex() { simplex_.add(corner_, on_a_); }

    /// On curved shapes the direction still improves after the distance has stopped falling, so the best is kept apart.
    void keep_nearest_part() {
        simplex_.keep_nearest_part();
        distance_ = length(simplex_.nearest);
        if (distance_ <= upper_) {
            upper_ = distance_;
            best_ = simplex_.nearest;
            best_on_a_ = simplex_.nearest_on_a;
        }
    }

    [[nodiscard]] bool holds_origin() const { return distance_ <= rounding_ + precision_; }

    [[nodiscard]] Proximity result() const {
        const double rounding_a = a_.shape->rounding();
        const Vec3 on_a = a_.pose.position + best_on_a_;
        if (lower_ <= touching_gap_) {
            return touching_at(on_a + best_ * (rounding_ > 0 ? rounding_a / rounding_ : 0));
        }
        return {lower_ - rounding_, on_a + normal_ * rounding_a, on_a + best_ - normal_ * b_.shape->rounding(),
                normal_};
    }

    [[nodiscard]] GjkStep describe_step(GjkOutcome outcome, std::span<const GjkStep> earlier) const {
        GjkStep record{.from = earlier.empty() ? offset_ : earlier.back().nearest,
                       .direction = direction_,
                       .on_a = a_.pose.position + on_a_,
                       .on_b = a_.pose.position + on_b_,
                       .corner = corner_,
                       .nearest = simplex_.nearest,
                       .outcome = outcome};
        if (!earlier.empty()) {
            std::ranges::copy_if(earlier.back().simplex, std::back_inserter(record.simplex), &SimplexCorner::kept);
        }
        if (outcome == GjkOutcome::goes_on || outcome == GjkOutcome::overlap) {
            record.simplex.push_back({corner_, static_cast<Index>(earlier.size())});
        }
        for (SimplexCorner& corner : record.simplex) {
            corner.kept = simplex_.has(corner.position);
        }
        return record;
    }

    const Body& a_;
    const Body& b_;
    Goal goal_;
    Vec3 offset_;
    double size_;
    double rounding_;
    double touching_gap_;
    double precision_;

    Vec3 direction_{0};
    Vec3 on_a_{0};
    Vec3 on_b_{0};
    Vec3 corner_{0};
    DifferenceSimplex simplex_;
    double distance_ = 0; ///< From the simplex to the origin.

    // The cores' distance is between `lower_`, which a plane across `normal_` proves, and `upper_`, that of `best_`.
    double lower_ = 0;
    double upper_ = std::numeric_limits<double>::infinity();
    Vec3 normal_{0};
    Vec3 best_{0};
    Vec3 best_on_a_{0};
};

/// `lowest` is a point of the other body that is furthest below the plane.
Proximity above_plane(const Body& plane, const Vec3& lowest, double size) {
    const Vec3 normal = PlaneShape::normal(plane.pose);
    const double height = dot(lowest - plane.pose.position, normal) - plane.shape->margin();
    return height <= touching_share * size ? touching_at(lowest)
                                           : Proximity{height, lowest - normal * height, lowest, normal};
}

Proximity plane_and_bounded(const Body& plane, const Body& body) {
    const Vec3 down = -PlaneShape::normal(plane.pose);
    return above_plane(plane, body.pose.position + turned_support(body, down) + down * body.shape->rounding(),
                       pair_size(plane, body));
}

Proximity between_planes(const Body& a, const Body& b) {
    const Vec3 up = PlaneShape::normal(a.pose);
    const Vec3 other_up = PlaneShape::normal(b.pose);
    const Vec3 on_b = b.pose.position + other_up * b.shape->margin();
    const Proximity near = above_plane(a, on_b, distance(a.pose.position, on_b));
    if (near.touching()) {
        return near;
    }
    // Unless b faces a squarely, some way leads down to a without leaving b.
    if (dot(up, other_up) >= 0) {
        return touching_at(near.on_a);
    }
    const Vec3 downhill = cross(other_up, cross(other_up, up));
    return length(downhill) < parallel_radians
               ? near
               : touching_at(on_b + downhill * (near.distance / dot(downhill, downhill)));
}

Proximity query(const Body& a, const Body& b, Goal goal) {
    if (a.shape->is_plane()) {
        return b.shape->is_plane() ? between_planes(a, b) : plane_and_bounded(a, b);
    }
    return b.shape->is_plane() ? swapped(plane_and_bounded(b, a)) : Gjk(a, b, goal).run(nullptr);
}

} // namespace

double pair_size(const Body& a, const Body& b) {
    const auto size = [](const Shape& shape) { return shape.is_plane() ? 0 : shape.angular_motion_disc(); };
    return size(*a.shape) + size(*b.shape);
}

Proximity proximity(const Body& a, const Body& b) {
    return query(a, b, Goal::distance);
}

bool overlap(const Body& a, const Body& b) {
    return query(a, b, Goal::overlap).touching();
}

GjkRun record_gjk(const Body& a, const Body& b) {
    if (a.shape->is_plane() || b.shape->is_plane()) {
        throw Error("GJK has no steps for a plane");
    }
    GjkRun run;
    const Proximity near = Gjk(a, b, Goal::overlap).run(&run.steps);
    run.shared = near.touching() ? std::optional(near.on_a) : std::nullopt;
    run.gap = near.distance;
    return run;
}

} // namespace hullscope
