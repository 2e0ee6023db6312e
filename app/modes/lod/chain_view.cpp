#include "app/modes/lod/chain_view.hpp"

#include "app/modes/lod/chain_caption.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace hullscope {
namespace {

// In window points.
constexpr double side_margin = 24;
constexpr double above_legend = 40;
constexpr double between = 8;
constexpr double line_pitch = 17;
constexpr double padding = 9;

/// One level's place in the strip. Its picture is at the top, and its text below that.
struct StripCell {
    WindowPoint corner;
    Vec2 size;
    double picture_height;
};

StripCell cell_of(const ChainView& view, std::size_t level) {
    std::size_t lines = 3;
    for (std::size_t each = 0; each < view.chain.levels.size(); ++each) {
        lines = std::max(lines, 3 + marks_of(view.chain.levels, each).size());
    }
    const Vec2 scene = view.viewing.scene_size;
    const auto count = static_cast<double>(view.chain.levels.size());
    const double pitch = std::floor(std::clamp((scene.x - 2 * side_margin + between) / count, between + 1, 300.0));
    const double picture = std::round(std::max(std::min(0.2 * scene.y, pitch), 1.0));
    const Vec2 size{pitch - between, picture + line_pitch * static_cast<double>(lines) + padding};
    const double left = std::round((scene.x - count * pitch + between) / 2);
    return {{left + pitch * static_cast<double>(level), std::round(scene.y - above_legend - size.y)}, size, picture};
}

/// From the camera's direction, and as close as it can be however the mesh is turned about its up axis.
View inset_view(const ChainView& view, Vec2 size) {
    Camera camera = view.camera;
    const Measures& measures = *view.asset->measures;
    const double radius = measures.sphere.radius;
    const Vec3 half = measures.box.size() / 2.0;
    const double tall = dot(half, camera.up_direction());
    const double wide = std::min(length(half - tall * camera.up_direction()), radius);
    const double rise = std::abs(dot(camera.backward(), camera.up_direction()));
    const double height = std::clamp(tall * std::sqrt(1 - rise * rise) + wide * rise, 0.6 * radius, radius);
    camera.margins = {.top = 4};
    camera.breadth = height > 0 ? wide / height : 1;
    camera.frame({measures.box.center(), 1.04 * height});
    return camera.view(size);
}

ShownMesh mesh_of(const ChainView& view, std::size_t level) {
    return {level == 0 ? view.asset : view.chain.later[level - 1]};
}

/// One line of text, ever more briefly.
using Wordings = std::array<std::string, 3>;

/// Its triangles, its error, its distance, and then its marks.
std::vector<Wordings> lines_of(const ChainView& view, std::size_t level) {
    const std::size_t triangles = view.chain.levels[level].triangles;
    const std::string count = format_count(static_cast<std::int64_t>(triangles));
    const std::string name = fmt::format("LOD {}: ", level);
    const std::string error = format_length(view.error_of(level));
    const std::string from = format_length(distance_of_one_pixel(view.error_of(level)));
    std::vector<Wordings> lines{{name + counted(triangles, "triangle"), name + count, count},
                                {"error " + error, "± " + error, error},
                                {"one pixel at " + from, "1 px at " + from, "at " + from}};
    if (view.error_of(level) == 0) {
        lines[1] = {level == 0 ? "the mesh itself" : "no error", "no error", "no error"};
        lines[2] = {};
    }
    for (const std::string& mark : marks_of(view.chain.levels, level)) {
        const std::string topic = mark.substr(0, mark.find(' '));
        lines.push_back({mark, topic, topic});
    }
    return lines;
}

} // namespace

double ChainView::distance() const {
    const Sphere& bounds = asset->measures->sphere;
    Camera centred = camera;
    centred.take({camera.stance().yaw, camera.stance().pitch, camera.stance().zoom});
    const View seen = centred.view(viewing.scene_size);
    const WindowPoint middle = seen.project(bounds.center).value_or(WindowPoint(0));
    const WindowPoint side =
        seen.project(bounds.center + camera.right_direction() * seen.stage.radius).value_or(middle);
    return distance_of_one_pixel(seen.stage.radius * metres_per_unit / std::max(side.x - middle.x, 1e-3));
}

Picture chain_picture(const ChainView& view) {
    const Palette& colors = view.viewing.palette();
    Picture picture{
        {.backdrop = colors.backdrop, .meshes = {mesh_of(view, view.level)}, .theme = view.viewing.settings.theme},
        chain_caption(view)};
    for (std::size_t level = 0; level < view.chain.levels.size(); ++level) {
        const StripCell cell = cell_of(view, level);
        picture.scenery.insets.push_back(
            {mesh_of(view, level), inset_view(view, {cell.size.x, cell.picture_height}), cell.corner, colors.panel});
    }
    return picture;
}

void draw_chain_marks(Picture& picture, const ChainView& view) {
    for (Inset& inset : picture.scenery.insets) {
        inset.mesh.marks.wireframe = true;
    }
    if (view.camera.stance().zoom < 0.7) { // they would hide what a player sees from there
        return;
    }
    picture.scenery.meshes.front().marks.wireframe = true;
    const Deviation& error = view.chain.levels[view.level].error;
    if (error.distance > 0) {
        const Color color = view.viewing.palette().vermilion;
        picture.scenery.overlay.line(error.from, error.to, {color, 3, WhenHidden::show});
        picture.scenery.overlay.point(error.from, {color, 13, WhenHidden::show, Stroke::dashed});
        picture.explain({"where it is furthest from LOD 0", color, Swatch::ring});
    }
}

void draw_strip_text(Ui& ui, const ChainView& view) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const Palette& colors = ui.palette();
    const auto at = [&](const Vec2& point) {
        return ImVec2(ui.px(static_cast<float>(point.x)), ui.px(static_cast<float>(point.y)));
    };
    const float room = at(cell_of(view, 0).size - padding - 3.0).x;
    const auto fits = [&](const std::string& words) { return ui.measure_text(words, {.font = Font::small}).x <= room; };
    std::vector<std::vector<Wordings>> cells;
    std::array<std::size_t, 4> briefness{}; // the same for a line of every cell, and for all marks
    for (std::size_t level = 0; level < view.chain.levels.size(); ++level) {
        const std::vector<Wordings>& lines = cells.emplace_back(lines_of(view, level));
        for (std::size_t line = 0; line < lines.size(); ++line) {
            std::size_t& chosen = briefness[std::min<std::size_t>(line, 3)];
            while (chosen + 1 < lines[line].size() && !fits(lines[line][chosen])) {
                ++chosen;
            }
        }
    }
    for (std::size_t level = 0; level < cells.size(); ++level) {
        const StripCell cell = cell_of(view, level);
        const bool current = level == view.level;
        canvas.AddRectFilled(at(cell.corner + Vec2(0, cell.picture_height)), at(cell.corner + cell.size),
                             packed(colors.panel));
        canvas.AddRect(at(cell.corner), at(cell.corner + cell.size), packed(current ? colors.sky : colors.rule), 0, 0,
                       ui.px(current ? 2 : 1));
        const std::array inks{current ? colors.sky : colors.text, colors.soft_text, colors.soft_text, colors.amber};
        for (std::size_t line = 0; line < cells[level].size(); ++line) {
            const std::size_t kind = std::min<std::size_t>(line, 3);
            if (const std::string& words = cells[level][line][briefness[kind]];
                !words.empty() && fits(words)) { // half a number misleads
                const Vec2 offset(padding, cell.picture_height + 2 + line_pitch * static_cast<double>(line));
                ui.draw_text(canvas, at(cell.corner + offset), words, {inks[kind], Font::small});
            }
        }
    }
}

std::optional<std::size_t> level_under(const ChainView& view, WindowPoint cursor) {
    for (std::size_t level = 0; level < view.chain.levels.size(); ++level) {
        if (const StripCell cell = cell_of(view, level);
            clamp(cursor, cell.corner, cell.corner + cell.size) == cursor) {
            return level;
        }
    }
    return std::nullopt;
}

} // namespace hullscope
