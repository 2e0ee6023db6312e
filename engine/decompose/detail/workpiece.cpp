#include "engine/decompose/detail/workpiece.hpp"

#include "engine/decompose/detail/excess.hpp"
#include "engine/decompose/detail/hinges.hpp"
#include "engine/decompose/detail/hollow.hpp"

#include <bit>

namespace hullscope::decomposition {
namespace {

constexpr std::size_t most_shards_to_try = 3000;
constexpr double shards_of_a_sketch = 1500;

} // namespace

Workpiece::Workpiece(const Mesh& mesh, std::optional<double> tolerance, std::size_t bodies, Progress* progress)
    : solid_(mesh, progress), soundings_(solid_, std::max(8, 19 - static_cast<int>(std::bit_width(bodies)))),
      tolerance_(tolerance), negligible_(2e-3 * solid_.size()), creases_(mesh.triangles.size()) {
    if (tolerance_) {
        tolerance_ = std::max(*tolerance_, 10 * snap());
        negligible_ = std::max(std::min(negligible_, *tolerance_ / 2), *tolerance_ / 8);
    }
    find_creases();
}

void Workpiece::find_creases() {
    const std::span<const Vec3> at = solid_.positions();
    each_hinge(at.size(), solid_.triangles(), [&](Index from, Index to, Index left, Index right) {
        const Vec3 a = normal_of(at, solid_.triangles()[left]);
        const Vec3 b = normal_of(at, solid_.triangles()[right]);
        const double sharpness = 1 - dot(a, b);
        if (sharpness > 1e-4 && dot(cross(a, b), at[to] - at[from]) < 0) {
            const Vec3 normal = normalize(a - b);
            for (Crease* crease : {&creases_[left], &creases_[right]}) {
                *crease = sharpness > crease->sharpness ? Crease{sharpness, {normal, dot(normal, at[from])}} : *crease;
            }
        }
    });
}

void Workpiece::add_struts(Piece& piece) const {
    constexpr int samples = 8;
    const std::vector<Vec3>& at = piece.hull.vertices;
    const std::vector<Triangle>& faces = piece.hull.triangles;
    Index near = 0;
    const auto is_deep = [&](const Vec3& point) {
        const Sounding here = soundings_.at(point, near, 10 * snap());
        near = here.near;
        return here.place == Sounding::Place::inside ||
               (here.place == Sounding::Place::by_an_opening && solid_.fullness(point) > 0.55);
    };
    // Returns how many of the samples it spans.
    const auto add_from = [&](const Vec3& start, const Vec3& end) {
        int reached = 0;
        while (reached < samples - 1 && is_deep(mix(start, end, (reached + 1.0) / samples))) {
            ++reached;
        }
        if (reached > 0) {
            std::vector<Vec3>& points = piece.shards.points;
            points.insert(points.end(),
                          {start, reached == samples - 1 ? end : mix(start, end, 1.0 * reached / samples)});
            piece.shards.add(no_index,
                             std::array{static_cast<Index>(points.size() - 2), static_cast<Index>(points.size() - 1)});
        }
        return reached;
    };
    each_hinge(at.size(), faces, [&](Index from, Index to, Index left, Index right) {
        if (dot(normal_of(at, faces[left]), normal_of(at, faces[right])) < 0.95 &&
            add_from(at[from], at[to]) < samples - 1) {
            add_from(at[to], at[from]);
        }
    });
}

Piece Workpiece::piece_of(Shards shards) const {
    Piece piece{.hull = rough_hull(shards.points, snap())};
    piece.excess = measure_excess(piece.hull);
    const bool had_struts = shards.shards.back().triangle == no_index;
    piece.shards = without_struts(std::move(shards));
    // By an opening, the solid ends in mid-air. No cut brings a hull that reaches there nearer to the mesh.
    if (had_struts && piece.excess.distance > negligible_ && solid_.fullness(piece.excess.from) > 0.1) {
        RoughHull bare = rough_hull(piece.shards.points, snap());
        if (const Deviation excess = measure_excess(bare); excess.distance < 0.9 * piece.excess.distance) {
            piece.hull = std::move(bare);
            piece.excess = excess;
        }
    }
    piece.box = bounding_box(piece.hull.vertices);
    add_struts(piece);
    if (piece.shards.shards.size() > most_shards_to_try) {
        piece.sketch = sketch_of(piece.shards, std::max(std::sqrt(piece.hull.area() / shards_of_a_sketch), snap()));
    }
    return piece;
}

Deviation Workpiece::measure_excess(const RoughHull& hull) const {
    const auto search = [&](const ExcessSearch& how) {
        return excess_of(soundings_, hull.vertices, hull.triangles, hull.centre(), how);
    };
    Deviation worst = search({.slack = 0.1, .least = negligible_, .finest = hull.extent() / 100, .slope = 0.8});
    if (tolerance_ && worst.distance <= *tolerance_) {
        const Deviation sure = search({.slack = 0.02, .least = *tolerance_, .finest = *tolerance_ / 50});
        worst = sure.distance > worst.distance ? sure : worst;
    }
    return filled_hollow(soundings_, hull, worst.distance, tolerance_.value_or(solid_.size() / 50)).value_or(worst);
}

Deviation Workpiece::exact_excess(const Piece& piece) const {
    const double least = std::max(piece.excess.distance, negligible_);
    const Deviation found = excess_of(soundings_, piece.hull.vertices, piece.hull.triangles, piece.hull.centre(),
                                      {.slack = 0.01, .least = least, .finest = least / 100});
    return found.distance > piece.excess.distance ? found : piece.excess;
}

Deviation Workpiece::estimate_excess(const RoughHull& hull, double least, double too_much) const {
    const ExcessSearch search{.slack = 0.15,
                              .least = std::max(least, negligible_),
                              .finest = hull.extent() / 26,
                              .slope = 0.5,
                              .too_much = too_much};
    return excess_of(soundings_, hull.vertices, hull.triangles, hull.centre(), search);
}

std::vector<CuttingPlane> Workpiece::lids_of(const RoughHull& hull) const {
    std::vector<CuttingPlane> lids;
    for (std::size_t face = 0; face < hull.triangles.size() && !solid_.is_closed(); ++face) {
        const auto [a, b, c] = hull.triangles[face];
        const Vec3 middle = (hull.vertices[a] + hull.vertices[b] + hull.vertices[c]) / 3.0;
        if (soundings_.at(middle, 0, negligible_).place == Sounding::Place::by_an_opening &&
            is_in_solid(solid_, middle, hull.centre()) && !solid_.holds(middle + hull.planes[face].normal * snap())) {
            lids.push_back(hull.planes[face]);
        }
    }
    return lids;
}

} // namespace hullscope::decomposition
