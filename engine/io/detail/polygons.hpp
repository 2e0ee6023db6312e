// Adds the polygons of a file to a soup as triangles.
#pragma once

#include "engine/io/detail/source.hpp"
#include "engine/mesh/soup.hpp"

#include <span>

namespace hullscope::io {

/// Faces may come before their vertices, so a polygon only keeps its place in the soup until `finish`.
class Polygons {
public:
    Polygons(const Source& source, Soup& soup) : source_(source), soup_(soup) {}

    /// Appends n − 2 triangles. `uvs` is empty or has one entry a corner. Fewer than 3 corners are skipped.
    void add(std::span<const Index> corners, std::span<const glm::vec2> uvs = {});

    /// Triangulates. By now every index must have been checked against the soup's positions.
    void finish();

private:
    struct Run {
        Index first_triangle;
        Index corners;
    };

    void triangulate_run(const Run& run);

    const Source& source_;
    Soup& soup_;
    std::vector<Run> fans_; ///< The polygons of more than 3 corners, which the soup holds as fans for now.
    std::size_t skipped_ = 0;

    // Kept between polygons to save allocations.
    std::vector<Index> indices_;
    std::vector<Vec3> points_;
    std::vector<glm::vec2> uvs_;
    std::vector<Triangle> pieces_;
};

} // namespace hullscope::io
