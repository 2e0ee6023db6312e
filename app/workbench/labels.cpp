#include "app/workbench/labels.hpp"

#include "app/ui/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hullscope {
namespace {

constexpr std::size_t max_labels = 250;
constexpr std::size_t max_obstacles = 600;
constexpr float bold_width = 2; // of the lines that a picture is about

/// A face; or a bold line or a point, with corners repeated.
struct Obstacle {
    std::array<ImVec2, 3> corners;
    bool is_face;
};

/// They are apart if the area's sides or the obstacle's separate them.
bool touches(const Area& area, const Obstacle& obstacle) {
    const std::array<ImVec2, 3>& at = obstacle.corners;
    const Vec2 half = Vec2(area.size().x, area.size().y) / 2.0;
    const Vec2 middle = Vec2(area.min.x, area.min.y) + half;
    const auto normal = [&](std::size_t i) { return Vec2(at[i].y - at[(i + 1) % 3].y, at[(i + 1) % 3].x - at[i].x); };
    return std::ranges::none_of(std::array{Vec2(1, 0), Vec2(0, 1), normal(0), normal(1), normal(2)}, [&](Vec2 axis) {
        const auto along = [&](ImVec2 corner) { return dot(Vec2(corner.x, corner.y) - middle, axis); };
        const auto [least, most] = std::minmax({along(at[0]), along(at[1]), along(at[2])});
        return std::max(least, -most) > dot(half, abs(axis));
    });
}

class Labeller {
public:
    Labeller(Ui& ui, const Area& scene, const View& view, std::vector<Area> taken)
        : ui_(ui), scene_(scene), view_(view), taken_(std::move(taken)) {}

    void draw(const Picture& picture) {
        find_obstacles(picture);
        for (const LabelPlace place : {LabelPlace::badge, LabelPlace::centred, LabelPlace::apart, LabelPlace::beside}) {
            for (const DrawLabel& label : picture.scenery.overlay.labels) {
                const std::optional<ImVec2> at = label.place == place ? project(label.position) : std::nullopt;
                if (at && scene_.contains(*at) && taken_.size() <= max_labels) {
                    place == LabelPlace::badge || place == LabelPlace::centred ? draw_on(*at, label)
                                                                               : draw_near(*at, label);
                }
            }
        }
    }

private:
    [[nodiscard]] std::optional<ImVec2> project(const Vec3& position) const {
        const std::optional<WindowPoint> point = view_.project(position);
        return point ? std::optional(ImVec2(scene_.min.x + static_cast<float>(point->x) * ui_.scale(),
                                            scene_.min.y + static_cast<float>(point->y) * ui_.scale()))
                     : std::nullopt;
    }

    void add_obstacle(const std::array<Vec3, 3>& corners, bool is_face) {
        std::array<ImVec2, 3> on_screen;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const std::optional<ImVec2> at = project(corners[i]);
            if (!at || obstacles_.size() >= max_obstacles) {
                return;
            }
            on_screen[i] = *at;
        }
        obstacles_.push_back({on_screen, is_face});
    }

    void find_obstacles(const Picture& picture) {
        const DrawList& list = picture.scenery.overlay;
        for (const DrawLine& line : list.lines) {
            if (line.pen.width >= bold_width) {
                add_obstacle({line.from, line.to, line.to}, false);
            }
        }
        for (const DrawTriangle& triangle : list.triangles) {
            add_obstacle(triangle.corners, true);
        }
        for (const DrawPoint& point : list.points) {
            add_obstacle({point.position, point.position, point.position}, false);
        }
        for (const Vec3& position : picture.landmarks) {
            add_obstacle({position, position, position}, false);
        }
    }

    void draw_on(ImVec2 at, const DrawLabel& label) {
        const bool badge = label.place == LabelPlace::badge;
        const TextStyle style{badge ? ui_.palette().backdrop : label.color, badge ? Font::heading : Font::small};
        const ImVec2 size = ui_.measure_text(label.text, style);
        const ImVec2 half{badge ? std::max(size.x / 2 + ui_.px(3), ui_.px(badge_radius)) : size.x / 2,
                          badge ? ui_.px(badge_radius) : size.y / 2};
        const Area area{{at.x - half.x, at.y - half.y}, {at.x + half.x, at.y + half.y}};
        if (badge) {
            canvas_.AddRectFilled(area.min, area.max, packed(label.color), half.y);
        }
        ui_.draw_text(canvas_, {at.x - size.x / 2, at.y - size.y / 2 - (badge ? ui_.px(1) : 0)}, label.text, style);
        taken_.push_back(area);
    }

    [[nodiscard]] bool is_free(const Area& area) const {
        return scene_.contains(area.min) && scene_.contains(area.max) &&
               std::ranges::none_of(taken_, [&](const Area& other) { return area.overlaps(other); });
    }

    [[nodiscard]] bool is_clear(const Area& area, LabelPlace place) const {
        const Area padded = area.grown(ui_.px(place == LabelPlace::apart ? 8 : 3));
        return std::ranges::none_of(obstacles_, [&](const Obstacle& obstacle) {
            return (place == LabelPlace::apart || !obstacle.is_face) && touches(padded, obstacle);
        });
    }

    [[nodiscard]] ImVec2 leader_end(ImVec2 at, const Area& area) const {
        return {std::clamp(at.x, area.min.x - ui_.px(4), area.max.x + ui_.px(4)),
                std::clamp(at.y, area.min.y, area.max.y)};
    }

    [[nodiscard]] bool can_lead(ImVec2 at, const Area& area) const {
        const Obstacle leader{{at, at, leader_end(at, area)}, false};
        return std::ranges::none_of(taken_, [&](const Area& other) { return touches(other, leader); });
    }

    /// The nearest place that is clear, starting from the upper right; failing that, the nearest that is free.
    [[nodiscard]] std::optional<Area> find_room(ImVec2 at, ImVec2 size, LabelPlace place, float clearance) const {
        std::optional<Area> free;
        const int directions = place == LabelPlace::apart ? 16 : 8;
        for (int ring = 0; ring < (place == LabelPlace::apart ? 24 : 1); ++ring) {
            for (int i = 0; i < directions; ++i) {
                const double angle = std::numbers::pi * (2.0 * i / directions - 0.25);
                const glm::vec2 way{std::cos(angle), std::sin(angle)};
                const glm::vec2 offset = way * (clearance + ui_.px(14) * static_cast<float>(ring)) +
                                         (clamp(1.5F * way, -1.0F, 1.0F) - 1.0F) * glm::vec2(size.x, size.y) / 2.0F;
                const Area area{{at.x + offset.x, at.y + offset.y},
                                {at.x + offset.x + size.x, at.y + offset.y + size.y}};
                if (!is_free(area)) {
                    continue;
                }
                if (is_clear(area, place) && (ring == 0 || can_lead(at, area))) {
                    return area;
                }
                free = free.value_or(area);
            }
        }
        return free;
    }

    void draw_near(ImVec2 at, const DrawLabel& label) {
        const TextStyle style{label.color, label.place == LabelPlace::apart ? Font::heading : Font::small};
        const ImVec2 size = ui_.measure_text(label.text, style);
        const bool brief = size.x < ui_.px(40);
        const float clearance = ui_.px(brief ? 5 : 15);
        const std::optional<Area> area = find_room(at, size, label.place, clearance);
        if (!area) {
            return;
        }
        const ImVec2 end = leader_end(at, *area);
        if (std::hypot(end.x - at.x, end.y - at.y) > clearance + ui_.px(8)) {
            canvas_.AddLine(at, end, packed(label.color.faded(0.8)), ui_.scale());
        }
        brief ? void(ui_.draw_text(canvas_, area->min, label.text, style))
              : void(draw_backed_text(ui_, area->min, label.text, style, scene_.size().x));
        taken_.push_back(*area);
    }

    Ui& ui_;
    const Area& scene_;
    const View& view_;
    std::vector<Area> taken_;
    std::vector<Obstacle> obstacles_;
    ImDrawList& canvas_ = *ImGui::GetBackgroundDrawList();
};

} // namespace

void draw_labels(Ui& ui, const Area& scene, const Picture& picture, const View& view, std::vector<Area> taken) {
    if (!picture.scenery.overlay.labels.empty()) {
        Labeller(ui, scene, view, std::move(taken)).draw(picture);
    }
}

} // namespace hullscope
