#include "app/modes/mesh/mesh_mode.hpp"

#include "engine/core/text.hpp"
#include "engine/report/wording.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

Caption mesh_caption(const Report& report) {
    std::string shape = shape_text(*report.topology());
    shape.front() =
        shape.front() >= 'a' && shape.front() <= 'z' ? static_cast<char>(shape.front() - 'a' + 'A') : shape.front();
    const std::int64_t openings = report.openings().count;
    return {shape, fmt::format("Genus {}, with {} to see through. Press U to step its hull.",
                               format_count(report.topology()->genus),
                               openings == 0 ? "no opening" : "about " + counted(openings, "opening"))};
}

} // namespace

MeshMode::MeshMode(Workspace& workspace, HullMode& hull) : workspace_(workspace), hull_(hull) {
    hull.tools = &shapes_;
    workspace.on_open([this]() -> Preparation {
        return [this](const SharedDocument&, Arrival, Progress&) {
            return [this] {
                patches_.clear_selection();
                loop_search_.cancel();
                loops_.reset();
            };
        };
    });
}

bool MeshMode::update(double seconds) {
    if (layers.loops && !loops_ && !loop_search_.running() && workspace_.report().topology() != nullptr) {
        loop_search_.start([this, document = workspace_.document()](Progress& progress) {
            const auto found =
                std::make_shared<const Loops>(find_loops(document->mesh, *document->measures->topology, &progress));
            return [this, found] { loops_ = found; };
        });
    } else if (!layers.loops) {
        loop_search_.cancel();
    }
    if (loop_search_.running()) {
        workspace_.attempt([&] { loop_search_.poll(); });
        layers.loops = loop_search_.running() || loops_; // a search that failed is not tried again by itself
    }
    return hull_.update(seconds) || loop_search_.running();
}

Picture MeshMode::picture() const {
    Picture picture = hull_.picture();
    const Report& report = workspace_.report();
    if (report.topology() == nullptr || shapes_.previewing()) {
        return picture;
    }
    TopologyView view{workspace_.document(), layers, patches_.selection(*report.topology()), loops_,
                      workspace_.settings.theme};
    if (hull_.timeline().step() == 0) {
        picture.caption = mesh_caption(report);
    } else {
        view.layers = {false, false, false, false, false, false}; // the hull's colours have other meanings
    }
    if (workspace_.debug_geometry) {
        draw_topology(picture, view);
    }
    return picture;
}

void MeshMode::annotate(Ui& ui, const Area& scene, const View& view, std::optional<WindowPoint> cursor) {
    if (shows_hull()) {
        hull_.annotate(ui, scene, view, cursor);
    }
    const Document& document = *workspace_.document();
    if (patches_.draw(ui, scene, document)) {
        const Sphere bounds = bounds_of(document, patches_.selection(*document.measures->topology).value());
        camera().frame({bounds.center, 1.6 * bounds.radius}); // clear of the table
    }
}

bool MeshMode::shows_hull() const {
    return !shapes_.previewing() && (hull_.timeline().step() > 0 || workspace_.document()->mesh.is_point_cloud());
}

bool MeshMode::pointer(const PointerEvent& event, const View& view) {
    return shows_hull() && hull_.pointer(event, view);
}

std::optional<std::vector<std::string>> MeshMode::arguments() const {
    std::optional<std::vector<std::string>> words = hull_.arguments();
    if (words && layers.loops) {
        words->emplace_back("--loops");
    }
    return words;
}

void MeshMode::clear_selection() {
    patches_.clear_selection();
    hull_.clear_selection();
}

} // namespace hullscope
