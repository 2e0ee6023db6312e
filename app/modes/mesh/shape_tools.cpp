#include "app/modes/mesh/shape_tools.hpp"

#include "app/modes/mesh/shape_drawing.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/report/hull_report.hpp"

#include <fmt/core.h>

#include <utility>

namespace hullscope {
namespace {

/// The comparison draws a hull with more vertices than this from a coarser one.
constexpr std::size_t max_drawn_vertices = 2000;

constexpr std::size_t hulls_per_piece = 100;

} // namespace

void ShapeTools::follow_document() {
    if (std::exchange(document_, workspace_.document()) == workspace_.document()) {
        return;
    }
    hulls_job_.cancel();
    comparison_job_.cancel();
    started_ = finished_ = std::nullopt;
    hulls_.reset();
    refusal_.clear();
    comparison_started_ = false;
    comparison_.reset();
}

bool ShapeTools::update() {
    follow_document();
    shown_ = std::exchange(drawn_, {});

    // Work on the same parts is left to finish, so that figures keep arriving while the slider is dragged.
    const HullTask wanted{request_, workspace_.report().metres_per_unit};
    const bool outdated = started_ && started_->request.scope != request_.scope;
    if (shown_.export_controls && started_ != wanted && (outdated || !hulls_job_.running())) {
        start_hulls(wanted);
    }
    if (shown_.comparison && !std::exchange(comparison_started_, true)) {
        start_comparison();
    }
    bool busy = false;
    for (Job* job : {&hulls_job_, &save_job_, &comparison_job_}) {
        busy = busy || job->running(); // one more frame after it ends, to start what is wanted by then
        workspace_.attempt([&] { job->poll(0.002); });
    }
    return busy;
}

void ShapeTools::start_hulls(const HullTask& task) {
    started_ = task;
    hulls_job_.start([this, task, document = document_](Progress& progress) {
        std::shared_ptr<const CollisionHulls> hulls;
        std::string refusal;
        try {
            hulls = std::make_shared<const CollisionHulls>(
                collision_hulls(document->mesh, task.request, task.metres_per_unit, &progress));
        } catch (const Error& error) {
            refusal = error.what();
        }
        return [this, task, hulls, refusal] {
            hulls_ = hulls;
            refusal_ = refusal;
            finished_ = task;
        };
    });
}

void ShapeTools::start_comparison() {
    comparison_job_.start([this, document = document_](Progress& progress) {
        const std::span<const Vec3> points = document->mesh.positions;
        return [this, result = std::make_shared<const Comparison>(Comparison{
                          fit_shapes(points, &progress), coarse_hull(points, {.max_vertices = max_drawn_vertices}, 1,
                                                                     &progress)})] { comparison_ = result; };
    });
}

void ShapeTools::save() {
    const auto* file = std::get_if<std::filesystem::path>(&document_->source);
    const MeshOrigin origin = origin_of(document_->mesh, file != nullptr ? *file : path_from_utf8(document_->name),
                                        finished_->metres_per_unit);
    save_job_.start([this, origin, document = document_, hulls = hulls_, engine = request_.engine,
                     format = request_.format](Progress&) {
        return [this, document, format, bytes = hulls_file(document->mesh, origin, hulls->hulls, engine, format)] {
            if (document != workspace_.document()) {
                throw Error("the hulls of " + document->name + " were not saved, because another input was opened");
            }
            workspace_.save_beside_document(
                std::string("-hull") + scene_extensions.at(static_cast<std::size_t>(format)), bytes);
        };
    });
}

bool ShapeTools::previewing() const {
    const bool of_shape = shown_.comparison && comparison_ && chosen_;
    const bool of_hulls = shown_.export_controls && hulls_ && preview_hulls_;
    return workspace_.debug_geometry && document_ == workspace_.document() && (of_shape || of_hulls);
}

void ShapeTools::end_preview() {
    preview_hulls_ = preview_hulls_ && !shown_.export_controls;
    chosen_.reset();
}

std::optional<Picture> ShapeTools::preview() const {
    if (!previewing()) {
        return std::nullopt;
    }
    const Palette& colors = workspace_.palette();
    const auto theme = static_cast<std::uint64_t>(workspace_.settings.theme);
    const double metres = workspace_.report().metres_per_unit;
    Picture picture{{.backdrop = colors.backdrop, .mesh = document_->mesh.is_point_cloud() ? nullptr : document_}};
    std::vector<Piece>& pieces = picture.scenery.pieces;
    if (shown_.comparison && comparison_ && chosen_) {
        const ShapeFits& fits = comparison_->fits;
        const PieceKey key{comparison_, {theme, static_cast<std::uint64_t>(*chosen_)}};
        pieces.push_back({.key = key, .build = [result = comparison_, shape = *chosen_, color = colors.amber] {
                              return shape_drawing(result->fits, result->hull, shape, color);
                          }});
        picture.caption = {name_of(*chosen_),
                           fmt::format("{} m³, {} of the hull's volume.",
                                       format_number(fits.volume_of(*chosen_) * metres * metres * metres),
                                       share_text(fits.volume_of(*chosen_), fits.hull_volume))};
        return picture;
    }
    for (std::size_t first = 0; first < hulls_->hulls.size(); first += hulls_per_piece) {
        const PieceKey key{hulls_, {theme, first}};
        const auto build = [all = hulls_, task = *finished_, first, &colors] {
            const std::span rest = std::span(all->hulls).subspan(first);
            const std::span piece = rest.first(std::min(rest.size(), hulls_per_piece));
            std::vector<CoarseHull> hulls(piece.begin(), piece.end());
            for (CoarseHull& hull : hulls) {
                hull.vertices = as_written(std::move(hull.vertices), task.request.format, task.metres_per_unit);
            }
            return hulls_drawing(hulls, colors);
        };
        pieces.push_back({.key = key, .build = build});
    }
    picture.caption = {
        hulls_->hulls.size() == 1 ? "Collision hull" : counted(hulls_->hulls.size(), "collision hull"),
        fmt::format("{} hold {} of the full volume, and {}.", counted(hulls_->vertices, "vertex", "vertices"),
                    share_text(hulls_->volume, hulls_->full_volume),
                    hulls_->error == 0
                        ? "every point"
                        : "no point is more than " + format_number(hulls_->error * metres) + " m outside")};
    return picture;
}

} // namespace hullscope
