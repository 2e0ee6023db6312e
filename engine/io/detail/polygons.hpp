// Adds the polygons of a file to a soup as triangles.
#pragma once

#include "engine/io/detail/input_stream.hpp"
#include "engine/mesh/soup.hpp"

#include <span>

namespace hullscope::io {

/// Faces may come before their vertices, so a polygon only keeps its place in the soup until `finish`.
class Polygons {
public:
    Polygons(const InputStream& input, Soup& soup) : input_(input), soup_(soup) {}

    /// Appends n − 2 triangles, or skips a polygon of fewer than 3 corners. The other lists are empty or as long.
    void add(std::span<const Index> corners, std::span<const Index> uv_indices = {},
             std::span<const Index> normal_indices = {});

    /// Triangulates. By now every corner must have been checked against the soup's positions. `uvs` have their origin
    /// at the bottom left, as in every format with polygons; an index beyond them stands for no UV, and likewise for
    /// `normals`.
    void finish(std::span<const Vec2> uvs = {}, std::span<const glm::vec3> normals = {});

private:
    struct Fan {
        Index first_triangle;
        Index corners;
    };

    void triangulate_fans();

    const InputStream& input_;
    Soup& soup_;
    std::vector<Triangle> uv_indices_;
    std::vector<Triangle> normal_indices_;
    std::vector<Fan> fans_; ///< The polygons of more than 3 corners, which the soup holds as fans for now.
    std::size_t skipped_ = 0;
};

/// Narrows a UV, and makes it 0 if it is not finite or is too large to address a texel.
glm::vec2 tame_uv(const Vec2& uv);

/// The message for an index that is out of range.
std::string bad_vertex(double index, std::size_t vertex_count);

} // namespace hullscope::io
