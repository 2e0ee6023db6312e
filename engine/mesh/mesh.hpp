// The mesh that is measured, and the welding that makes it from a file's triangles.
#pragma once

#include "engine/mesh/soup.hpp"

namespace hullscope {

class Progress;

/// Which vertices become one.
struct Weld {
    enum class Mode {
        exact,  ///< Those at equal positions. −0 equals 0.
        off,    ///< None: the file's own indices decide.
        within, ///< Each joins the nearest earlier kept vertex that is within `distance`.
    };

    Mode mode = Mode::exact;
    double distance = 0; ///< In the file's own unit.

    static Weld exact() { return {}; }
    static Weld off() { return {Mode::off}; }
    static Weld within(double distance) { return {Mode::within, distance}; }

    bool operator==(const Weld&) const = default;
};

/// What welding took out.
struct Dropped {
    std::size_t merged_vertices = 0;
    std::size_t unused_vertices = 0;
    std::size_t degenerate_triangles = 0; ///< They repeated a vertex.
    std::size_t duplicate_triangles = 0;  ///< An earlier one has the same three vertices, in either winding.
};

/// Every triangle has three distinct vertices, no two have the same three, and every vertex is used.
/// Vertices and triangles keep the file's order. A point cloud has no triangles and keeps all its points.
struct Mesh {
    std::vector<Vec3> positions; ///< In the file's own unit and axes.
    std::vector<Triangle> triangles;
    std::vector<TriangleUvs> uvs;   ///< Empty, or one entry a triangle.
    std::vector<bool> back_to_back; ///< For each triangle, whether a dropped duplicate faced the other way.
    std::vector<Part> parts;        ///< Cover all triangles in order, and none is empty.
    std::vector<Material> materials;
    std::optional<double> metres_per_unit; ///< If the format states it.
    std::optional<UpAxis> up;              ///< If the format states it.
    std::vector<std::string> warnings;
    Weld welded_by;
    Dropped dropped;
    Appearance appearance;

    [[nodiscard]] bool is_point_cloud() const { return triangles.empty(); }

    [[nodiscard]] std::array<Vec3, 3> corners(std::size_t triangle) const {
        const auto [a, b, c] = triangles[triangle];
        return {positions[a], positions[b], positions[c]};
    }

    /// In the file's own unit, squared.
    [[nodiscard]] double area(std::size_t triangle) const {
        const auto [a, b, c] = corners(triangle);
        return length(cross(b - a, c - a)) / 2;
    }
};

/// Near-linear. Throws `Error` if a triangle uses a vertex that does not exist.
Mesh weld(Soup soup, Weld how = {}, Progress* progress = nullptr);

} // namespace hullscope
