// The file's own polygons and their edges, recovered from its triangles.
#pragma once

#include "engine/hull/review.hpp"
#include "engine/mesh/buckets.hpp"

namespace hullscope::reviewing {

/// Throws `Error` as `review_hull` does.
ReviewedSurface read_surface(const Soup& soup);

/// One face's use of an edge.
struct Side {
    Index from;
    Index to;
    Index opposite; ///< The third corner of `triangle`.
    Index triangle;
    Index face;
};

struct Faces {
    /// `reviewed` must outlive this object.
    explicit Faces(const ReviewedSurface& reviewed);

    [[nodiscard]] Index count() const { return static_cast<Index>(surface.face_count()); }
    [[nodiscard]] const Vec3& at(Index vertex) const { return surface.vertices[vertex]; }

    /// Those of every face for which `chosen(face)` holds.
    [[nodiscard]] std::vector<Index> triangles_where(const auto& chosen) const {
        std::vector<Index> found;
        for (Index triangle = 0; triangle < surface.triangles.size(); ++triangle) {
            if (chosen(surface.face_of[triangle])) {
                found.push_back(triangle);
            }
        }
        return found;
    }

    [[nodiscard]] Flaw flaw_of_face(FlawKind kind, Index face) const;

    const ReviewedSurface& surface;
    Buckets<> triangles;        ///< By face.
    Buckets<> corners;          ///< By face: distinct, and in no order.
    std::vector<Vec3> normals;  ///< By face. Their length is twice the area.
    std::vector<bool> has_area; ///< By face. Exact.
    Buckets<Side> edges;        ///< No diagonals, and no sides of a face with fewer than three distinct corners.
    Vec3 center;                ///< The mean of the vertices.
};

Flaw flaw_of_edge(FlawKind kind, std::span<const Side> sides);

} // namespace hullscope::reviewing
