#include "app/modes/collision/arena_demo.hpp"

#include "app/view/picking.hpp"
#include "engine/core/text.hpp"

#include <algorithm>
#include <utility>

namespace hullscope {
namespace {

constexpr Index last_tick = 960;
constexpr std::size_t input_budget = 60'000; // a frame
constexpr std::size_t input_vertices = 96;
constexpr std::size_t max_triangles_shown = 10'000;
constexpr double input_radius = 1.15;
constexpr double radians_per_point = 0.012;

/// Empty for a cloud, and for a mesh that is too large to draw anew at every tick.
Skin small_mesh_of(const Mesh& mesh, const CloudBody& body) {
    if (mesh.is_point_cloud() || mesh.triangles.size() > max_triangles_shown) {
        return {};
    }
    Skin skin{mesh.positions, mesh.triangles};
    for (Vec3& vertex : skin.vertices) {
        vertex = body.placed(vertex);
    }
    return skin;
}

} // namespace

ArenaDemo::ArenaDemo(const ModeContext& context, DemoKind kind) : Demo(context, last_tick), kind_(kind) {
    populate();
    camera_.breadth = kind == DemoKind::shapes ? 1.7 : 2.1;
    camera_.set_stage(kind == DemoKind::shapes ? Sphere{{0.2, 0.1, 0.6}, 3.8} : Sphere{{0.2, 0, 0}, 3.1});
    camera_.frame_stage();
    camera_.turn_to_look_from(kind == DemoKind::shapes ? Vec3(0.16, 0.7, 1) : Vec3(-0.3, 0.42, 1));
    if (kind == DemoKind::tunnelling) {
        timeline_.steps_per_second = 2;
    }
}

void ArenaDemo::populate() {
    cast_ = kind_ == DemoKind::shapes ? all_shapes_scene(random_) : tunnelling_scene();
    picked_.clear();
    added_ = 0;
}

void ArenaDemo::open(Arrival /*arrival*/) {
    if (kind_ == DemoKind::shapes) {
        const SharedAsset& asset = context_.document.asset();
        input_.emplace(cloud_of(asset), input_radius, input_vertices);
        input_mesh_ = small_mesh_of(asset->mesh, *input_);
        take_input_shape();
    }
}

void ArenaDemo::make_new() {
    populate();
    open(Arrival::fresh);
    edited_ = kind_ == DemoKind::shapes;
    timeline_.go_to(0);
}

void ArenaDemo::take_input_shape() {
    const auto body = std::ranges::find(cast_, ArenaBody::Origin::input, &ArenaBody::origin);
    if (std::optional<Shape> shape = input_->take_new_shape(); shape && body != cast_.end()) {
        body->look = DressedShape(std::move(*shape));
        body->look.contents = input_mesh_;
        body->name = context_.document.selected_name().value_or("input");
    }
}

bool ArenaDemo::update(double /*seconds*/) {
    if (!input_) {
        return false;
    }
    refine_most_wrong(std::array{SeenHull{&input_->hull, 1}}, input_budget, -1);
    take_input_shape();
    return !input_->hull.done();
}

Picture ArenaDemo::scene() const {
    const ArenaView now = view();
    Picture picture{{.backdrop = context_.viewing.palette().backdrop}, bare_arena_caption(now)};
    draw_bare_bodies(picture.scenery.overlay, now, context_.viewing.palette());
    return picture;
}

void ArenaDemo::debug_draw(Picture& picture) const {
    const ArenaView now = view();
    // An orthographic view is one from very far away.
    const ArenaStyle style{context_.viewing.palette(), layers_,
                           camera_.projection == Projection::perspective ? camera_.position()
                                                                         : camera_.backward() * 1e6};
    picture.scenery.overlay = {};
    picture.caption = arena_caption(now, layers_);
    draw_arena(picture, now, style);
    if (const std::optional<BodyPair> pair = selected_pair(now)) {
        draw_pair(picture, now, *pair, style);
    }
}

std::vector<LayerSwitch> ArenaDemo::layers() {
    return {{"tight-aabbs", layers_.aabbs},
            {"temporal-aabbs", layers_.temporal_aabbs},
            {"bounding-spheres", layers_.spheres},
            {"motion-discs", layers_.discs},
            {"margins", layers_.margins},
            {"closest-points", layers_.closest_points},
            {"names", layers_.names}};
}

std::optional<BodyPair> ArenaDemo::selected_pair(const ArenaView& now) const {
    if (picked_.empty() || cast_.size() < 2) {
        return std::nullopt;
    }
    if (picked_.size() == 2) {
        return BodyPair{picked_[0], picked_[1]};
    }
    // The floor is near everything, so it comes last.
    std::vector<std::tuple<bool, double, Index>> others;
    for (Index other = 0; other < cast_.size(); ++other) {
        if (const Body& body = now.bodies[other]; other != picked_[0]) {
            others.emplace_back(body.shape->is_plane(), proximity(now.bodies[picked_[0]], body).distance, other);
        }
    }
    return BodyPair{picked_[0], std::get<Index>(std::ranges::min(others))};
}

std::optional<ArenaDemo::Hit> ArenaDemo::body_under(WindowPoint cursor, const View& camera_view) const {
    const Ray ray = camera_view.ray_through(cursor);
    std::optional<Hit> nearest;
    for (Index body = 0; body < cast_.size(); ++body) {
        const DressedShape& look = cast_[body].look;
        const Pose pose = cast_[body].at(timeline_.step()).pose;
        // A plane fills much of the view, where a drag should orbit, so it is held by its corners.
        std::vector<Vec3> handles{pose.position};
        std::optional<Vec3> point;
        if (look.shape.is_plane()) {
            handles = look.skin.vertices;
            std::ranges::for_each(handles, [&](Vec3& handle) { handle = pose.to_world(handle); });
        } else if (const std::optional<double> along = look.skin.hit(ray, pose)) {
            point = ray.origin + ray.direction * *along;
        }
        if (const std::optional<Index> handle = point_under(camera_view, cursor, handles); handle && !point) {
            point = handles[*handle];
        }
        if (point && (!nearest || distance(*point, ray.origin) < distance(nearest->point, ray.origin))) {
            nearest = Hit{body, *point};
        }
    }
    return nearest;
}

std::optional<Vec3> ArenaDemo::surface_under(WindowPoint cursor, const View& camera_view) const {
    const std::optional<Hit> hit = body_under(cursor, camera_view);
    return hit ? std::optional(hit->point) : std::nullopt;
}

void ArenaDemo::pick(Index body) {
    std::erase(picked_, body);
    picked_.insert(picked_.begin(), body);
    picked_.resize(std::min<std::size_t>(picked_.size(), 2));
}

bool ArenaDemo::pointer(const PointerEvent& event, const View& camera_view) {
    using Kind = PointerEvent::Kind;
    if (event.kind == Kind::drag) {
        drag(event.position, camera_view);
        return false;
    }
    const std::optional<Hit> hit = body_under(event.position, camera_view);
    if (event.kind == Kind::press && hit) {
        pick(hit->body);
        grip_ = hit->point;
        last_cursor_ = event.position;
        return true;
    }
    if (event.kind == Kind::click && !hit) {
        picked_.clear();
    } else if (event.kind == Kind::right_click && hit) {
        remove(hit->body);
    }
    return false;
}

void ArenaDemo::drag(WindowPoint cursor, const View& camera_view) {
    if (picked_.empty()) {
        return;
    }
    timeline_.go_to(timeline_.step()); // it would drift out from under the mouse
    Pose& pose = edit(picked_[0]).pose;
    const glm::dmat3 eye_axes = transpose(glm::dmat3(camera_view.stage_to_eye));
    const Vec2 dragged = cursor - std::exchange(last_cursor_, cursor);
    if (tool_ == Tool::turn) {
        pose = advanced(pose, {{}, eye_axes * Vec3(dragged.y, dragged.x, 0)}, radians_per_point);
        return;
    }
    // The grip follows the cursor within a level plane, or an upright one that faces the camera.
    const Vec3 normal = tool_ == Tool::slide ? Vec3(0, 1, 0) : cross(eye_axes[0], Vec3(0, 1, 0));
    const Ray ray = camera_view.ray_through(cursor);
    const double along = dot(grip_ - ray.origin, normal) / dot(ray.direction, normal);
    if (along > 0 && std::isfinite(along)) {
        const Vec3 wish =
            (ray.origin + ray.direction * along - grip_) * (tool_ == Tool::slide ? 1.0 - normal : Vec3(0, 1, 0));
        const Vec3 position = clamp(pose.position + wish, arena_walls.min, arena_walls.max);
        grip_ += position - std::exchange(pose.position, position);
    }
}

ArenaBody& ArenaDemo::edit(Index body) {
    edited_ = true;
    cast_[body].settle_at(timeline_.step());
    return cast_[body];
}

void ArenaDemo::add(std::size_t primitive) {
    if (cast_.size() == max_bodies) {
        context_.status.tell("The scene holds at most " + counted(max_bodies, "body", "bodies"));
        return;
    }
    ArenaBody& body = cast_.emplace_back(random_body(primitive, random_));
    body.name += " " + std::to_string(++added_ + 1);
    body.placed_at = timeline_.step();
    picked_ = {static_cast<Index>(cast_.size() - 1)};
    edited_ = true;
}

void ArenaDemo::remove(Index body) {
    cast_.erase(cast_.begin() + body);
    picked_.clear();
    edited_ = true;
}

std::optional<std::vector<std::string>> ArenaDemo::arguments() const {
    return edited_ ? std::nullopt : Mode::arguments();
}

std::optional<std::string> ArenaDemo::input_name() const {
    return edited_
               ? std::optional(context_.document.name() + " - " + counted(cast_.size(), "edited body", "edited bodies"))
               : std::nullopt;
}

} // namespace hullscope
