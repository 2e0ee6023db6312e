#include "engine/topology/topology.hpp"

#include "engine/core/progress.hpp"
#include "engine/core/union_find.hpp"
#include "engine/topology/detail/betti.hpp"
#include "engine/topology/detail/facing.hpp"

#include <algorithm>

namespace hullscope {
namespace {

/// Walks around vertices. Triangles need not agree in their winding.
class FanWalker {
public:
    FanWalker(const Mesh& mesh, const Gluing& gluing)
        : triangles_(mesh.triangles), mate_(gluing.mate), visited_(gluing.mate.size()) {}

    [[nodiscard]] bool visited(Index corner) const { return visited_[corner]; }

    /// Enters a triangle by `side` and turns around `vertex`, one of its ends, until the fan closes or ends. Returns
    /// the last side, which has no mate if the fan ends.
    Index walk(Index side, Index vertex) {
        const Index start = side;
        for (;;) {
            const bool starts_here = vertex_at(triangles_, side) == vertex;
            visited_[starts_here ? side : next_side(side)] = true;
            const Index exit = starts_here ? previous_side(side) : next_side(side);
            side = mate_[exit];
            if (side == no_index || side == start) {
                return exit;
            }
        }
    }

private:
    std::span<const Triangle> triangles_;
    std::span<const Index> mate_;
    std::vector<bool> visited_;
};

/// Counts each patch's vertices and boundary loops, and returns the number of fans at each vertex of the mesh.
std::vector<Index> count_fans(const Mesh& mesh, const Gluing& gluing, Topology& topology, Progress* progress) {
    std::vector<Index> fans(mesh.positions.size());
    FanWalker walker(mesh, gluing);
    for (Index start = 0; start < gluing.mate.size(); ++start) {
        if (gluing.mate[start] != no_index || walker.visited(start)) {
            continue;
        }
        report_progress(progress, "Finding boundaries", start / static_cast<double>(gluing.mate.size()));
        std::vector<Index>& loop = topology.marks.boundary_loops.emplace_back();
        Index side = start;
        Index vertex = vertex_at(mesh.triangles, next_side(side));
        do {
            loop.push_back(vertex);
            ++fans[vertex];
            side = walker.walk(side, vertex);
            const auto [from, to] = edge_of(mesh.triangles, side);
            vertex ^= from ^ to;
        } while (side != start);
        Patch& patch = topology.patches[gluing.patch_of_triangle[start / 3]];
        ++patch.boundary_loops;
        patch.vertices += std::ssize(loop);
        patch.edges += std::ssize(loop); // so far the unglued sides
    }
    for (Index corner = 0; corner < gluing.mate.size(); ++corner) {
        if (corner % (1 << 18) == 0) {
            report_progress(progress, "Counting", corner / static_cast<double>(gluing.mate.size()));
        }
        if (!walker.visited(corner)) {
            const Index vertex = vertex_at(mesh.triangles, corner);
            walker.walk(corner, vertex);
            ++fans[vertex];
            ++topology.patches[gluing.patch_of_triangle[corner / 3]].vertices;
        }
    }
    return fans;
}

void classify_patches(const Mesh& mesh, const Gluing& gluing, Topology& topology) {
    for (const Index patch : gluing.patch_of_triangle) {
        ++topology.patches[patch].faces;
    }
    for (const Index side : gluing.seam) {
        topology.patches[gluing.patch_of_triangle[side / 3]].orientable = false;
        topology.marks.orientation_seam.push_back(edge_of(mesh.triangles, side));
    }
    for (std::size_t index = 0; index < topology.patches.size(); ++index) {
        Patch& patch = topology.patches[index];
        patch.first_triangle = gluing.first_triangles[index];
        patch.edges = (3 * patch.faces + patch.edges) / 2;
        patch.genus = (2 - patch.euler() - patch.boundary_loops) / (patch.orientable ? 2 : 1);
    }
}

/// Back-to-back faces are wound both ways, so they neither vote nor lose.
void mark_flipped(const Mesh& mesh, const Gluing& gluing, Topology& topology) {
    std::vector<std::int64_t> lead_of_turned(topology.patches.size());
    for (Index triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        if (!is_back_to_back(mesh, triangle)) {
            lead_of_turned[gluing.patch_of_triangle[triangle]] += gluing.turned[triangle] ? 1 : -1;
        }
    }
    for (Index triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        const Index patch = gluing.patch_of_triangle[triangle];
        if (gluing.turned[triangle] != (lead_of_turned[patch] > 0) && topology.patches[patch].orientable &&
            !is_back_to_back(mesh, triangle)) {
            topology.marks.flipped_faces.push_back(triangle);
        }
    }
}

void mark_nonmanifold(const Gluing& gluing, std::vector<Index> fans, TopologyMarks& marks) {
    for (const Junction& junction : gluing.junctions) {
        marks.nonmanifold_edges.push_back(junction.edge);
        fans[junction.edge[0]] = fans[junction.edge[1]] = 0;
    }
    for (Index vertex = 0; vertex < fans.size(); ++vertex) {
        if (fans[vertex] > 1) {
            marks.nonmanifold_vertices.push_back(vertex);
        }
    }
}

void add_patch(SurfaceCounts& sum, const Patch& patch) {
    sum.faces += patch.faces;
    sum.boundary_loops += patch.boundary_loops;
    sum.genus += patch.genus;
    sum.orientable = sum.orientable && patch.orientable;
}

void find_components(const Mesh& mesh, const Gluing& gluing, Topology& topology) {
    std::vector<Index> patch_at(mesh.positions.size(), no_index);
    UnionFind touching(topology.patches.size());
    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        const Index patch = gluing.patch_of_triangle[triangle];
        for (const Index vertex : mesh.triangles[triangle]) {
            if (patch_at[vertex] != no_index && patch_at[vertex] != patch) {
                touching.join(patch_at[vertex], patch);
            }
            patch_at[vertex] = patch;
        }
    }
    for (Index index = 0; index < topology.patches.size(); ++index) {
        Patch& patch = topology.patches[index];
        if (touching.find(index) == index) {
            patch.component = static_cast<Index>(topology.components.size());
            topology.components.emplace_back();
        }
        patch.component = topology.patches[touching.find(index)].component;
        Component& component = topology.components[patch.component];
        add_patch(component, patch);
        component.edges += patch.edges;
        component.patch_euler += patch.euler();
        ++component.patch_count;
    }
    const auto component_at = [&](Index vertex) -> Component& {
        return topology.components[topology.patches[patch_at[vertex]].component];
    };
    for (Index vertex = 0; vertex < patch_at.size(); ++vertex) {
        ++component_at(vertex).vertices;
    }
    // The patches counted a junction once for each glued pair and each unglued side.
    for (const Junction& junction : gluing.junctions) {
        const auto counts = [&](Index side) { return side < gluing.mate[side]; };
        component_at(junction.edge[0]).edges -= std::ranges::count_if(junction.sides, counts) - 1;
    }
}

void group_patches_by_component(Topology& topology) {
    std::vector<Index> next;
    Index first = 0;
    for (Component& component : topology.components) {
        component.first_patch = next.emplace_back(first);
        first += component.patch_count;
    }
    std::vector<Patch> grouped(topology.patches.size());
    std::vector<Index> new_index;
    for (const Patch& patch : topology.patches) {
        grouped[new_index.emplace_back(next[patch.component]++)] = patch;
    }
    topology.patches = std::move(grouped);
    for (Index& patch : topology.marks.patch_of_triangle) {
        patch = new_index[patch];
    }
}

void add_up(Topology& topology) {
    for (const Patch& patch : topology.patches) {
        add_patch(topology, patch);
        topology.cross_caps += patch.orientable ? 0 : patch.genus;
        topology.patch_euler += patch.euler();
    }
    for (const Component& component : topology.components) {
        topology.vertices += component.vertices;
        topology.edges += component.edges;
    }
    topology.nonmanifold_edges = std::ssize(topology.marks.nonmanifold_edges);
    topology.nonmanifold_vertices = std::ssize(topology.marks.nonmanifold_vertices);
    topology.flipped_faces = std::ssize(topology.marks.flipped_faces);
}

/// Taking a diagonal away takes one edge and one face. One that a third triangle uses has to stay, as an edge.
std::optional<PolygonCounts> count_polygons(const Mesh& mesh, const Gluing& gluing, const SurfaceCounts& triangulated) {
    const std::vector<TriangleDiagonals>& flags = mesh.appearance.diagonals;
    if (flags.empty()) {
        return std::nullopt;
    }
    const auto starts_diagonal = [&](Index side) {
        const Index mate = gluing.mate[side];
        return flags[side / 3][side % 3] && side < mate && mate != no_index && flags[mate / 3][mate % 3];
    };
    std::int64_t diagonals = 0;
    for (Index side = 0; side < gluing.mate.size(); ++side) {
        diagonals += starts_diagonal(side) ? 1 : 0;
    }
    for (const Junction& junction : gluing.junctions) {
        diagonals -= std::ranges::count_if(junction.sides, starts_diagonal);
    }
    const PolygonCounts polygons{triangulated.edges - diagonals, triangulated.faces - diagonals};
    return diagonals > 0 ? std::optional(polygons) : std::nullopt;
}

} // namespace

Topology measure_topology(const Mesh& mesh, Progress* progress) {
    Topology topology;
    if (mesh.is_point_cloud()) {
        return topology;
    }
    Gluing gluing = glue(mesh, progress);
    topology.patches.resize(gluing.first_triangles.size());
    mark_nonmanifold(gluing, count_fans(mesh, gluing, topology, progress), topology.marks);
    classify_patches(mesh, gluing, topology);
    mark_flipped(mesh, gluing, topology);
    report_progress(progress, "Counting", 1);
    find_components(mesh, gluing, topology);
    add_up(topology);
    topology.polygons = count_polygons(mesh, gluing, topology);

    const std::int64_t b0 = std::ssize(topology.components);
    const std::int64_t b2 = second_betti_number(mesh, gluing, progress);
    topology.betti = {b0, b0 + b2 - topology.euler(), b2};

    topology.marks.patch_of_triangle = std::move(gluing.patch_of_triangle);
    group_patches_by_component(topology);
    find_facings(mesh, gluing.turned, topology, progress);
    return topology;
}

} // namespace hullscope
