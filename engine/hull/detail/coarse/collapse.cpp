// Progressive hulls (Sander, Gu, Gortler, Hoppe and Snyder, "Silhouette Clipping", 2000): an edge collapses to the
// point that adds the least volume, which is a linear program. Here its planes rest on the body and not on the last
// hull, so that slack does not pile up.
#include "engine/core/progress.hpp"
#include "engine/hull/detail/coarse/search.hpp"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <map>
#include <optional>

namespace hullscope::coarse {
namespace {

/// No vertex goes further than this along an axis. The body is within 2.
constexpr double furthest = 16;

/// The points x with normal · x ≥ offset.
struct HalfSpace {
    Vec3 normal;
    double offset;
};

/// The point of all the half-spaces that is lowest along `up`, by the dual simplex method.
std::optional<Vec3> lowest_point(std::span<const HalfSpace> spaces, const Vec3& up) {
    glm::dmat3 normals(1);
    Vec3 offsets(-furthest);
    for (int axis = 0; axis < 3; ++axis) {
        normals[axis][axis] = up[axis] < 0 ? -1 : 1;
    }
    for (int pivot = 0; pivot < 50; ++pivot) {
        const glm::dmat3 to_basis = inverse(normals);
        const Vec3 point = offsets * to_basis;
        const auto slack = [&](const HalfSpace& space) { return dot(space.normal, point) - space.offset; };
        const HalfSpace& worst = *std::ranges::min_element(spaces, {}, slack);
        if (slack(worst) > -1e-9) {
            return length(point) < furthest ? std::optional(point) : std::nullopt;
        }
        const Vec3 weights = to_basis * up;
        const Vec3 shares = to_basis * worst.normal;
        int leaving = -1;
        for (int i = 0; i < 3; ++i) {
            if (shares[i] > 1e-9 && (leaving < 0 || weights[i] / shares[i] < weights[leaving] / shares[leaving])) {
                leaving = i;
            }
        }
        if (leaving < 0) {
            break;
        }
        normals[leaving] = worst.normal;
        offsets[leaving] = worst.offset;
    }
    return std::nullopt;
}

/// Turns a triangle's plane about its first edge until it rests on the body, and gives its outer side.
HalfSpace resting_plane(const std::array<Vec3, 3>& corners, std::span<const Vec3> body) {
    const Vec3 outward = normalize(normal_of(corners));
    const Vec3 inward = cross(outward, normalize(corners[1] - corners[0]));
    Vec2 best(-1, 0); // along `inward`, and depth; scaled so that their sizes sum to 1
    for (const Vec3& point : body) {
        const Vec2 seen(dot(point - corners[0], inward), std::max(dot(corners[0] - point, outward), 0.0));
        if (const double size = std::abs(seen.x) + seen.y; size > 1e-7 && seen.x > best.x * size) {
            best = seen / size;
        }
    }
    const Vec3 normal = normalize(best.x * outward + best.y * inward);
    return {normal, dot(normal, corners[0])};
}

struct Collapse {
    Edge edge;
    Vec3 target;
    double cost; ///< Six times the volume that it adds.
};

/// Prices the collapses of one polytope.
class Round {
public:
    Round(const Polytope& hull, std::span<const Vec3> body) : hull_(hull), links_(hull.links()) {
        for (Index vertex = 0; vertex < links_.size(); ++vertex) {
            for (const auto& [from, to] : links_[vertex]) {
                resting_.emplace(Edge{from, to}, resting_plane(hull.corners({from, to, vertex}), body));
            }
        }
        for (const Triangle& triangle : hull.triangles) {
            const Vec3 normal = normal_of(hull.corners(triangle));
            faces_.push_back({normal, dot(normal, hull.vertices[triangle[0]])});
        }
    }

    /// The vertices after up to `count` cheap collapses, no two of which touch the same triangle.
    [[nodiscard]] std::vector<Vec3> after_collapsing(std::size_t count) const {
        std::vector<Collapse> options;
        for (const auto& [edge, plane] : resting_) {
            if (const std::optional<Collapse> collapse = edge[0] < edge[1] ? priced(edge) : std::nullopt) {
                options.push_back(*collapse);
            }
        }
        std::ranges::sort(options, {}, [](const Collapse& option) { return std::pair(option.cost, option.edge); });
        options.resize(std::min(options.size(), count));

        enum class Fate { free, pinned, gone };
        std::vector<Fate> fates(links_.size(), Fate::free);
        std::vector<Vec3> vertices;
        for (const auto& [edge, target, cost] : options) {
            if (fates[edge[0]] != Fate::free || fates[edge[1]] != Fate::free) {
                continue;
            }
            for (const Index end : edge) {
                std::ranges::for_each(links_[end], [&](const Edge& far) { fates[far[0]] = Fate::pinned; });
            }
            fates[edge[0]] = fates[edge[1]] = Fate::gone;
            vertices.push_back(target);
        }
        for (Index vertex = 0; vertex < fates.size(); ++vertex) {
            if (fates[vertex] != Fate::gone) {
                vertices.push_back(hull_.vertices[vertex]);
            }
        }
        return vertices;
    }

private:
    [[nodiscard]] std::optional<Collapse> priced(const Edge& edge) const {
        const auto touches = [&](Index vertex) { return vertex == edge[0] || vertex == edge[1]; };
        std::vector<HalfSpace> rim;
        Vec3 up(0);
        for (const Index end : edge) {
            for (const Edge& far : links_[end]) {
                if (std::ranges::none_of(far, touches)) {
                    rim.push_back(resting_.at(far));
                    up += cross(hull_.vertices[far[0]], hull_.vertices[far[1]]);
                }
            }
        }
        const std::optional<Vec3> target = rim.size() >= 3 ? lowest_point(rim, up) : std::nullopt;
        if (!target) {
            return std::nullopt;
        }
        // Triangles that go give back what lies above the target; those that stay add only if it sees them.
        double cost = 0;
        for (std::size_t face = 0; face < faces_.size(); ++face) {
            const double height = dot(faces_[face].normal, *target) - faces_[face].offset;
            const auto [a, b, c] = hull_.triangles[face];
            cost += height > 0 || touches(a) || touches(b) || touches(c) ? height : 0;
        }
        return Collapse{edge, *target, cost};
    }

    const Polytope& hull_;
    std::vector<std::vector<Edge>> links_;
    std::map<Edge, HalfSpace> resting_; ///< For each directed edge, from the triangle on its left.
    std::vector<HalfSpace> faces_;      ///< Their normals have twice their areas as lengths.
};

} // namespace

std::vector<Vec3> collapsed_around(std::span<const Vec3> body, std::size_t budget, Progress* progress) {
    Polytope hull = polytope_of(body);
    while (hull.vertices.size() > budget) {
        report_progress(progress, "Collapsing edges");
        const std::size_t excess = hull.vertices.size() - budget;
        const std::vector<Vec3> fewer = Round(hull, body).after_collapsing((excess + 1) / 2);
        if (fewer.size() == hull.vertices.size()) {
            return {};
        }
        hull = polytope_of(fewer);
        if (hull.volume == 0) {
            return {};
        }
    }
    return hull.vertices;
}

} // namespace hullscope::coarse
