#include "engine/export/body_hulls.hpp"

#include "engine/core/parallel.hpp"
#include "engine/core/progress.hpp"
#include "engine/decompose/thin.hpp"
#include "engine/export/written_hull.hpp"
#include "engine/hull/convex_hull.hpp"
#include "engine/hull/outside_points.hpp"

#include <algorithm>

namespace hullscope {
namespace {

/// The miss that is accepted for the sake of fewer vertices, as a share of the excess that is.
constexpr double slack_share = 0.4;

class Finisher {
public:
    Finisher(const Mesh& body, std::span<const PieceHull> pieces, const HullRequest& request, double metres_per_unit,
             Progress* progress)
        : body_(body), pieces_(pieces), request_(request), metres_(metres_per_unit), progress_(progress),
          tolerance_(tolerance_of(body, request, metres_per_unit)),
          accepted_(request.heeds_tolerance() ? tolerance_ : 0),
          made_{std::vector<CoarseHull>(pieces.size()), std::vector<std::optional<SimpleShape>>(pieces.size())} {
        std::ranges::for_each(pieces,
                              [&](const PieceHull& piece) { accepted_ = std::max(accepted_, piece.excess.distance); });
    }

    BodyHulls run() && {
        parallel_for(pieces_.size(),
                     [&](std::size_t k) { made_.hulls[k] = hull_of(pieces_[k], slack_share * accepted_); });
        if (!body_.is_point_cloud()) {
            FitGauge gauge(body_, progress_);
            if (request_.scope == HullScope::decomposed) {
                undo_harmful_thinning(gauge);
            }
            if (request_.primitives == Primitives::where_they_fit) {
                choose_shapes(gauge);
            }
            const CollisionFit& fit = made_.fit.emplace(gauge.measure(as_collided()));
            made_.is_beyond_tolerance = request_.heeds_tolerance() && fit.error() > tolerance_;
        }
        return std::move(made_);
    }

private:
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
        if (!corners || corners->size() > budget.max_vertices || budget.fit == HullFit::enclosing) {
            return searched_hull_of(piece, corners ? corners->size() : 64);
        }
        CoarseHull hull = written(*corners, budget);
        const ConvexHull full = convex_hull(piece.points, progress_);
        std::vector<Vec3> extreme(full.vertices.size());
        std::ranges::transform(full.vertices, extreme.begin(), [&](Index point) { return piece.points[point]; });
        if (const std::vector outside = points_outside(extreme, hull.vertices, hull.triangles); !outside.empty()) {
            hull.error = outside.front().distance;
        }
        hull.full_volume = std::max(hull.full_volume, full.volume);
        return hull;
    }

    /// It takes what the budget allows, but not many more vertices than it needs.
    [[nodiscard]] CoarseHull searched_hull_of(const PieceHull& piece, std::size_t vertices) const {
        const HullBudget budget = request_.budget();
        for (vertices = std::max<std::size_t>(vertices, budget.fit == HullFit::enclosing ? 32 : 8);; vertices *= 2) {
            CoarseHull hull =
                written(piece.points, {std::min(vertices, budget.max_vertices), budget.max_faces, budget.fit});
            const double enough =
                std::max(0.97 * accepted_, request_.heeds_tolerance() ? 0 : std::sqrt(hull.area) / 200);
            if (hull.error <= enough || vertices >= std::min(budget.max_vertices, piece.points.size())) {
                return hull;
            }
        }
    }

    /// Inside a hull there may be places that are further from the mesh than its faces are.
    void undo_harmful_thinning(FitGauge& gauge) {
        const double limit =
            request_.heeds_tolerance() && accepted_ == tolerance_ ? 0.995 * tolerance_ : 1.1 * accepted_;
        for (std::size_t k = 0; k < pieces_.size() && accepted_ > 0; ++k) {
            CoarseHull& hull = made_.hulls[k];
            for (const double share : {slack_share / 4, 0.0}) {
                if (hull.thickness == 0 && !gauge.is_within(hull.vertices, hull.triangles, limit)) {
                    hull = hull_of(pieces_[k], share * accepted_);
                }
            }
        }
    }

    [[nodiscard]] CoarseHull mesh_of(const SimpleShape& shape) const {
        const std::vector<Vec3> points = points_on(shape, Roundness::for_a_file);
        HullBudget budget = request_.engine == GameEngine::unreal ? HullBudget{} : request_.budget();
        budget.max_vertices = std::min(budget.max_vertices, points.size());
        return written(budget.fit == HullFit::inside ? points : points_on(shape, Roundness::to_measure), budget);
    }

    void choose_shapes(FitGauge& gauge) {
        std::vector<std::array<SimpleShape, 3>> candidates(pieces_.size());
        parallel_for(pieces_.size(), [&](std::size_t k) {
            candidates[k] =
                shapes_around(made_.hulls[k].thickness > 0 ? made_.hulls[k].vertices : pieces_[k].points, progress_);
        });
        const auto fits = [&](const SimpleShape& shape) {
            const std::vector<Vec3> points = points_on(shape, Roundness::to_measure);
            return gauge.is_within(points, convex_hull(points).triangles(), 0.97 * tolerance_);
        };
        for (std::size_t k = 0; k < pieces_.size(); ++k) {
            const std::span shapes(candidates[k]);
            if (const auto shape = std::ranges::find_if(shapes, fits); shape != shapes.end()) {
                CoarseHull mesh = mesh_of(*shape);
                mesh.full_volume = made_.hulls[k].full_volume;
                mesh.thickness = made_.hulls[k].thickness;
                made_.hulls[k] = std::move(mesh);
                made_.shapes[k] = *shape;
            }
        }
    }

    /// Unreal makes the true shape from its mesh. Any other engine is given the mesh.
    [[nodiscard]] std::vector<CoarseHull> as_collided() const {
        std::vector<CoarseHull> hulls = made_.hulls;
        for (std::size_t k = 0; k < hulls.size(); ++k) {
            CoarseHull& hull = hulls[k];
            if (const std::optional<SimpleShape>& shape = made_.shapes[k];
                shape && request_.engine == GameEngine::unreal) {
                hull.vertices = points_on(*shape, Roundness::to_measure);
                hull.triangles = convex_hull(hull.vertices).triangles();
            } else {
                hull.vertices = as_written(std::move(hull.vertices), request_.format, metres_);
            }
        }
        return hulls;
    }

    const Mesh& body_;
    std::span<const PieceHull> pieces_;
    const HullRequest& request_;
    double metres_;
    Progress* progress_;
    double tolerance_;
    double accepted_; ///< The tolerance, or the excess that there is already.
    BodyHulls made_;
};

} // namespace

BodyHulls hulls_of_body(const Mesh& body, std::span<const PieceHull> pieces, const HullRequest& request,
                        double metres_per_unit, Progress* progress) {
    return Finisher(body, pieces, request, metres_per_unit, progress).run();
}

} // namespace hullscope
