// A loop bounds inside the solid exactly when it links no loop outside. Over Z/2, two loops link as often as one passes
// over the other in a view from above. The dual loops are pushed outside only in thought: where one crosses an edge, it
// passes over that edge if straight up from the edge is outside. So no distance has to be chosen.
#include "engine/topology/detail/linking.hpp"

#include "engine/core/predicates.hpp"
#include "engine/core/progress.hpp"
#include "engine/core/random.hpp"
#include "engine/topology/detail/box_tree.hpp"

namespace hullscope {
namespace {

bool pierces(const Vec3& p, const Vec3& q, const std::array<Vec3, 3>& triangle) {
    const auto& [a, b, c] = triangle;
    if (p == a || p == b || p == c || q == a || q == b || q == c) {
        return false;
    }
    const Sign side = orient3d(a, b, c, p);
    if (side == Sign::zero || static_cast<int>(orient3d(a, b, c, q)) != -static_cast<int>(side)) {
        return false;
    }
    const auto [least, most] = std::minmax({orient3d(p, q, a, b), orient3d(p, q, b, c), orient3d(p, q, c, a)});
    return least != Sign::negative || most != Sign::positive;
}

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

/// Row i lists the dual loops that, pushed outside, link loop i.
std::vector<Chain> linking_matrix(const Surface& surface, const LoopBasis& basis, const ChainTable& table,
                                  Progress* progress) {
    std::unordered_map<Index, Chain> passing_over; // by the set of loops that are passed over
    const auto add_crossing = [&](Index edge, Index dual_loops) {
        Chain& sum = passing_over[basis.along[edge]];
        sum = chain_sum(sum, table[dual_loops]);
    };
    std::vector<BoxTree::Item> used_edges;
    const bool inward = faces_inward(surface);
    for (Index edge = 0; edge < surface.mate.size(); ++edge) {
        if (basis.along[edge] != 0) {
            used_edges.push_back({bounding_box(std::array{surface.at(edge), surface.at(next_side(edge))}), edge});
            if (basis.across[edge] != 0 && up_is_outside(surface, edge, inward)) {
                add_crossing(edge, basis.across[edge]);
            }
        }
    }
    const BoxTree tree(std::move(used_edges));
    for (Index side = 0; side < surface.mate.size(); ++side) {
        const Index dual_loops = basis.across[surface.edge_at(side)];
        if (dual_loops == 0) {
            continue;
        }
        report_progress(progress, "Linking loops", side / static_cast<double>(surface.mate.size()));
        const Vec3 middle = (surface.at(side) + surface.at(next_side(side))) / 2.0;
        const Index first = side - side % 3;
        const Vec3 center = (surface.at(first) + surface.at(first + 1) + surface.at(first + 2)) / 3.0;
        Aabb below = bounding_box(std::array{middle, center});
        below.min.z = -1;
        tree.each_overlap(below, [&](Index edge) {
            const bool own = edge / 3 == side / 3 || surface.mate[edge] / 3 == side / 3;
            if (!own && passes_over(middle, center, surface.at(edge), surface.at(next_side(edge)))) {
                add_crossing(edge, dual_loops);
            }
        });
    }
    std::vector<Chain> rows(basis.size);
    for (const auto& [loops, dual_loops] : passing_over) {
        for (const Index loop : table[loops]) {
            rows[loop] = chain_sum(rows[loop], dual_loops);
        }
    }
    return rows;
}

/// Pushing the dual loops inside instead adds the identity, so on a solid the matrix is a projection of half rank.
bool splits_in_half(const TunnelProjection& projection) {
    Basis image;
    for (const Chain& row : projection.of_basis) {
        if (projection(row) != row) {
            return false;
        }
        image.add(row);
    }
    return 2 * image.rank() == projection.of_basis.size();
}

} // namespace

bool crosses_itself(const Surface& surface, Progress* progress) {
    const auto corners = [&](Index t) {
        return std::array{surface.at(3 * t), surface.at(3 * t + 1), surface.at(3 * t + 2)};
    };
    std::vector<BoxTree::Item> items;
    items.reserve(surface.triangles.size());
    for (Index triangle = 0; triangle < surface.triangles.size(); ++triangle) {
        items.push_back({bounding_box(corners(triangle)), triangle});
    }
    const BoxTree tree(std::move(items));
    bool found = false;
    for (Index edge = 0; edge < surface.mate.size() && !found; ++edge) {
        if (edge % 1024 == 0) {
            report_progress(progress, "Looking for self-intersections",
                            edge / static_cast<double>(surface.mate.size()));
        }
        if (surface.edge_at(edge) == edge) {
            const std::array ends{surface.at(edge), surface.at(next_side(edge))};
            tree.each_overlap(bounding_box(ends),
                              [&](Index triangle) { found = found || pierces(ends[0], ends[1], corners(triangle)); });
        }
    }
    return found;
}

Chain TunnelProjection::operator()(const Chain& loop) const {
    Chain sum;
    for (const Index member : loop) {
        sum = chain_sum(sum, of_basis[member]);
    }
    return sum;
}

std::optional<TunnelProjection> find_tunnel_projection(const Surface& surface, const LoopBasis& basis,
                                                       const ChainTable& table, Progress* progress) {
    Random random(1);
    for (int attempt = 0; attempt < 3; ++attempt) {
        TunnelProjection projection{linking_matrix(in_general_position(surface, random), basis, table, progress)};
        if (splits_in_half(projection)) {
            return projection;
        }
    }
    return std::nullopt;
}

} // namespace hullscope
