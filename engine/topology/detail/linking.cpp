// A loop bounds inside the solid exactly when it links no loop outside. Over Z/2, two loops link as often as one passes
// over the other in a view from above. The dual loops are pushed outside only in thought: where one crosses an edge, it
// passes over that edge if straight up from the edge is outside. So no distance has to be chosen.
#include "engine/topology/detail/linking.hpp"

#include "engine/core/predicates.hpp"
#include "engine/core/progress.hpp"
#include "engine/core/random.hpp"
#include "engine/shapes/bounds.hpp"
#include "engine/shapes/box_tree.hpp"

namespace hullscope {
namespace {

/// Turned at random, and shaken just enough to give zero-area triangles a side.
Surface in_general_position(Surface surface, Random& random) {
    const Aabb box = bounding_box(surface.positions);
    const Vec3 x = random.on_sphere();
    const Vec3 y = normalize(cross(x, random.on_sphere()));
    for (Vec3& position : surface.positions) {
        const Vec3 p = (position - box.center()) / length(box.size());
        position = Vec3{dot(p, x), dot(p, y), dot(p, cross(x, y))} + random.in_cube() * 1e-11;
    }
    return surface;
}

double turn_from_above(const Vec3& a, const Vec3& b, const Vec3& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

bool passes_over(const Vec3& p, const Vec3& q, const Vec3& a, const Vec3& b) {
    const double at_p = turn_from_above(a, b, p);
    const double at_q = turn_from_above(a, b, q);
    const double at_a = turn_from_above(p, q, a);
    const double at_b = turn_from_above(p, q, b);
    return (at_p > 0) != (at_q > 0) && (at_a > 0) != (at_b > 0) &&
           p.z + (q.z - p.z) * at_p / (at_p - at_q) > a.z + (b.z - a.z) * at_a / (at_a - at_b);
}

bool faces_inward(const Surface& surface) {
    double volume = 0;
    for (Index corner = 0; corner < surface.mate.size(); corner += 3) {
        const double cone = dot(surface.at(corner), cross(surface.at(corner + 1), surface.at(corner + 2)));
        volume += surface.turned[corner / 3] ? -cone : cone;
    }
    return volume < 0;
}

bool up_is_outside(const Surface& surface, Index edge, bool inward) {
    const bool reversed = surface.turned[edge / 3] != inward;
    const Vec3& a = surface.at(reversed ? next_side(edge) : edge);
    const Vec3& b = surface.at(reversed ? edge : next_side(edge));
    const Vec3& c = surface.at(previous_side(edge));
    const Vec3& d = surface.at(previous_side(surface.mate[edge]));
    const bool first_faces_up = orient2d(Vec2(a), Vec2(b), Vec2(c)) == Sign::positive;
    const bool second_faces_up = orient2d(Vec2(b), Vec2(a), Vec2(d)) == Sign::positive;
    return first_faces_up == second_faces_up ? first_faces_up : orient3d(a, b, c, d) == Sign::negative;
}

/// The dual loops as segments, each from the middle of a side to the centre of its triangle.
struct DualSegments {
    DualSegments(const Surface& surface, const LoopBasis& basis) {
        for (Index side = 0; side < surface.mate.size(); ++side) {
            if (!basis.across(surface.edge_at(side)).empty()) {
                const Index first = side - side % 3;
                sides.push_back(side);
                ends.push_back({(surface.at(side) + surface.at(next_side(side))) / 2.0,
                                (surface.at(first) + surface.at(first + 1) + surface.at(first + 2)) / 3.0});
            }
        }
    }

    std::vector<Index> sides;
    std::vector<std::array<Vec3, 2>> ends;
};

Vec3 shadow_of(const Vec3& point) {
    return {point.x, point.y, 0};
}

/// For each loop of the basis, the dual loops that link it when they are pushed outside. That is its tunnel part.
std::vector<Chain> linking_matrix(const Surface& surface, const LoopBasis& basis, Progress* progress) {
    const DualSegments segments(surface, basis);
    std::vector<Vec3> shadow_ends;
    std::vector<Triangle> shadows;
    for (const auto& [from, to] : segments.ends) {
        const auto first = static_cast<Index>(shadow_ends.size());
        shadow_ends.insert(shadow_ends.end(), {shadow_of(from), shadow_of(to)});
        shadows.push_back({first, first + 1, first + 1});
    }
    const BoxTree tree(shadow_ends, shadows, progress);
    const bool inward = faces_inward(surface);
    std::vector<Chain> rows;
    for (const std::vector<Index>& loop : basis.loops()) {
        std::vector<Index> crossed; // the edges whose dual loops pass over this loop
        for (const Index edge : loop) {
            report_progress(progress, "Linking loops", static_cast<double>(rows.size()) / basis.size());
            if (up_is_outside(surface, edge, inward)) {
                crossed.push_back(edge);
            }
            const Vec3& a = surface.at(edge);
            const Vec3& b = surface.at(next_side(edge));
            tree.each_near(shadow_of(a), shadow_of(b), [&](Index segment) {
                const Index side = segments.sides[segment];
                const bool own = edge / 3 == side / 3 || surface.mate[edge] / 3 == side / 3;
                if (!own && passes_over(segments.ends[segment][0], segments.ends[segment][1], a, b)) {
                    crossed.push_back(surface.edge_at(side));
                }
            });
        }
        rows.push_back(basis.class_of(crossed));
    }
    return rows;
}

} // namespace

TunnelProjection::TunnelProjection(const LoopBasis& basis, std::vector<Chain> tunnel_parts)
    : tunnel_parts_(std::move(tunnel_parts)), tunnel_prints_(basis.size()), handle_prints_(basis.size()) {
    // Loop i's class ends in index i, so the parts of that index follow from those of the earlier ones.
    for (Index i = 0; i < basis.size(); ++i) {
        classes_.push_back(basis.class_of(basis.loops()[i]));
        tunnel_prints_[i] = sum_at(tunnel_parts_[i], basis.fingerprints()) ^ sum_at(classes_[i], tunnel_prints_);
        handle_prints_[i] = basis.fingerprints()[i] ^ tunnel_prints_[i];
    }
}

Chain TunnelProjection::operator()(Chain homology) const {
    std::vector<Index> parts;
    while (!homology.empty()) {
        const Index loop = homology.back();
        parts.insert(parts.end(), tunnel_parts_[loop].begin(), tunnel_parts_[loop].end());
        homology = chain_sum(homology, classes_[loop]);
    }
    return chain_of(std::move(parts));
}

bool TunnelProjection::splits_in_half(Progress* progress) const {
    Basis image;
    for (const Chain& part : tunnel_parts_) {
        report_progress(progress, "Linking loops", 1);
        if (!is_tunnel(part)) {
            return false;
        }
        image.add(part);
    }
    return 2 * image.rank() == tunnel_parts_.size();
}

std::optional<TunnelProjection> find_tunnel_projection(const Surface& surface, const LoopBasis& basis,
                                                       Progress* progress) {
    Random random(1);
    for (int attempt = 0; attempt < 3; ++attempt) {
        TunnelProjection projection(basis, linking_matrix(in_general_position(surface, random), basis, progress));
        if (projection.splits_in_half(progress)) {
            return projection;
        }
    }
    return std::nullopt;
}

} // namespace hullscope
