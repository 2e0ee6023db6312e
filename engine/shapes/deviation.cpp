// Branch and bound. The distance to one triangle is convex, so over a piece of the surface it is greatest at a corner.
// That bounds the piece's distance to the whole of the other surface.
#include "engine/shapes/deviation.hpp"

#include "engine/core/parallel.hpp"
#include "engine/core/progress.hpp"

#include <algorithm>

namespace hullscope {
namespace {

class Search {
public:
    Search(const SurfaceDistance& other, double resolution, const Deviation& known)
        : other_(other), resolution_(resolution), worst_(known) {}

    [[nodiscard]] const Deviation& worst() const { return worst_; }

    /// Returns no less than its distance, and exactly that if it is the worst so far.
    double try_point(const Vec3& point) {
        if (const double bound = other_.distance_to(near_, point); bound <= worst_.distance) {
            return bound;
        }
        const SurfacePoint nearest = other_.nearest(point, near_);
        near_ = nearest.triangle;
        if (nearest.distance > worst_.distance) {
            worst_ = {nearest.distance, point, nearest.position};
        }
        return nearest.distance;
    }

    void try_triangle(const std::array<Vec3, 3>& p) {
        const Vec3 middle = (p[0] + p[1] + p[2]) / 3.0;
        const double at_middle = try_point(middle);
        const double reach = std::max({distance(middle, p[0]), distance(middle, p[1]), distance(middle, p[2])});
        const double enough = 1.01 * worst_.distance;
        if (at_middle + reach <= std::max(enough, worst_.distance + resolution_) ||
            std::ranges::all_of(p, [&](const Vec3& corner) {
                return other_.distance_to(near_, corner) <= std::max(enough, 1e-6 * resolution_);
            })) {
            return;
        }
        const int a = std::ranges::max({0, 1, 2}, {}, [&](int k) { return distance(p[k], p[(k + 1) % 3]); });
        const Vec3 half = (p[a] + p[(a + 1) % 3]) / 2.0;
        try_point(half);
        try_triangle({p[a], half, p[(a + 2) % 3]});
        try_triangle({half, p[(a + 1) % 3], p[(a + 2) % 3]});
    }

private:
    const SurfaceDistance& other_;
    double resolution_;
    Deviation worst_;
    Index near_ = 0; ///< The other surface's triangle that was last the nearest.
};

} // namespace

Deviation furthest_from(const SurfaceDistance& other, std::span<const Vec3> vertices,
                        std::span<const Triangle> triangles, double resolution, Progress* progress) {
    Deviation worst;
    const auto search_all = [&](std::size_t count, auto try_item) {
        constexpr std::size_t batches = 16; // whatever the threads, so that the result is the same
        std::array<Deviation, batches> found;
        parallel_for(batches, [&](std::size_t batch) {
            Search search(other, resolution, worst);
            for (std::size_t item = count * batch / batches; item < count * (batch + 1) / batches; ++item) {
                check_progress(progress);
                try_item(search, item);
            }
            found[batch] = search.worst();
        });
        worst = std::ranges::max(found, {}, &Deviation::distance);
    };
    search_all(vertices.size(), [&](Search& search, std::size_t vertex) { search.try_point(vertices[vertex]); });
    search_all(triangles.size(), [&](Search& search, std::size_t triangle) {
        const auto [a, b, c] = triangles[triangle];
        search.try_triangle({vertices[a], vertices[b], vertices[c]});
    });
    return worst;
}

} // namespace hullscope
