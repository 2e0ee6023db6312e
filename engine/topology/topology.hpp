// The topology of any triangle mesh: counts, patches, genus, Betti numbers, and where it is not a manifold.
#pragma once

#include "engine/mesh/mesh.hpp"
#include "engine/shapes/bounds.hpp"

namespace hullscope {

struct SurfaceCounts {
    std::int64_t vertices = 0;
    std::int64_t edges = 0;
    std::int64_t faces = 0;
    std::int64_t boundary_loops = 0;
    std::int64_t genus = 0; ///< Handles, or cross-caps where it is not orientable.
    bool orientable = true;

    [[nodiscard]] std::int64_t euler() const { return vertices - edges + faces; }
};

/// Which way a patch faces. A closed, orientable one faces inwards if most of its faces do, and are not back to back.
enum class Facing {
    outwards_or_open,
    cavity,     ///< Inwards, as the wall of a hollow in another patch.
    inside_out, ///< Inwards, and not that.
};

/// A maximal set of triangles linked through edges that have exactly two. It is counted as a surface of its own: every
/// edge that exactly two of its triangles share is glued, and each vertex is split into its fans.
struct Patch : SurfaceCounts {
    Index component = 0;
    Index first_triangle = 0;
    Facing facing = Facing::outwards_or_open;
};

/// A piece that is connected through vertices. Genus and boundary loops are sums over its patches.
struct Component : SurfaceCounts {
    Index first_patch = 0;
    Index patch_count = 0;
    std::int64_t patch_euler = 0; ///< The sum of its patches' χ.
};

struct PatchBounds {
    Index patch = 0;
    Aabb bounds;
};

/// What the debug layers draw. Indices are the mesh's.
struct TopologyMarks {
    std::vector<std::vector<Index>> boundary_loops; ///< Closed: the last vertex joins the first.
    std::vector<Edge> nonmanifold_edges;            ///< They have three or more triangles.
    std::vector<Index> nonmanifold_vertices;        ///< Several fans meet there, and no non-manifold edge.
    std::vector<Index> flipped_faces;               ///< Wound against most of their orientable patch, and one-sided.
    std::vector<Edge> orientation_seam;             ///< Cutting these would make every patch orientable.
    std::vector<Index> patch_of_triangle;
    std::vector<PatchBounds> inside_out; ///< In the order of the patches.
};

/// The edges and faces of the file's own polygons. They have the vertices and the χ of their triangles.
struct PolygonCounts {
    std::int64_t edges = 0;
    std::int64_t faces = 0;
};

/// Genus and boundary loops are sums over the patches.
struct Topology : SurfaceCounts {
    std::vector<Component> components; ///< In the order of their first triangles.
    std::vector<Patch> patches;        ///< Those of one component follow each other.
    std::int64_t cross_caps = 0;       ///< The part of `genus` that comes from non-orientable patches.
    std::int64_t patch_euler = 0;      ///< The sum of the patches' χ. On a manifold it is `euler()`.
    std::int64_t nonmanifold_edges = 0;
    std::int64_t nonmanifold_vertices = 0;
    std::int64_t flipped_faces = 0;
    std::array<std::int64_t, 3> betti{}; ///< Over Z/2.
    TopologyMarks marks;
    std::int64_t inside_out_patches = 0;
    std::optional<PolygonCounts> polygons; ///< None where there are only triangles.

    /// With the polygons' edges and faces, where there are any.
    [[nodiscard]] SurfaceCounts untriangulated() const {
        return polygons ? SurfaceCounts{vertices, polygons->edges, polygons->faces, boundary_loops, genus, orientable}
                        : SurfaceCounts(*this);
    }

    [[nodiscard]] bool manifold() const { return nonmanifold_edges == 0 && nonmanifold_vertices == 0; }
};

/// Exact on any mesh, and near-linear unless its non-manifold edges are tangled at random.
Topology measure_topology(const Mesh& mesh, Progress* progress = nullptr);

/// By the classification of surfaces: "sphere with 2 holes", "triple torus", "Klein bottle".
std::string surface_name(const SurfaceCounts& surface);

/// The name of its surface, or "3 joined patches".
std::string component_name(const Component& component);

/// The name of the file's part in which the patch begins. It may be empty.
const std::string& part_name(const Mesh& mesh, const Patch& patch);

} // namespace hullscope
