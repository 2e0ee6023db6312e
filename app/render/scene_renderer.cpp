#include "app/render/scene_renderer.hpp"

#include <glad/gl.h>

#include <chrono>
#include <set>

namespace hullscope {
namespace {

/// A full picture that takes less than this is drawn with no draft before it.
constexpr double quick_seconds = 0.025;

/// The clock is read only after the GPU has finished, which is not worth waiting for after less work than this.
constexpr std::size_t vertices_between_waits = 8000;

double seconds_since(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void clear(Color backdrop) {
    const glm::vec3 shares = glm::vec3(backdrop.r, backdrop.g, backdrop.b) / 255.0F;
    glDepthMask(GL_TRUE);
    glClearColor(shares.r, shares.g, shares.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

/// Drivers compile a program for each state when it is first drawn with. This has that done before the first key.
void rehearse(const View& view, const Programs& programs) {
    const Vec3 corner = view.stage.center;
    const double side = view.stage.radius / 100;
    DrawList marks;
    for (const Fill fill : {Fill::solid, Fill::glass, Fill::ghost}) {
        marks.triangle({corner, corner + Vec3(side, 0, 0), corner + Vec3(0, side, 0)}, {}, fill);
    }
    marks.line(corner, corner + side, {});
    marks.point(corner, {});
    const UploadedList uploaded(marks, view);
    for (const DebugPass pass : debug_passes) {
        uploaded.draw(pass, programs);
    }
}

} // namespace

void SceneRenderer::show(Scenery scenery, const View& view, Pixels size) {
    const bool first = !front_;
    const bool resized = first || front_->size() != size;
    if (!resized && view == view_ && scenery == scenery_) {
        return;
    }
    if (resized) {
        front_.emplace(size, Smoothing::none);
        back_.emplace(size, Smoothing::multisample);
    }
    if (view.stage.center != view_.stage.center || view.stage.radius != view_.stage.radius) {
        pieces_.clear(); // they were uploaded in the old stage's coordinates
        meshes_.keep_only({});
    }
    scenery_ = std::move(scenery);
    view_ = view;
    std::vector<ShownMesh> shown = scenery_.meshes;
    std::ranges::transform(scenery_.insets, std::back_inserter(shown), &Inset::mesh);
    meshes_.keep_only(shown);
    forget_unused_pieces();
    overlay_.emplace(scenery_.overlay, view_);
    programs_.set_view(view_, size);
    if (first) {
        prepare(*front_);
        rehearse(view_, programs_);
    }

    tasks_ = plan(Detail::full);
    next_task_ = 0;
    seconds_spent_ = 0;
    if (!full_is_quick_ || !refine(quick_seconds)) {
        prepare(*front_);
        for (const Task& task : plan(Detail::draft)) {
            task();
        }
    }
}

bool SceneRenderer::refine(double seconds) {
    if (complete()) {
        return true;
    }
    const auto start = std::chrono::steady_clock::now();
    prepare(*back_);
    while (!complete() && seconds_since(start) < seconds) {
        for (std::size_t vertices = 0; !complete() && vertices < vertices_between_waits;) {
            vertices += tasks_[next_task_++]();
        }
        if (complete()) {
            back_->copy_to(front_->framebuffer());
        }
        glFinish();
    }
    seconds_spent_ += seconds_since(start);
    full_is_quick_ = complete() && seconds_spent_ < quick_seconds;
    return complete();
}

std::vector<SceneRenderer::Task> SceneRenderer::plan(Detail detail) {
    std::vector<Task> tasks{[this] {
        clear(scenery_.backdrop);
        return 0;
    }};
    for (const ShownMesh& mesh : scenery_.meshes) {
        if (mesh.finish == Finish::muted) {
            plan_mesh(mesh, detail, tasks);
            tasks.emplace_back([] {
                glDepthMask(GL_TRUE);
                glClear(GL_DEPTH_BUFFER_BIT);
                return 0;
            });
        }
    }
    for (const DebugPass pass : debug_passes) {
        for (const ShownMesh& mesh : scenery_.meshes) {
            if (mesh.finish != Finish::muted &&
                pass == (is_see_through(mesh.finish) ? DebugPass::glass_backs : DebugPass::solids)) {
                plan_mesh(mesh, detail, tasks);
            }
        }
        for (const Piece& piece : scenery_.pieces) {
            if (piece.detail == detail || piece.detail == Detail::both) {
                tasks.emplace_back([this, pass, &piece] {
                    const std::size_t upload = pieces_.contains(piece.key) ? 0 : vertices_between_waits;
                    return upload + uploaded(piece).draw(pass, programs_);
                });
            }
        }
        tasks.emplace_back([this, pass] { return overlay_->draw(pass, programs_); });
    }
    for (const Inset& inset : scenery_.insets) {
        plan_inset(inset, detail, tasks);
    }
    return tasks;
}

void SceneRenderer::plan_inset(const Inset& inset, Detail detail, std::vector<Task>& tasks) {
    const Pixels whole = front_->size();
    const Vec2 density = Vec2(whole) / view_.size;
    const Pixels size = max(round(inset.view.size * density), 1.0);
    const Pixels corner = round(Vec2(inset.corner.x, view_.size.y - inset.corner.y - inset.view.size.y) * density);
    for (std::size_t slice = 0; slice < meshes_.slice_count(inset.mesh, detail); ++slice) {
        tasks.emplace_back([=, this, &inset] {
            if (slice == 0) {
                glEnable(GL_SCISSOR_TEST);
                glScissor(corner.x, corner.y, size.x, size.y);
                clear(inset.backdrop);
                glDisable(GL_SCISSOR_TEST);
            }
            glViewport(corner.x, corner.y, size.x, size.y);
            const std::size_t vertices = meshes_.draw(inset.mesh, detail, slice, {inset.view, size, scenery_.theme});
            glViewport(0, 0, whole.x, whole.y);
            return vertices;
        });
    }
}

void SceneRenderer::plan_mesh(const ShownMesh& mesh, Detail detail, std::vector<Task>& tasks) {
    for (std::size_t slice = 0; slice < meshes_.slice_count(mesh, detail); ++slice) {
        tasks.emplace_back([this, &mesh, detail, slice] {
            return meshes_.draw(mesh, detail, slice, {view_, front_->size(), scenery_.theme});
        });
    }
}

void SceneRenderer::forget_unused_pieces() {
    std::set<PieceKey> used;
    for (const Piece& piece : scenery_.pieces) {
        used.insert(piece.key);
    }
    std::erase_if(pieces_, [&](const auto& entry) { return !used.contains(entry.first); });
}

void SceneRenderer::prepare(const Target& target) const {
    target.bind();
    glEnable(GL_DEPTH_TEST);
    if (!gl_is_embedded()) { // there it is always on
        glEnable(GL_PROGRAM_POINT_SIZE);
    }
    glEnable(GL_POLYGON_OFFSET_FILL);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

const UploadedList& SceneRenderer::uploaded(const Piece& piece) {
    auto found = pieces_.find(piece.key);
    if (found == pieces_.end()) {
        found = pieces_.try_emplace(piece.key, piece.build(), view_).first;
    }
    return found->second;
}

} // namespace hullscope
