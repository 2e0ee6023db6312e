// The last pass of a hull: from triangles to maximal flat polygons on strictly extreme vertices.

#include "engine/core/predicates.hpp"
#include "engine/hull/detail/hull_builder.hpp"

#include <bit>

namespace hullscope {
namespace {

Index next_in_face(Index half_edge) {
    return half_edge % 4 == 2 ? half_edge - 2 : half_edge + 1;
}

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

/// For each slot, bit i says that the neighbour over edge i lies in the same plane.
std::vector<std::uint8_t> HullBuilder::find_flat_edges() const {
    std::vector<std::uint8_t> flat(faces_.size());
    for (Index slot = 0; slot < faces_.size(); ++slot) {
        const Face& face = faces_[slot];
        for (Index edge = 0; edge < 3 && in_use(slot); ++edge) {
            const HalfEdge twin = face.twins[edge];
            const Vec3& opposite = vertices_[faces_[twin / 4].vertices[(twin % 4 + 2) % 3]].position;
            if (face.plane.height_of(opposite - origin_) >= -face.plane.error && twin / 4 > slot &&
                orient3d(vertices_[face.vertices[0]].position, vertices_[face.vertices[1]].position,
                         vertices_[face.vertices[2]].position, opposite) == Sign::zero) {
                flat[slot] |= static_cast<std::uint8_t>(1 << edge);
                flat[twin / 4] |= static_cast<std::uint8_t>(1 << twin % 4);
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
    const std::vector<std::uint8_t> flat = find_flat_edges();
    const auto is_flat = [&](HalfEdge edge) { return (flat[edge / 4] >> edge % 4 & 1) != 0; };
    const auto start_of = [&](HalfEdge edge) { return faces_[edge / 4].vertices[edge % 4]; };

    // A vertex is strictly extreme when three or more creases meet there.
    std::vector<Index> creases(vertices_.size());
    for (Index slot = 0; slot < faces_.size(); ++slot) {
        for (HalfEdge edge = 4 * slot; edge < 4 * slot + 3 && in_use(slot); ++edge) {
            creases[start_of(edge)] += is_flat(edge) ? 0 : 1;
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
    std::vector<std::uint8_t> used = flat;
    for (Index slot = 0; slot < faces_.size(); ++slot) {
        while (used[slot] != 7 && in_use(slot)) {
            const HalfEdge first = 4 * slot + std::countr_one(used[slot]);
            HalfEdge edge = first;
            do {
                used[edge / 4] |= static_cast<std::uint8_t>(1 << edge % 4);
                if (creases[start_of(edge)] >= 3) {
                    hull.corners.push_back(vertices_[start_of(edge)].point);
                }
                edge = next_in_face(edge);
                while (is_flat(edge)) {
                    edge = next_in_face(faces_[edge / 4].twins[edge % 4]);
                }
            } while (edge != first);
            hull.face_ends.push_back(static_cast<Index>(hull.corners.size()));
        }
    }
    measure(hull);
    return hull;
}

} // namespace hullscope
