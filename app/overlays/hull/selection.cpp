#include "app/overlays/hull/selection.hpp"

#include "app/overlays/hull/step_caption.hpp"
#include "app/view/picking.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

Fact event(std::string name, Index step) {
    return {std::move(name), fmt::format("step {}", step), step};
}

std::string corners_text(const Triangle& corners) {
    return fmt::format("{}, {}, {}", corners[0], corners[1], corners[2]);
}

void add_owner(Story& story, const HullView& view, Index point) {
    const HullHistory& history = view.history();
    const std::vector<FaceId> owners = history.flat() ? std::vector<FaceId>() : history.owners_of(point);
    for (const FaceId id : owners) {
        const FaceLife& face = history.faces()[id];
        const bool current = face.alive_at(view.points_step());
        if (current || (id == owners.back() && face.removed <= view.points_step())) {
            story.facts.push_back(
                {current ? "Owner" : "Last owner", fmt::format("face {} ({})", id, corners_text(face.corners))});
            story.facts.push_back({"Distance from it", length_text(view, history.distance(id, point))});
        }
    }
}

Story point_story(const HullView& view, Index point) {
    const PointLife& life = view.history().lives()[point];
    const Vec3& position = view.run->position(point);
    const Index step = view.points_step();
    const bool was_vertex = life.fate == Fate::added && life.settled <= step;
    const char* state = life.vertex_at(step)  ? "a vertex"
                        : life.waits_at(step) ? "waiting"
                        : was_vertex          ? "no longer a vertex"
                        : view.replays()      ? "inside"
                                              : "discarded";
    Story story{fmt::format("Point {} · {}", point, state),
                {{"x", fmt::format("{}", position.x)},
                 {"y", fmt::format("{}", position.y)},
                 {"z", fmt::format("{}", position.z)}}};
    add_owner(story, view, point);
    if (life.discarded_in() != no_index) {
        story.facts.push_back(event(view.replays() ? "Inside from" : "Discarded", life.discarded_in()));
    }
    if (life.fate == Fate::added) {
        story.facts.push_back(event("Added", life.settled));
    }
    if (life.removed != no_index) {
        story.facts.push_back(event("Removed", life.removed));
    }
    return story;
}

Story face_story(const HullView& view, FaceId id) {
    const FaceLife& face = view.history().faces()[id];
    Story story{fmt::format("Face {}", id), {{"Corners", corners_text(face.corners)}}};
    for (const Index corner : face.corners) {
        const Vec3& position = view.run->position(corner);
        story.facts.push_back({std::to_string(corner), fmt::format("{}, {}, {}", position.x, position.y, position.z)});
    }
    story.facts.push_back({"Owns", counted(view.history().owned_by(id).size(), "point")});
    story.facts.push_back(event("Added", face.made));
    story.facts.push_back(face.removed == no_index ? Fact{"Removed", "never"} : event("Removed", face.removed));
    return story;
}

} // namespace

std::optional<Selection> pick(const HullView& view, const View& camera, WindowPoint cursor) {
    if (const std::optional<Index> point = point_under(camera, cursor, view.history().points())) {
        return Selection{Selection::Kind::point, *point};
    }
    const Ray ray = camera.ray_through(cursor);
    const Index step = view.faces_step();
    std::optional<Selection> picked;
    double nearest = std::numeric_limits<double>::infinity();
    for (FaceId id = 0; id < view.history().faces().size(); ++id) {
        if (const FaceLife& face = view.history().faces()[id]; face.alive_at(step)) {
            const auto [a, b, c] = view.run->positions(face.corners);
            if (const double distance = hit_distance(ray, a, b, c).value_or(nearest); distance < nearest) {
                nearest = distance;
                picked = Selection{Selection::Kind::face, id};
            }
        }
    }
    return picked;
}

Story story_of(const HullView& view, Selection selection) {
    return selection.kind == Selection::Kind::point ? point_story(view, selection.number)
                                                    : face_story(view, selection.number);
}

std::optional<Index> next_touch(const HullView& view, Index point) {
    const HullHistory& history = view.history();
    std::vector<Index> touches;
    for (const FaceId owner : history.flat() ? std::vector<FaceId>() : history.owners_of(point)) {
        touches.push_back(history.faces()[owner].made);
    }
    touches.insert(touches.end(), {history.lives()[point].found_inside, history.lives()[point].settled,
                                   history.lives()[point].removed});
    for (const Index step : touches) {
        if (step > view.points_step() && step != no_index) {
            return step;
        }
    }
    return std::nullopt;
}

void draw_selection(Picture& picture, const HullView& view, Selection selection) {
    DrawList& list = picture.scenery.overlay;
    const Color color = view.colors().ink;
    if (selection.kind == Selection::Kind::point) {
        list.beacon(view.run->position(selection.number), color, 11);
        const std::string name = fmt::format("point {}", selection.number);
        std::erase_if(list.labels, [&](const DrawLabel& label) { return label.text == name; }); // a fault names it too
        list.label(view.run->position(selection.number), name, color, LabelPlace::apart);
        picture.explain({"selected", color, Swatch::beacon});
        return;
    }
    const FaceLife& face = view.history().faces()[selection.number];
    list.triangle(view.run->positions(face.corners), color.faded(0.2), Fill::ghost);
    const Pen edge{color, 2.5F, WhenHidden::show, face.alive_at(view.faces_step()) ? Stroke::solid : Stroke::dashed};
    list.loop(view.run->positions(face.corners), edge);
    picture.explain({"selected", color.faded(0.2), Swatch::face, edge});
}

} // namespace hullscope
