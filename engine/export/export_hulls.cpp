#include "engine/export/export_hulls.hpp"

#include "engine/core/parallel.hpp"
#include "engine/core/progress.hpp"
#include "engine/core/text.hpp"
#include "engine/decompose/thin.hpp"
#include "engine/export/hull_pieces.hpp"
#include "engine/export/written_hull.hpp"
#include "engine/hull/convex_hull.hpp"
#include "engine/hull/outside_points.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hullscope {
namespace {

constexpr Tolerance usual_tolerance{Tolerance::Kind::share, 0.02};

/// Makes the hulls of one body.
class Finisher {
public:
    Finisher(const Mesh& body, const HullRequest& request, double metres_per_unit, Progress* progress)
        : body_(body), request_(request), metres_(metres_per_unit), progress_(progress) {}

    void add_to(CollisionHulls& result, std::span<const PieceHull> pieces) const {
        std::vector<CoarseHull> hulls(pieces.size());
        const double slack = slack_for(pieces);
        parallel_for(pieces.size(), [&](std::size_t k) { hulls[k] = hull_of(pieces[k], slack); });

        std::vector<std::optional<SimpleShape>> shapes(pieces.size());
        if (!body_.is_point_cloud()) {
            shapes = request_.primitives == Primitives::never ? shapes : shapes_for(pieces, hulls);
            const CollisionFit fit = measure_fit(body_, as_collided(hulls, shapes), progress_);
            CollisionFit& worst = result.fit ? *result.fit : result.fit.emplace();
            worst.excess = std::ranges::max(worst.excess, fit.excess, {}, &Deviation::distance);
            worst.miss = std::ranges::max(worst.miss, fit.miss, {}, &Deviation::distance);
            result.bodies_beyond_tolerance += has_tolerance() && fit.error() > tolerance() ? 1 : 0;
        }
        std::ranges::move(hulls, std::back_inserter(result.hulls));
        std::ranges::transform(shapes, std::back_inserter(result.roles),
                               [&](const auto& shape) { return HullRole{pieces.front().body, shape}; });
    }

private:
    [[nodiscard]] double tolerance() const { return tolerance_of(body_, request_, metres_); }

    [[nodiscard]] bool has_tolerance() const {
        return request_.scope == HullScope::decomposed && (request_.tolerance || !request_.max_hulls);
    }

    /// The miss that is accepted for the sake of fewer vertices.
    [[nodiscard]] double slack_for(std::span<const PieceHull> pieces) const {
        const auto excess = [](const PieceHull& piece) { return piece.excess.distance; };
        const double worst = excess(*std::ranges::max_element(pieces, {}, excess));
        return std::max(has_tolerance() ? tolerance() : 0, worst) / 3;
    }

    [[nodiscard]] CoarseHull written(std::span<const Vec3> points, const HullBudget& budget) const {
        return hull_as_written(points, budget, request_.format, metres_, progress_);
    }

    [[nodiscard]] CoarseHull hull_of(const PieceHull& piece, double slack) const {
        report_progress(progress_, "Choosing vertices");
        const HullBudget budget = request_.budget();
        if (piece.vertices.empty()) {
            return written(piece.points, budget);
        }
        const std::optional<std::vector<Vec3>> corners = corners_worth_keeping(piece, slack);
        if (corners && corners->size() <= budget.max_vertices && budget.fit == HullFit::inside) {
            CoarseHull hull = written(*corners, budget);
            for (const OutsidePoint& point : points_outside(piece.points, hull.vertices, hull.triangles)) {
                hull.error = std::max(hull.error, point.distance);
            }
            hull.full_volume = std::max(hull.full_volume, convex_hull(piece.points, progress_).volume);
            return hull;
        }
        // A round piece takes what the budget allows, but no more than its slack needs.
        for (std::size_t vertices = 64;; vertices *= 2) {
            CoarseHull hull =
                written(piece.points, {std::min(vertices, budget.max_vertices), budget.max_faces, budget.fit});
            if (vertices >= budget.max_vertices || hull.error <= std::max(2 * slack, 2e-3 * std::sqrt(hull.area)) ||
                vertices >= piece.points.size()) {
                return hull;
            }
        }
    }

    /// Those hulls become meshes of their shapes.
    std::vector<std::optional<SimpleShape>> shapes_for(std::span<const PieceHull> pieces,
                                                       std::vector<CoarseHull>& hulls) const {
        std::vector<std::vector<Vec3>> points(hulls.size());
        for (std::size_t k = 0; k < hulls.size(); ++k) {
            points[k] = hulls[k].thickness > 0 ? hulls[k].vertices : pieces[k].points;
        }
        std::vector<std::optional<SimpleShape>> shapes = simple_shapes_for(body_, points, tolerance(), progress_);
        HullBudget budget = request_.engine == GameEngine::unreal ? HullBudget{} : request_.budget();
        budget.fit = HullFit::inside;
        parallel_for(hulls.size(), [&](std::size_t k) {
            if (const std::optional<SimpleShape>& shape = shapes[k]) {
                CoarseHull mesh = written(points_on(*shape, Roundness::for_a_file), budget);
                mesh.full_volume = hulls[k].full_volume;
                mesh.thickness = hulls[k].thickness;
                hulls[k] = std::move(mesh);
            }
        });
        return shapes;
    }

    /// Unreal makes the true shape from its mesh. Any other engine is given the mesh.
    [[nodiscard]] std::vector<CoarseHull> as_collided(std::vector<CoarseHull> hulls,
                                                      std::span<const std::optional<SimpleShape>> shapes) const {
        for (std::size_t k = 0; k < hulls.size(); ++k) {
            CoarseHull& hull = hulls[k];
            if (const std::optional<SimpleShape>& shape = shapes[k]; shape && request_.engine == GameEngine::unreal) {
                hull.vertices = points_on(*shape, Roundness::to_measure);
                hull.triangles = convex_hull(hull.vertices).triangles();
            } else {
                hull.vertices = as_written(std::move(hull.vertices), request_.format, metres_);
            }
        }
        return hulls;
    }

    const Mesh& body_;
    const HullRequest& request_;
    double metres_;
    Progress* progress_;
};

CollisionHulls finished(const Bodies& bodies, const HullPieces& all, const HullRequest& request, double metres_per_unit,
                        Progress* progress) {
    CollisionHulls result{.body_members = bodies.members()};
    for (Index body = 0; body < bodies.meshes().size(); ++body) {
        if (const auto pieces = std::ranges::equal_range(all.pieces, body, {}, &PieceHull::body); !pieces.empty()) {
            Finisher(bodies.meshes()[body], request, metres_per_unit, progress).add_to(result, pieces);
        }
    }
    for (const CoarseHull& hull : result.hulls) {
        result.vertices += hull.vertices.size();
        result.faces += hull.faces;
        result.volume += hull.volume;
        result.area += hull.area;
        result.full_volume += hull.full_volume;
        result.error = std::max(result.error, hull.error);
    }
    result.notes = notes_on(request, result.hulls, metres_per_unit);
    for (const std::vector<std::string>& more : {bodies.notes(), all.notes}) {
        result.notes.insert(result.notes.end(), more.begin(), more.end());
    }
    return result;
}

} // namespace

HullBudget HullRequest::budget() const {
    if (!engine) {
        return {.max_vertices = max_vertices.value_or(HullBudget::unlimited), .fit = fit};
    }
    const EngineLimits& limits = limits_of(*engine);
    return {std::min(max_vertices.value_or(limits.whole_budget), limits.max_vertices), limits.max_faces, fit};
}

double tolerance_of(const Mesh& body, const HullRequest& request, double metres_per_unit) {
    return allowance_for(request.tolerance.value_or(usual_tolerance), body.positions, metres_per_unit).distance;
}

CollisionHulls collision_hulls(const Bodies& bodies, const HullRequest& request, double metres_per_unit,
                               Progress* progress) {
    CollisionHulls result =
        finished(bodies, pieces_for(bodies, request, metres_per_unit, progress), request, metres_per_unit, progress);
    if (result.fit && result.bodies_beyond_tolerance > 0) {
        const bool lacks_vertices = result.fit->miss.distance > result.fit->excess.distance;
        result.notes.push_back(fmt::format(
            "the tolerance is not met{}: {}",
            bodies.meshes().size() > 1 ? " in " + counted(result.bodies_beyond_tolerance, "object") : "",
            lacks_vertices && request.budget().max_vertices != HullBudget::unlimited
                ? "it takes more vertices in a hull"
            : request.max_hulls && result.hulls.size() >= *request.max_hulls ? "it takes more hulls"
                                                                             : "it is finer than the search can go"));
    }
    return result;
}

CollisionHulls collision_hulls(const Bodies& bodies, const Decomposition& decomposition, std::size_t step,
                               HullRequest request, double metres_per_unit, Progress* progress) {
    request.max_hulls = decomposition.steps.at(step).alive.size();
    request.tolerance = request.primitives == Primitives::never ? std::nullopt : request.tolerance;
    return finished(bodies, pieces_at_step(decomposition, step), request, metres_per_unit, progress);
}

} // namespace hullscope
