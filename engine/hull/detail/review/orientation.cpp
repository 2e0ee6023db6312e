// A face is not judged by its own normal, since a sliver's is noise and that of a face in a deep dent points at the
// centre. Neighbours are wound alike across their edges, and the volume that they enclose says which way is out.

#include "engine/hull/detail/review/heights.hpp"
#include "engine/hull/detail/review/phases.hpp"

namespace hullscope::reviewing {
namespace {

Winding reversed(Winding winding) {
    return winding == Winding::outward ? Winding::inward : Winding::outward;
}

struct Neighbour {
    Index face;
    bool wound_alike;
};

Buckets<Neighbour> neighbours_of(const Faces& faces) {
    return {faces.count(), [&](const auto& put) {
                for (std::size_t edge = 0; edge < faces.edges.size(); ++edge) {
                    if (const std::span<const Side> sides = faces.edges[edge]; sides.size() == 2) {
                        const bool wound_alike = sides[0].from == sides[1].to;
                        put(sides[0].face, Neighbour{sides[1].face, wound_alike});
                        put(sides[1].face, Neighbour{sides[0].face, wound_alike});
                    }
                }
            }};
}

/// What a patch's volume is summed from. A closed one's own corner keeps every term of a convex body positive, however
/// thin it is, where the centre may be rounded to outside it.
Vec3 apex_of(const Faces& faces, std::span<const Index> patch, const Buckets<Neighbour>& neighbours) {
    const bool is_closed =
        std::ranges::all_of(patch, [&](Index face) { return neighbours[face].size() == faces.corners[face].size(); });
    return is_closed && !faces.corners[patch.front()].empty() ? faces.at(faces.corners[patch.front()].front())
                                                              : faces.center;
}

/// Whether most of a patch's area, or the volume that it encloses, says that its `windings` are the wrong way round.
bool is_backwards(const Faces& faces, std::span<const Index> patch, const Vec3& apex, std::span<const Winding> windings,
                  Expected expected, const Allowance& allowance) {
    double volume = 0;
    double area = 0;
    double outward_area = 0;
    Vec3 normal(0);
    for (const Index face : patch) {
        const double sign = windings[face] == Winding::outward ? 1 : -1;
        for (const Index triangle : faces.triangles[face]) {
            const auto [a, b, c] = faces.surface.triangles[triangle];
            volume -= sign * orient3d_value(faces.at(a), faces.at(b), faces.at(c), apex) / 6;
        }
        area += length(faces.normals[face]) / 2;
        outward_area += sign * length(faces.normals[face]) / 2;
        normal += sign * faces.normals[face] / 2.0;
    }
    // Rounding can turn a thin body's volume negative, and one side of a sheet has none.
    const bool has_no_inside =
        expected == Expected::sheet && (std::abs(volume) <= allowance.distance * area || 2 * length(normal) > area);
    return has_no_inside || volume == 0 ? outward_area < 0 : volume < 0;
}

std::vector<Winding> windings_of(const Faces& faces, Expected expected, const Allowance& allowance) {
    const Buckets<Neighbour> neighbours = neighbours_of(faces);
    std::vector<Winding> windings(faces.count(), Winding::outward);
    std::vector<bool> reached(faces.count());
    std::vector<Index> patch;
    for (Index seed = 0; seed < faces.count(); ++seed) {
        if (reached[seed]) {
            continue;
        }
        reached[seed] = true;
        patch = {seed};
        for (std::size_t next = 0; next < patch.size(); ++next) {
            const Winding own = windings[patch[next]];
            for (const auto& [face, wound_alike] : neighbours[patch[next]]) {
                if (!reached[face]) {
                    reached[face] = true;
                    windings[face] = wound_alike ? own : reversed(own);
                    patch.push_back(face);
                }
            }
        }
        if (is_backwards(faces, patch, apex_of(faces, patch, neighbours), windings, expected, allowance)) {
            for (const Index face : patch) {
                windings[face] = reversed(windings[face]);
            }
        }
    }
    return windings;
}

/// On a one-sided surface, such as a projective plane, some neighbours disagree however the faces are turned.
std::vector<bool> inward_faces(const Faces& faces, std::span<const Winding> windings) {
    std::vector<bool> inward(faces.count());
    for (Index face = 0; face < faces.count(); ++face) {
        inward[face] = windings[face] == Winding::inward && faces.has_area[face];
    }
    for (std::size_t edge = 0; edge < faces.edges.size(); ++edge) {
        const std::span<const Side> sides = faces.edges[edge];
        if (sides.size() == 2 && sides[0].from == sides[1].from && windings[sides[0].face] == windings[sides[1].face]) {
            inward[sides[1].face] = faces.has_area[sides[1].face];
        }
    }
    return inward;
}

} // namespace

std::vector<Winding> check_orientation(const Faces& faces, Expected expected, Findings& findings) {
    std::vector<Winding> windings = windings_of(faces, expected, findings.allowance());
    const std::vector<bool> inward = inward_faces(faces, windings);
    if (inward == faces.has_area && std::count(inward.begin(), inward.end(), true) > 1) {
        findings.add({.kind = FlawKind::inside_out, .triangles = faces.triangles_where([](Index) { return true; })});
        return windings;
    }
    for (Index face = 0; face < faces.count(); ++face) {
        if (inward[face]) {
            findings.add(faces.flaw_of_face(FlawKind::inward_face, face));
        }
    }
    return windings;
}

} // namespace hullscope::reviewing
