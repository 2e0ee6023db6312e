// The last pass of a hull: from triangles to maximal flat polygons on strictly extreme vertices.

#include "engine/core/predicates.hpp"
#include "engine/hull/detail/hull_builder.hpp"

#include <bit>

namespace hullscope {
namespace {

/// The numbers of the set bits, ascending.
std::vector<Index> set_bits(std::span<const std::uint64_t> words, std::size_t at_most) {
    std::vector<Index> numbers;
    numbers.reserve(at_most);
    for (Index i = 0; i < words.size(); ++i) {
        for (std::uint64_t word = words[i]; word != 0; word &= word - 1) {
            numbers.push_back(64 * i + std::countr_zero(word));
        }
    }
    return numbers;
}

} // namespace

/// The edges whose two faces lie in one plane.
HalfEdgeSet HullBuilder::find_flat_edges() const {
    HalfEdgeSet flat(faces_.size());
    for (Index slot = 0; slot < faces_.size(); ++slot) {
        const Face& face = faces_[slot];
        for (Index corner = 0; corner < 3 && in_use(slot); ++corner) {
            const HalfEdge twin = face.twins[corner];
            const Vec3& opposite = vertices_[vertex_opposite(twin)].position;
            if (face.plane.height_of(opposite - origin_) >= -face.plane.error && slot_of(twin) > slot &&
                orient3d(vertices_[face.vertices[0]].position, vertices_[face.vertices[1]].position,
                         vertices_[face.vertices[2]].position, opposite) == Sign::zero) {
                flat.insert(edge_of(slot, corner));
                flat.insert(twin);
            }
        }
    }
    return flat;
}

void HullBuilder::measure(ConvexHull& hull) const {
    // A plane's offset is six times the volume of the tetrahedron from the origin to its face.
    double volume = 0;
    double error = 0;
    for (Index slot = 0; slot < faces_.size(); ++slot) {
        if (in_use(slot)) {
            volume += faces_[slot].plane.offset;
            error += faces_[slot].plane.error;
            hull.area += length(faces_[slot].plane.normal) / 2;
        }
    }
    if (!(volume > 1e10 * error)) {
        volume = 0;
        for (Index slot = 0; slot < faces_.size(); ++slot) {
            if (in_use(slot)) {
                const auto [a, b, c] = faces_[slot].vertices;
                volume -= orient3d_value(vertices_[a].position, vertices_[b].position, vertices_[c].position, origin_);
            }
        }
    }
    hull.volume = volume / 6;
}

ConvexHull HullBuilder::merged() const {
    const HalfEdgeSet flat = find_flat_edges();

    // A vertex is strictly extreme when three or more creases meet there.
    std::vector<Index> creases(vertices_.size());
    for (Index slot = 0; slot < faces_.size(); ++slot) {
        for (Index corner = 0; corner < 3 && in_use(slot); ++corner) {
            const HalfEdge edge = edge_of(slot, corner);
            creases[start_of(edge)] += flat.contains(edge) ? 0 : 1;
        }
    }
    std::vector<std::uint64_t> extreme((points_.size() + 63) / 64);
    for (Index vertex = 0; vertex < vertices_.size(); ++vertex) {
        const Index point = vertices_[vertex].point;
        extreme[point / 64] |= std::uint64_t{creases[vertex] >= 3} << point % 64;
    }

    ConvexHull hull{.dimension = 3, .vertices = set_bits(extreme, vertices_.size())};
    hull.corners.reserve(3 * face_count());
    hull.face_ends.reserve(face_count());
    HalfEdgeSet used = flat;
    for (Index slot = 0; slot < faces_.size(); ++slot) {
        while (!used.contains_all_of(slot) && in_use(slot)) {
            const HalfEdge first = used.first_missing_of(slot);
            HalfEdge edge = first;
            do {
                used.insert(edge);
                if (creases[start_of(edge)] >= 3) {
                    hull.corners.push_back(vertices_[start_of(edge)].point);
                }
                edge = next_in_face(edge);
                while (flat.contains(edge)) {
                    edge = next_in_face(twin_of(edge));
                }
            } while (edge != first);
            hull.face_ends.push_back(static_cast<Index>(hull.corners.size()));
        }
    }
    measure(hull);
    return hull;
}

} // namespace hullscope
