// The hull's layers in the panel, and its cards over the scene.

#include "app/overlays/hull/hull_scene.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

/// Searching more points than this at every move of the mouse would make it stutter. Clicking still works.
constexpr std::size_t max_points_to_hover = 1'000'000;

} // namespace

std::vector<LayerSwitch> HullScene::switches() {
    return {{"wireframe", surface.wireframe},
            {"vertices", surface.vertices},
            {"normals", surface.normals},
            {"back-faces", surface.back_faces},
            {"colours", surface.colors},
            {"hull-faces", layers.faces},
            {"hull-edges", layers.edges},
            {"outside-points", layers.outside_points},
            {"discarded-points", layers.discarded_points},
            {"box", guides.box},
            {"sphere", guides.sphere},
            {"grid", guides.grid},
            {"axes", guides.axes},
            {"step", layers.highlights},
            {"owners", layers.color_by_owner},
            {"face-normals", layers.normals},
            {"exact-tests", layers.exact_tests}};
}

void HullScene::layer_controls(Ui& ui) {
    if (!document_.asset()->mesh.is_point_cloud()) {
        checkbox_pair(ui, "Wireframe", surface.wireframe, "Vertices", surface.vertices);
        checkbox_pair(ui, "Normals", surface.normals, "Back faces", surface.back_faces);
        checkbox(ui, "Colours and textures", surface.colors);
        gap(ui);
    }
    checkbox_pair(ui, "Hull faces", layers.faces, "Hull edges", layers.edges);
    if (document_.asset()->mesh.is_point_cloud()) {
        checkbox_pair(ui, "Outside points", layers.outside_points, "Discarded points", layers.discarded_points);
    } else {
        checkbox(ui, "Outside points", layers.outside_points);
    }
    checkbox_pair(ui, "Bounding box", guides.box, "Bounding sphere", guides.sphere);
    checkbox_pair(ui, "Grid", guides.grid, "Axes", guides.axes);
    checkbox(ui, "What the step did", layers.highlights);
}

void HullScene::annotate(Ui& ui, const Area& area, const View& camera_view, std::optional<WindowPoint> cursor) {
    if (selection) {
        selection_card(ui, area);
    }
    const bool hovers = cursor && document_.hull_run()->history.points().size() <= max_points_to_hover &&
                        (timeline_.step() > 0 || document_.asset()->mesh.is_point_cloud());
    const std::optional<Selection> hovered = hovers ? pick(view(), camera_view, *cursor) : std::nullopt;
    if (!hovered || hovered == selection) {
        return;
    }
    // Faces are under the mouse nearly always, so theirs is brief.
    const Story story = story_of(view(), *hovered);
    const bool brief = hovered->kind == Selection::Kind::face;
    ImGui::SetNextWindowSize({ui.px(brief ? 190 : 290), 0});
    ImGui::BeginTooltip();
    heading(ui, story.title);
    for (const Fact& fact : story.facts) {
        if (!brief || fact.step || &fact == &story.facts.front()) {
            row(ui, fact.name, fact.value);
        }
    }
    ImGui::EndTooltip();
}

void HullScene::selection_card(Ui& ui, const Area& area) {
    const Story story = story_of(view(), *selection);
    begin_side_card(ui, "selection", area, 310);
    heading(ui, story.title);
    for (const Fact& fact : story.facts) {
        if (!fact.step) {
            row(ui, fact.name, fact.value);
            continue;
        }
        field_label(ui, fact.name);
        if (button(ui, fmt::format("Go to {}##{}", fact.value, fact.name).c_str(), Emphasis::plain, -1)) {
            timeline_.go_to(*fact.step);
        }
    }
    const std::optional<Index> touch =
        selection->kind == Selection::Kind::point ? next_touch(view(), selection->number) : std::nullopt;
    if (touch) {
        if (button(ui, "Run until it is touched", Emphasis::primary)) {
            timeline_.go_to(*touch);
        }
        ImGui::SameLine();
    }
    if (button(ui, "Close")) {
        selection.reset();
    }
    ImGui::End();
}

} // namespace hullscope
