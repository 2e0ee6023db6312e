#include "engine/mesh/elements.hpp"

#include <algorithm>
#include <map>

namespace hullscope {
namespace {

/// Side 3t + k of triangle t runs from its corner k to its next corner.
class Sides {
public:
    explicit Sides(const Mesh& mesh) : mesh_(mesh) {
        for (Index side = 0; side < 3 * mesh.triangles.size(); ++side) {
            along_[edge(side)].push_back(side);
        }
    }

    static Index next(Index side) { return side % 3 == 2 ? side - 2 : side + 1; }

    [[nodiscard]] Index start(Index side) const { return mesh_.triangles[side / 3][side % 3]; }

    [[nodiscard]] Edge edge(Index side) const {
        return {std::min(start(side), start(next(side))), std::max(start(side), start(next(side)))};
    }

    /// The other side of a diagonal, or `no_index` if it is an edge.
    [[nodiscard]] Index across(Index side) const {
        const std::vector<Index>& sides = along_.at(edge(side));
        const std::vector<TriangleDiagonals>& flags = mesh_.appearance.diagonals;
        const auto is_flagged = [&](Index each) { return !flags.empty() && flags[each / 3][each % 3]; };
        return sides.size() == 2 && std::ranges::all_of(sides, is_flagged) ? sides[0] ^ sides[1] ^ side : no_index;
    }

private:
    const Mesh& mesh_;
    std::map<Edge, std::vector<Index>> along_;
};

/// Walks around the polygon, stepping over each diagonal into the triangle behind it.
PolygonFace face_from(Index triangle, const Sides& sides, std::vector<bool>& taken, std::vector<Edge>& edges) {
    PolygonFace face{.triangles = {triangle}};
    taken[triangle] = true;
    std::vector<Index> ahead{3 * triangle + 2, 3 * triangle + 1, 3 * triangle};
    while (!ahead.empty()) {
        const Index side = ahead.back();
        ahead.pop_back();
        if (const Index other = sides.across(side); other != no_index && !taken[other / 3]) {
            taken[other / 3] = true;
            face.triangles.push_back(other / 3);
            face.diagonals.push_back(sides.edge(side));
            ahead.insert(ahead.end(), {Sides::next(Sides::next(other)), Sides::next(other)});
        } else {
            face.corners.push_back(sides.start(side));
            edges.push_back(sides.edge(side));
        }
    }
    return face;
}

} // namespace

Elements elements_of(const Mesh& mesh) {
    const Sides sides(mesh);
    Elements elements;
    std::vector<bool> taken(mesh.triangles.size());
    for (Index triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        if (!taken[triangle]) {
            elements.faces.push_back(face_from(triangle, sides, taken, elements.edges));
        }
    }
    std::ranges::sort(elements.edges, {}, [](const Edge& edge) { return Edge{edge[1], edge[0]}; });
    elements.edges.erase(std::ranges::unique(elements.edges).begin(), elements.edges.end());
    return elements;
}

Vec3 middle_of(const PolygonFace& face, const Mesh& mesh) {
    Vec3 sum(0);
    for (const Index corner : face.corners) {
        sum += mesh.positions[corner];
    }
    return sum / static_cast<double>(face.corners.size());
}

} // namespace hullscope
