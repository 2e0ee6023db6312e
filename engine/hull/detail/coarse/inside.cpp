// The largest polytope on a body's own vertices, by exchange: take one vertex out, and put the best one in.
#include "engine/core/progress.hpp"
#include "engine/core/random.hpp"
#include "engine/hull/detail/coarse/search.hpp"

#include <algorithm>
#include <iterator>

namespace hullscope::coarse {
namespace {

constexpr int max_sweeps = 8;

/// Divided by the budget, how often the search starts again from a disturbed result.
constexpr std::size_t shaking_effort = 240;

/// What each point would add to a hull: the tetrahedra on the triangles that it sees. When the hull changes, only the
/// triangles that came or went are visited.
class Gains {
public:
    explicit Gains(std::span<const Vec3> points) : points_(points), gains_(points.size(), 0) {}

    /// Returns false, and changes nothing, if `chosen` spans no solid.
    bool move_to(std::span<const Index> chosen) {
        const ConvexHull hull = convex_hull(gathered(points_, chosen));
        if (hull.dimension < 3) {
            return false;
        }
        std::vector<Triangle> next = hull.triangles();
        for (Triangle& triangle : next) {
            triangle = {chosen[triangle[0]], chosen[triangle[1]], chosen[triangle[2]]};
            std::ranges::rotate(triangle, std::ranges::min_element(triangle));
        }
        std::ranges::sort(next);
        count_difference(triangles_, next, -1);
        count_difference(next, triangles_, 1);
        triangles_ = std::move(next);
        return true;
    }

    [[nodiscard]] Index best() const { return static_cast<Index>(std::ranges::max_element(gains_) - gains_.begin()); }
    [[nodiscard]] double of(Index point) const { return gains_[point]; }

private:
    void count_difference(std::span<const Triangle> these, std::span<const Triangle> others, double sign) {
        std::vector<Triangle> only_here;
        std::ranges::set_difference(these, others, std::back_inserter(only_here));
        for (const auto& [a, b, c] : only_here) {
            const Vec3 normal = normal_of({points_[a], points_[b], points_[c]});
            const double offset = dot(normal, points_[a]);
            for (std::size_t point = 0; point < points_.size(); ++point) {
                gains_[point] += sign * std::max(dot(normal, points_[point]) - offset, 0.0);
            }
        }
    }

    std::span<const Vec3> points_;
    std::vector<double> gains_;
    std::vector<Triangle> triangles_; ///< Sorted, each starting at its least corner.
};

/// Exchanges each vertex in turn, until none adds volume. `chosen` must span a solid.
void exchange_all(std::span<const Vec3> body, std::vector<Index>& chosen, Gains& gains, Progress* progress) {
    std::size_t unchanged = 0;
    for (std::size_t turn = 0; turn < max_sweeps * chosen.size() && unchanged < chosen.size(); ++turn) {
        report_progress(progress, "Choosing vertices");
        const Index removed = chosen.front();
        chosen.erase(chosen.begin());
        Index added = removed;
        if (gains.move_to(chosen)) {
            added = gains.of(gains.best()) > gains.of(removed) + 1e-9 ? gains.best() : removed;
        } else { // the rest is one polygon, and the best apex is the furthest from its plane
            const Vec3 normal = normal_of({body[chosen[0]], body[chosen[1]], body[chosen[2]]});
            const auto height = [&](const Vec3& point) { return std::abs(dot(normal, point - body[chosen[0]])); };
            const auto apex = std::ranges::max_element(body, {}, height);
            added = height(*apex) > height(body[removed]) + 1e-9 ? static_cast<Index>(apex - body.begin()) : removed;
        }
        chosen.push_back(added);
        unchanged = added == removed ? unchanged + 1 : 0;
    }
}

} // namespace

std::vector<Index> largest_inside(std::span<const Vec3> body, std::vector<Index> chosen, std::size_t budget,
                                  Progress* progress) {
    Gains gains(body);
    while (chosen.size() < budget && gains.move_to(chosen)) {
        chosen.push_back(gains.best());
    }
    exchange_all(body, chosen, gains, progress);

    // Some improvements need several vertices to move at once, as from a cube's corner to its regular tetrahedron.
    const auto volume_of = [&](std::span<const Index> some) { return convex_hull(gathered(body, some)).volume; };
    Random random(1);
    for (std::size_t attempt = 0; attempt < shaking_effort / budget; ++attempt) {
        std::vector<Index> shaken = chosen;
        for (int moved = 0; moved < 4; ++moved) {
            if (const Index point = random.below(body.size()); std::ranges::count(shaken, point) == 0) {
                shaken[random.below(shaken.size())] = point;
            }
        }
        if (volume_of(shaken) > 0) {
            exchange_all(body, shaken, gains, progress);
            chosen = volume_of(shaken) > volume_of(chosen) + 1e-9 ? shaken : chosen;
        }
    }
    std::ranges::sort(chosen);
    return chosen;
}

} // namespace hullscope::coarse
