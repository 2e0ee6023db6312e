#include "app/modes/collision/field_demo.hpp"

#include "engine/core/even_pick.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hullscope {
namespace {

constexpr Index last_tick = 480;
constexpr std::size_t frames_plotted = 200;
constexpr std::size_t max_points_drawn = 1500;

/// What the camera frames.
Sphere flight_at(Index tick) {
    return {mix(Vec3(0, 0, 20), Vec3(0, 0.5, -26), static_cast<double>(tick) / last_tick), 4.6};
}

/// In the order of `Sharpness`.
using Tints = std::array<Color, 3>;

/// `shade` is from −1 to 1.
Color toned_down(Color tint, Color backdrop, double shade = 0) {
    const auto toned = [&](std::uint8_t Color::* channel) {
        return static_cast<std::uint8_t>(std::lerp(tint.*channel, backdrop.*channel, 0.45 + 0.15 * shade));
    };
    return {toned(&Color::r), toned(&Color::g), toned(&Color::b)};
}

/// Each body is toned down by its own amount, so that neighbours can be told apart and text over them can be read.
DrawList draw_row(std::span<const FieldBody> row, const Tints& tints, Color backdrop) {
    DrawList list;
    for (const FieldBody& body : row) {
        const Color tint = tints[static_cast<std::size_t>(body.sharpness)];
        const double shade = 2 * glm::fract(37 * body.pose.position.x) - 1;
        body.skin.draw(list, body.pose, toned_down(tint, backdrop, shade), Fill::solid);
    }
    return list;
}

/// Its margin, and the points that the margin has to hold.
void draw_picked(Picture& picture, const FieldBody& body, const Palette& colors) {
    DrawList& list = picture.scenery.overlay;
    const DressedShape look(body.shape);
    if (!look.margin.triangles.empty()) {
        const Color fill = colors.green.faded(0.2);
        look.margin.draw(list, body.pose, fill, Fill::ghost);
        picture.explain({"margin", fill, Swatch::face});
    }
    const Pen edge{colors.ink.faded(0.7), 1.2F, WhenHidden::hide};
    look.draw_creases(list, body.pose, edge);
    picture.explain({"collider's edge", edge.color, Swatch::line});

    const std::vector<Vec3>& points = *body.cloud.cloud().points;
    const std::size_t drawn = std::min(points.size(), max_points_drawn);
    for (std::size_t i = 0; i < drawn; ++i) {
        list.point(body.pose.to_world(body.cloud.placed(points[even_pick(i, drawn, points.size())])),
                   {colors.ink, 2, WhenHidden::hide});
    }
    picture.explain({"point", colors.ink});
}

Tints sharpness_tints(const Palette& colors) {
    return {colors.grey, colors.amber, colors.sky};
}

} // namespace

FieldDemo::FieldDemo(const ModeContext& context) : Demo(context, last_tick) {
    camera_.set_stage({Vec3(0), Field::spacing * Field::rows / 2});
    camera_.frame(flight_at(0));
    camera_.turn_to_look_from({0.12, 0.29, 1});
}

void FieldDemo::open(Arrival /*arrival*/) {
    field_ = std::make_shared<Field>(cloud_of(context_.document.asset()));
    work_.assign(frames_plotted, 0);
}

bool FieldDemo::update(double /*seconds*/) {
    const bool flies = flown_to_ != timeline_.step();
    if (flies) {
        flown_to_ = timeline_.step();
        camera_.frame(flight_at(flown_to_));
    }
    const std::size_t work = field_->refine(camera_.view(context_.viewing.scene_size), budget_, pixels_);
    if (flies || work > 0 || work_.back() > 0) {
        work_.pop_front();
        work_.push_back(work);
    }
    return work > 0;
}

std::vector<Piece> FieldDemo::rows(Coloring coloring) const {
    const Palette& colors = context_.viewing.palette();
    const Tints tints =
        coloring == Coloring::plain ? Tints{colors.grey, colors.grey, colors.grey} : sharpness_tints(colors);
    const std::span<const FieldBody> bodies = field_->bodies();
    std::vector<Piece> pieces;
    for (std::size_t first = 0; first < bodies.size(); first += Field::columns) {
        const std::span<const FieldBody> row = bodies.subspan(first, std::min(Field::columns, bodies.size() - first));
        if (std::ranges::none_of(row, &FieldBody::in_view)) {
            continue;
        }
        std::uint64_t revisions = 0;
        for (const FieldBody& body : row) {
            revisions += body.revision;
        }
        const PieceKey key{field_,
                           {first, revisions, static_cast<std::uint64_t>(context_.viewing.settings.theme),
                            static_cast<std::uint64_t>(coloring)}};
        pieces.push_back(
            {key, Detail::both, [row, tints, backdrop = colors.backdrop] { return draw_row(row, tints, backdrop); }});
    }
    return pieces;
}

Picture FieldDemo::scene() const {
    return {{.backdrop = context_.viewing.palette().backdrop, .pieces = rows(Coloring::plain)},
            {fmt::format("Tick {} · {} in view", timeline_.step(),
                         counted(std::ranges::count_if(field_->bodies(), &FieldBody::in_view), "body", "bodies")),
             "Each starts as its box. A frame's budget goes to the largest error on screen, so hulls sharpen as the "
             "camera nears.",
             "Play, zoom or click a body."}};
}

void FieldDemo::debug_draw(Picture& picture) const {
    const Palette& colors = context_.viewing.palette();
    const Tints tints = sharpness_tints(colors);
    const FieldBody& input = field_->bodies().back();
    picture.scenery.pieces = rows(Coloring::by_sharpness);
    picture.scenery.overlay.label(input.pose.to_world({0, input.shape.aabb({}).max.y, 0}),
                                  context_.document.selected_name().value_or("input"), colors.text);
    constexpr std::array names{"still its box", "waiting for budget", "sharp enough"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto shows_it = [&](const FieldBody& body) {
            return body.in_view() && body.sharpness == static_cast<Sharpness>(i);
        };
        if (std::ranges::any_of(field_->bodies(), shows_it)) {
            picture.explain({names[i], toned_down(tints[i], colors.backdrop), Swatch::face});
        }
    }
    if (picked_ && field_->bodies()[*picked_].in_view()) {
        draw_picked(picture, field_->bodies()[*picked_], colors);
    }
}

std::optional<std::size_t> FieldDemo::body_under(const Ray& ray) const {
    std::optional<std::size_t> nearest;
    double least = HUGE_VAL;
    for (std::size_t i = 0; i < field_->bodies().size(); ++i) {
        const FieldBody& body = field_->bodies()[i];
        if (const std::optional<double> along = body.skin.hit(ray, body.pose); along && *along < least) {
            least = *along;
            nearest = i;
        }
    }
    return nearest;
}

bool FieldDemo::pointer(const PointerEvent& event, const View& view) {
    if (event.kind == PointerEvent::Kind::click) {
        picked_ = body_under(view.ray_through(event.position));
    }
    return false;
}

std::optional<Vec3> FieldDemo::surface_under(WindowPoint cursor, const View& view) const {
    const std::optional<std::size_t> body = body_under(view.ray_through(cursor));
    return body ? std::optional(field_->bodies()[*body].pose.position) : std::nullopt;
}

} // namespace hullscope
