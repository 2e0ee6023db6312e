// An arena's part of the panel.

#include "app/modes/collision/arena_demo.hpp"
#include "app/modes/collision/pair_card.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

/// Sets the length of `velocity`. At rest it has no direction, and takes `otherwise`.
void set_speed(Vec3& velocity, double speed, const Vec3& otherwise) {
    velocity = (length(velocity) > 0 ? normalize(velocity) : otherwise) * speed;
}

} // namespace

void ArenaDemo::panel(Ui& ui) {
    counters(ui, view().found);
    gap(ui, 4);
    add_controls(ui);
    enum_segments(ui, "Dragging", std::array{"Slides", "Lifts", "Turns"}, tool_);
    gap(ui, 4);
    if (picked_.empty()) {
        note(ui, "Click a body to see its tests, and a second one to choose the pair. Drag to move one; a plane is "
                 "held by its corners. Right click removes one.");
        note(ui, "This is detection only: bodies pass through each other.");
    } else {
        body_controls(ui, picked_[0]);
    }
    gap(ui, 4);
    if (section(ui, "Candidate pairs")) {
        candidate_list(ui);
    }
}

void ArenaDemo::add_controls(Ui& ui) {
    field_label(ui, "Add");
    if (begin_menu(ui, "Add", "a body…")) {
        for (std::size_t kind = 0; kind < primitive_names.size(); ++kind) {
            if (menu_choice(ui, primitive_names[kind])) {
                add(kind);
            }
        }
        ImGui::EndCombo();
    }
}

void ArenaDemo::body_controls(Ui& ui, Index body) {
    const ArenaBody& shown = cast_[body];
    const Shape& shape = shown.look.shape;
    ImGui::PushID(static_cast<int>(body));
    heading(ui, shown.name);
    if (double speed = length(shown.velocity.linear); number_field(ui, "Speed", speed, 0, 200)) {
        set_speed(edit(body).velocity.linear, speed, {1, 0, 0});
    }
    tooltip(ui, "Units a second. A square of the floor is one unit, and a tick is 1/32 s.");
    if (double spin = length(shown.velocity.angular); number_field(ui, "Spin", spin, 0, 100)) {
        set_speed(edit(body).velocity.angular, spin, {0, 0, 1});
    }
    tooltip(ui, "Radians a second");
    if (shown.origin == ArenaBody::Origin::input) {
        row(ui, "Vertices, margin",
            fmt::format("{}, {:.3g}", input_->hull.collider()->vertices.size(), shape.margin()));
    } else if (double margin = shape.margin(); number_field(ui, "Margin", margin, 0, 2)) {
        edit(body).look = DressedShape(Shape(shape.primitive(), margin));
    }
    row(ui, "Angular motion disc", shape.is_plane() ? "infinite" : fmt::format("{:.3f}", shape.angular_motion_disc()));
    if (button(ui, "Remove")) {
        remove(body);
    }
    ImGui::PopID();
}

void ArenaDemo::candidate_list(Ui& ui) {
    const ArenaView now = view();
    for (const CandidatePair& pair : now.found.candidates) {
        const std::vector<Index> both(pair.bodies.begin(), pair.bodies.end());
        if (list_item(ui, now.names_of(pair.bodies), picked_ == both,
                      pair.impact ? "contact" : fmt::format("{:.3f} apart", pair.at_start.distance))) {
            picked_ = both;
        }
    }
    if (now.found.candidates.empty()) {
        note(ui, "No two temporal AABBs overlap in this tick.");
    }
    gap(ui, 4);
}

void ArenaDemo::layer_controls(Ui& ui) {
    checkbox(ui, "Tight AABBs", layers_.aabbs);
    checkbox(ui, "Temporal AABBs", layers_.temporal_aabbs);
    checkbox(ui, "Bounding spheres", layers_.spheres);
    checkbox(ui, "Angular motion discs", layers_.discs);
    checkbox(ui, "Margins", layers_.margins);
    checkbox(ui, "Closest points and impacts", layers_.closest_points);
    checkbox(ui, "Names", layers_.names);
}

void ArenaDemo::annotate(Ui& ui, const Area& scene, const View& /*camera_view*/,
                         std::optional<WindowPoint> /*cursor*/) {
    const ArenaView now = view();
    if (const std::optional<BodyPair> pair = selected_pair(now); pair && context_.viewing.debug_geometry) {
        draw_pair_card(ui, scene, now, *pair);
    }
}

} // namespace hullscope
