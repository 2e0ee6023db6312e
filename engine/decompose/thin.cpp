#include "engine/decompose/thin.hpp"

#include "engine/core/portable_math.hpp"
#include "engine/decompose/detail/hinges.hpp"
#include "engine/decompose/detail/rough_hull.hpp"
#include "engine/hull/outside_points.hpp"

#include <set>

namespace hullscope {
namespace {

using namespace decomposition;

/// Such a hull loses no vertex, which would chip a plain block for little gain.
constexpr std::size_t few_enough = 14;

/// A flat face counts from this share of the hull's area.
constexpr double large_face = 0.03;

/// The share of such a face that may be tilted, so that a round one does not keep all its corners.
constexpr double tilted_share = 0.02;

struct FlatFace {
    Vec3 normal;
    double area = 0;
    std::set<Index> corners;
};

std::vector<FlatFace> flat_faces(const RoughHull& hull) {
    const std::vector<Vec3>& at = hull.vertices;
    std::vector<FlatFace> faces;
    for (const Triangle& corners : hull.triangles) {
        const Vec3 normal = normal_of(at, corners);
        auto face =
            std::ranges::find_if(faces, [&](const FlatFace& other) { return dot(other.normal, normal) > 0.99999; });
        face = face != faces.end() ? face : faces.insert(faces.end(), {normal});
        face->area += length(cross(at[corners[1]] - at[corners[0]], at[corners[2]] - at[corners[0]])) / 2;
        face->corners.insert(corners.begin(), corners.end());
    }
    return faces;
}

/// Clips the smallest ears that are not `kept` already, and adds the corners that remain.
void keep_outline(const FlatFace& face, std::span<const Vec3> at, std::vector<Vec3>& kept) {
    std::vector<Vec3> ring;
    std::ranges::transform(face.corners, std::back_inserter(ring), [&](Index corner) { return at[corner]; });
    const Vec3 centre = mean_of(ring);
    std::ranges::sort(ring, {}, [&, first = ring.front() - centre](const Vec3& corner) {
        const Vec3 spoke = corner - centre;
        return std::array{portable::atan2(dot(cross(first, spoke), face.normal), dot(first, spoke)), corner.x, corner.y,
                          corner.z};
    });
    const auto is_kept = [&](const Vec3& corner) { return std::ranges::find(kept, corner) != kept.end(); };
    for (double spare = tilted_share * face.area; ring.size() > 3;) {
        std::optional<std::size_t> smallest;
        double least = spare;
        for (std::size_t k = 0; k < ring.size(); ++k) {
            const Vec3& before = ring[(k + ring.size() - 1) % ring.size()];
            const double ear = length(cross(before - ring[k], ring[(k + 1) % ring.size()] - ring[k])) / 2;
            if (ear < least && !is_kept(ring[k])) {
                least = ear;
                smallest = k;
            }
        }
        if (!smallest) {
            break;
        }
        spare -= least;
        ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(*smallest));
    }
    std::erase_if(ring, is_kept);
    kept.insert(kept.end(), ring.begin(), ring.end());
}

} // namespace

std::optional<std::vector<Vec3>> corners_worth_keeping(const PieceHull& piece, double slack) {
    const RoughHull own{piece.vertices, piece.triangles};
    if (own.vertices.size() <= few_enough) {
        return own.vertices;
    }
    slack = std::min(slack, own.extent() / 15); // a small piece keeps its shape too
    std::vector<Vec3> kept = rough_hull(piece.points, slack).vertices;
    if (kept.size() == RoughHull::max_vertices) {
        return std::nullopt;
    }
    for (const FlatFace& face : flat_faces(own)) {
        if (face.area > large_face * own.area()) {
            keep_outline(face, own.vertices, kept);
        }
    }
    for (;;) { // a rough hull judges by its planes, which a point beyond a sharp edge is hardly above
        const RoughHull hull = rough_hull(kept, 0);
        const std::vector<OutsidePoint> outside = points_outside(own.vertices, hull.vertices, hull.triangles);
        if (outside.empty() || outside.front().distance <= slack ||
            std::ranges::count(kept, own.vertices[outside.front().point]) > 0) {
            return kept;
        }
        kept.push_back(own.vertices[outside.front().point]);
    }
}

} // namespace hullscope
