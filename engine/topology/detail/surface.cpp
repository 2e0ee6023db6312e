#include "engine/topology/detail/surface.hpp"

#include "engine/core/union_find.hpp"
#include "engine/mesh/buckets.hpp"

#include <algorithm>

namespace hullscope {
namespace {

/// A breadth-first spanning tree of a connected graph, made of edges that are still `free`. It takes them.
class SpanningTree {
public:
    SpanningTree(std::size_t node_count, std::vector<Edge> ends, std::vector<bool>& free)
        : ends_(std::move(ends)), parent_edge_(node_count, no_index) {
        const Buckets<> edges_at(node_count, [&](auto put) {
            for (Index edge = 0; edge < ends_.size(); ++edge) {
                if (free[edge]) {
                    put(ends_[edge][0], edge);
                    put(ends_[edge][1], edge);
                }
            }
        });
        for (std::size_t head = 0; head < order_.size(); ++head) {
            for (const Index edge : edges_at[order_[head]]) {
                const Index other = ends_[edge][0] ^ ends_[edge][1] ^ order_[head];
                if (other != 0 && parent_edge_[other] == no_index) {
                    parent_edge_[other] = edge;
                    free[edge] = false;
                    order_.push_back(other);
                }
            }
        }
    }

    /// Closes each of the `extra` edges into a loop through the tree, and gives for every edge the loops that use it.
    [[nodiscard]] std::vector<Index> loops_on_edges(std::span<const Index> extra, ChainTable& table) const {
        std::vector<Index> on_edge(ends_.size());
        std::vector<Index> loose_ends(parent_edge_.size());
        const auto lay = [&](Index edge, Index loops) {
            on_edge[edge] = loops;
            for (const Index node : ends_[edge]) {
                loose_ends[node] = table.sum(loose_ends[node], loops);
            }
        };
        for (Index loop = 0; loop < extra.size(); ++loop) {
            lay(extra[loop], table.number({loop}));
        }
        for (std::size_t i = order_.size() - 1; i > 0; --i) {
            lay(parent_edge_[order_[i]], loose_ends[order_[i]]);
        }
        return on_edge;
    }

private:
    std::vector<Edge> ends_;
    std::vector<Index> parent_edge_;
    std::vector<Index> order_{0};
};

/// The faces on both sides of each side, and the number of faces. Each boundary loop is capped by one more face.
std::pair<std::vector<Edge>, Index> faces_beside(const Surface& surface) {
    UnionFind rims(surface.positions.size());
    for (Index side = 0; side < surface.mate.size(); ++side) {
        if (surface.mate[side] == no_index) {
            rims.join(vertex_at(surface.triangles, side), vertex_at(surface.triangles, next_side(side)));
        }
    }
    std::unordered_map<Index, Index> caps;
    std::vector<Edge> faces(surface.mate.size());
    const auto count = [&] { return static_cast<Index>(surface.triangles.size() + caps.size()); };
    for (Index side = 0; side < surface.mate.size(); ++side) {
        faces[side] = {side / 3, surface.mate[side] / 3};
        if (surface.mate[side] == no_index) {
            faces[side][1] = caps.try_emplace(rims.find(vertex_at(surface.triangles, side)), count()).first->second;
        }
    }
    return {std::move(faces), count()};
}

} // namespace

Surface extract_surface(const Mesh& mesh, const Gluing& gluing, std::span<const Index> triangles) {
    Surface surface;
    UnionFind fans(3 * triangles.size());
    for (const Index triangle : triangles) {
        surface.turned.push_back(gluing.turned[triangle]);
        for (Index side = 3 * triangle; side < 3 * triangle + 3; ++side) {
            const Index mate = gluing.mate[side];
            const auto here = static_cast<Index>(surface.mate.size());
            surface.mate.push_back(no_index);
            if (mate < side) {
                const auto there =
                    3 * static_cast<Index>(std::ranges::lower_bound(triangles, mate / 3) - triangles.begin()) +
                    mate % 3;
                surface.mate[here] = there;
                surface.mate[there] = here;
                const bool parallel = vertex_at(mesh.triangles, side) == vertex_at(mesh.triangles, mate);
                fans.join(here, parallel ? there : next_side(there));
                fans.join(next_side(here), parallel ? next_side(there) : there);
            }
        }
    }
    surface.triangles.resize(triangles.size());
    for (Index corner = 0; corner < surface.mate.size(); ++corner) {
        Index& vertex = surface.triangles[corner / 3][corner % 3];
        if (fans.find(corner) == corner) {
            vertex = static_cast<Index>(surface.positions.size());
            surface.positions.push_back(mesh.positions[mesh.triangles[triangles[corner / 3]][corner % 3]]);
        } else {
            vertex = vertex_at(surface.triangles, fans.find(corner));
        }
    }
    return surface;
}

LoopBasis::LoopBasis(const Surface& surface, ChainTable& table) {
    std::vector<bool> free(surface.mate.size());
    std::vector<Edge> ends(surface.mate.size());
    for (Index side = 0; side < surface.mate.size(); ++side) {
        free[side] = surface.edge_at(side) == side;
        ends[side] = edge_of(surface.triangles, side);
    }
    const SpanningTree tree(surface.positions.size(), std::move(ends), free);
    auto [faces, face_count] = faces_beside(surface);
    const SpanningTree cotree(face_count, std::move(faces), free);
    std::vector<Index> left_over;
    for (Index edge = 0; edge < free.size(); ++edge) {
        if (free[edge]) {
            left_over.push_back(edge);
        }
    }
    size = static_cast<Index>(left_over.size());
    along = tree.loops_on_edges(left_over, table);
    across = cotree.loops_on_edges(left_over, table);
}

} // namespace hullscope
