#include "app/modes/mesh/mesh_mode.hpp"

#include "app/document/questions.hpp"
#include "app/overlays/shapes/shape_tools.hpp"
#include "engine/core/text.hpp"
#include "engine/report/wording.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

constexpr ModeFlag loops_flag{"--loops", "Show handle and tunnel loops in the mesh mode"};

std::string inside_out_text(const Topology& topology) {
    if (topology.inside_out_patches == 0) {
        return "";
    }
    return topology.inside_out_patches == std::ssize(topology.patches) ? ", inside out" : ", partly inside out";
}

Caption mesh_caption(const Report& report) {
    std::string shape = shape_text(*report.topology());
    shape.front() =
        shape.front() >= 'a' && shape.front() <= 'z' ? static_cast<char>(shape.front() - 'a' + 'A') : shape.front();
    const std::int64_t openings = report.openings().count;
    return {shape + inside_out_text(*report.topology()),
            fmt::format("Genus {}, with {} to see through. Press U to step its hull.",
                        format_count(report.topology()->genus),
                        openings == 0 ? "no opening" : "about " + counted(openings, "opening"))};
}

} // namespace

ModeKind MeshMode::kind() {
    return {.name = "Mesh",
            .make = make_mode<MeshMode>,
            .flags = {loops_flag},
            .home_of = InputKind::mesh,
            .still = Still::first_step};
}

MeshMode::MeshMode(const ModeContext& context, const ModeFlags& flags)
    : AssetMode(context), layers_{.loops = flags.has(loops_flag)} {}

void MeshMode::open(Arrival /*arrival*/) {
    patches_.clear_selection();
    defect_.reset();
    loops_.reset();
}

bool MeshMode::update(double seconds) {
    if (layers_.loops && context_.document.report().topology() != nullptr) {
        ask_for_loops();
    }
    if (!layers_.loops) {
        context_.document.results().withdraw<SurfaceLoops>();
    }
    if (timeline().step() > 0) {
        defect_.reset();
    }
    return AssetMode::update(seconds);
}

void MeshMode::ask_for_loops() {
    const Answer<SurfaceLoops> answer = context_.document.results().ask(SurfaceLoops{});
    loops_ = answer.result;
    if (!answer.failure.empty()) {
        context_.status.fail(answer.failure);
        layers_.loops = false;
    }
}

Picture MeshMode::scene() const {
    Picture picture = AssetMode::scene();
    const Report& report = context_.document.report();
    if (report.topology() != nullptr && context_.hull.timeline().step() == 0) {
        picture.caption = mesh_caption(report);
    }
    return picture;
}

void MeshMode::debug_draw(Picture& picture) const {
    AssetMode::debug_draw(picture);
    const Topology* topology = context_.document.report().topology();
    if (topology != nullptr && !context_.shapes.previewing()) {
        const bool stepped = context_.hull.timeline().step() > 0; // the hull's colours have other meanings
        draw_topology(picture, {context_.document.asset(), stepped ? std::nullopt : std::optional(layers_),
                                patches_.selection(*topology), loops_, context_.viewing.settings.theme});
        if (defect_ && !stepped) {
            draw_defect(picture, context_.document.asset(), *defect_);
        }
    }
}

void MeshMode::annotate(Ui& ui, const Area& area, const View& view, std::optional<WindowPoint> cursor) {
    if (shows_hull()) {
        AssetMode::annotate(ui, area, view, cursor);
    }
    const Asset& asset = *context_.document.asset();
    if (patches_.draw(ui, area, asset)) {
        const Sphere bounds = bounds_of(asset, patches_.selection(*asset.measures->topology).value());
        camera().frame({bounds.center, 1.6 * bounds.radius}); // clear of the table
        defect_.reset();
    }
}

bool MeshMode::shows_hull() const {
    return !context_.shapes.previewing() &&
           (context_.hull.timeline().step() > 0 || context_.document.asset()->mesh.is_point_cloud());
}

bool MeshMode::pointer(const PointerEvent& event, const View& view) {
    if (!shows_hull() && event.kind == PointerEvent::Kind::click) {
        select_object(event.position, view);
        return false;
    }
    return AssetMode::pointer(event, view);
}

std::optional<std::vector<std::string>> MeshMode::arguments() const {
    std::optional<std::vector<std::string>> words = AssetMode::arguments();
    if (words && layers_.loops) {
        words->emplace_back(loops_flag.name);
    }
    return words;
}

bool MeshMode::has_selection() const {
    const Topology* topology = context_.document.report().topology();
    return defect_ || (topology != nullptr && patches_.selection(*topology)) || AssetMode::has_selection();
}

void MeshMode::clear_selection() {
    patches_.clear_selection();
    defect_.reset();
    AssetMode::clear_selection();
}

} // namespace hullscope
