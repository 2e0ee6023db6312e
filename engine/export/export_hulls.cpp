#include "engine/export/export_hulls.hpp"

#include "engine/core/text.hpp"
#include "engine/export/body_hulls.hpp"
#include "engine/export/hull_pieces.hpp"
#include "engine/export/written_hull.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hullscope {
namespace {

constexpr Tolerance usual_tolerance{Tolerance::Kind::share, 0.02};

/// In metres.
constexpr double player_radius = 0.3;

const char* why_beyond_tolerance(const CollisionHulls& found, const CollisionFit& fit, const HullRequest& request) {
    const auto is_full = [&](const CoarseHull& hull) { return hull.vertices.size() >= request.budget().max_vertices; };
    if (std::ranges::any_of(found.hulls, is_full) &&
        (fit.miss.distance > fit.excess.distance || request.fit == HullFit::enclosing)) {
        return "it takes more vertices in a hull";
    }
    if (request.max_hulls) {
        return "it takes more hulls";
    }
    if (std::ranges::any_of(found.roles, [](const HullRole& role) { return role.primitive.has_value(); })) {
        return "the mesh that stands for a primitive is too coarse";
    }
    return "it is finer than the search can go";
}

void add(BodyHulls made, Index body, CollisionHulls& all) {
    std::ranges::move(made.hulls, std::back_inserter(all.hulls));
    std::ranges::transform(made.shapes, std::back_inserter(all.roles),
                           [&](const std::optional<SimpleShape>& shape) { return HullRole{body, shape}; });
    if (made.fit) {
        (all.fit ? *all.fit : all.fit.emplace()).add(*made.fit);
    }
    all.bodies_beyond_tolerance += made.is_beyond_tolerance ? 1 : 0;
}

CollisionHulls finished(const Bodies& bodies, const HullPieces& all, const HullRequest& request, double metres_per_unit,
                        Progress* progress) {
    CollisionHulls result{.body_members = bodies.members()};
    for (Index body = 0; body < bodies.meshes().size(); ++body) {
        if (const auto pieces = std::ranges::equal_range(all.pieces, body, {}, &PieceHull::body); !pieces.empty()) {
            add(hulls_of_body(bodies.meshes()[body], pieces, request, metres_per_unit, progress), body, result);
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
    if (result.fit && result.fit->fills_inward_surface) {
        result.notes.emplace_back(
            "an open surface that faces inwards counts as a solid that is inside out, so the hulls "
            "fill it; if it is a room, give its walls a thickness");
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
    if (!result.fit || !request.heeds_tolerance()) {
        return result;
    }
    if (const std::size_t beyond = result.bodies_beyond_tolerance; beyond > 0) {
        result.notes.push_back(fmt::format("the tolerance is not met{}: {}",
                                           bodies.meshes().size() > 1 ? " in " + counted(beyond, "object") : "",
                                           why_beyond_tolerance(result, *result.fit, request)));
    } else if (const double excess = result.fit->excess.distance * metres_per_unit;
               !request.tolerance && excess > player_radius) {
        result.notes.push_back(
            fmt::format("at this size the usual tolerance of 2% may seal an opening {} wide; give one in metres",
                        format_length(2 * excess)));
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
