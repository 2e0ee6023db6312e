#include "app/modes/mesh/mesh_mode.hpp"

#include "app/document/questions.hpp"
#include "app/modes/mesh/mesh_caption.hpp"
#include "app/overlays/objects/object_scene.hpp"
#include "app/overlays/shapes/shape_tools.hpp"

namespace hullscope {
namespace {

constexpr ModeFlag loops_flag{"--loops", "Show handle and tunnel loops in the mesh mode"};

/// Among elements that are to be counted, the rim of an opening or a seam across a face would pass for an edge.
TopologyLayers without_false_edges(TopologyLayers layers, const TopologyMarks& marks, const Elements& elements) {
    layers.openings = false;
    layers.orientation_seam &= std::ranges::all_of(marks.orientation_seam, [&](const Edge& edge) {
        return std::ranges::count(elements.edges, Edge{std::min(edge[0], edge[1]), std::max(edge[0], edge[1])}) > 0;
    });
    return layers;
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

void MeshMode::open(Arrival arrival) {
    countable_ = make_countable(context_.document.asset());
    if (arrival == Arrival::fresh) {
        editor_.forget_undone();
    }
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
        picture.caption = mesh_caption(*context_.document.asset(), countable_.get());
        picture.caption.prompt = takes_edits() ? editor_.prompt() : "Press U to step its hull.";
    }
    return picture;
}

void MeshMode::debug_draw(Picture& picture) const {
    shows_elements() ? draw_countable(picture) : AssetMode::debug_draw(picture);
    if (countable_ && shows_hull()) {
        picture.caption.prompt = "R goes back to the mesh and its formula.";
    }
    const Topology* topology = context_.document.report().topology();
    if (topology != nullptr && !context_.shapes.previewing()) {
        const bool stepped = context_.hull.timeline().step() > 0; // the hull's colours have other meanings
        const TopologyLayers shown =
            shows_elements() ? without_false_edges(layers_, topology->marks, countable_->elements) : layers_;
        draw_topology(picture, {context_.document.asset(), stepped ? std::nullopt : std::optional(shown),
                                patches_.selection(*topology), loops_, context_.viewing.settings.theme});
        if (defect_ && !stepped) {
            draw_defect(picture, context_.document.asset(), *defect_);
        }
    }
}

void MeshMode::draw_countable(Picture& picture) const {
    context_.hull.draw_guides(picture, context_.objects.ground());
    context_.hull.draw_surface(picture);
    draw_elements(picture,
                  {.countable = countable_,
                   .numbers = context_.viewing.labels ? ElementNumbers{true, true, true} : element_layers_.numbers,
                   .under_boundary_loops = layers_.boundary_loops},
                  context_.viewing.camera.view(context_.viewing.scene_size));
}

std::vector<LayerSwitch> MeshMode::layers() {
    std::vector<LayerSwitch> all = AssetMode::layers();
    const std::initializer_list<LayerSwitch> own{{"boundary-loops", layers_.boundary_loops},
                                                 {"non-manifold", layers_.nonmanifold},
                                                 {"flipped-faces", layers_.flipped_faces},
                                                 {"orientation-seam", layers_.orientation_seam},
                                                 {"inside-out", layers_.inside_out},
                                                 {"openings", layers_.openings},
                                                 {"elements", element_layers_.shown},
                                                 {"vertex-numbers", element_layers_.numbers.vertices},
                                                 {"edge-numbers", element_layers_.numbers.edges},
                                                 {"face-numbers", element_layers_.numbers.faces}};
    std::ranges::copy(own, std::back_inserter(all));
    return all;
}

void MeshMode::annotate(Ui& ui, const Area& area, const View& view, std::optional<WindowPoint> cursor) {
    if (shows_hull()) {
        AssetMode::annotate(ui, area, view, cursor);
    }
    if (cursor && takes_edits()) {
        SampleEditor::preview(ui, *countable_, view, *cursor);
    }
    const Asset& asset = *context_.document.asset();
    if (patches_.draw(ui, area, asset)) {
        const Sphere bounds = bounds_of(asset, patches_.selection(*asset.measures->topology).value());
        camera().frame({bounds.center, 1.2 * bounds.radius});
        defect_.reset();
    }
}

bool MeshMode::shows_hull() const {
    return !context_.shapes.previewing() &&
           (context_.hull.timeline().step() > 0 || context_.document.asset()->mesh.is_point_cloud());
}

bool MeshMode::shows_elements() const {
    return countable_ && element_layers_.shown && !context_.shapes.previewing() && !shows_hull();
}

bool MeshMode::takes_edits() const {
    return shows_elements() && context_.viewing.debug_geometry && editor_.has_sample();
}

bool MeshMode::shown_if(bool edited) {
    if (edited) {
        timeline().go_to(0);
    }
    return edited;
}

std::optional<Vec3> MeshMode::surface_under(WindowPoint cursor, const View& view) const {
    return takes_edits() ? std::nullopt : AssetMode::surface_under(cursor, view); // the first click was an edit
}

bool MeshMode::pointer(const PointerEvent& event, const View& view) {
    if (takes_edits()) {
        editor_.pointer(event, *countable_, view);
        return false;
    }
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
