// The collision tools' parts of the panel.

#include "app/overlays/shapes/shape_tools.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"
#include "engine/export/collision_file.hpp"
#include "engine/report/hull_report.hpp"

#include <cmath>

namespace hullscope {
namespace {

/// The slider's end. A larger number can be typed.
constexpr std::size_t slider_vertices = 256;

constexpr std::size_t max_typed_vertices = 100'000;

/// "a note" becomes "A note."
std::string as_sentence(std::string_view words) {
    return capitalised(words) + ".";
}

} // namespace

void ShapeTools::budget_controls(Ui& ui) {
    const std::size_t most = std::min(
        request_.engine ? limits_of(*request_.engine).max_vertices : HullBudget::unlimited, max_typed_vertices);
    std::uint64_t vertices = request_.budget().max_vertices;
    number_field(ui, "Vertices", vertices, HullBudget::least, most);

    // Logarithmic, since one vertex matters most where there are few.
    const double range = static_cast<double>(std::min(most, slider_vertices)) / HullBudget::least;
    double share = std::min(std::log(static_cast<double>(vertices) / HullBudget::least) / std::log(range), 1.0);
    if (scrubber(ui, "vertex budget", share, ImGui::GetContentRegionAvail().x)) {
        vertices = std::lround(HullBudget::least * std::pow(range, share));
    }
    request_.max_vertices = vertices;

    if (bool enclose = request_.fit == HullFit::enclosing; checkbox(ui, "Enclose", enclose)) {
        request_.fit = enclose ? HullFit::enclosing : HullFit::inside;
    }
    tooltip(ui, "Contain every point, within the same budget.");
    ImGui::SameLine(0, ui.px(18));
    if (bool per_part = request_.scope == HullScope::per_part; checkbox(ui, "Per part", per_part)) {
        request_.scope = per_part ? HullScope::per_part : HullScope::whole;
    }
    tooltip(ui, "One hull for each connected part, each with this budget.");
    ImGui::SameLine(0, ui.px(18));
    if (bool preview = preview_hulls_ && !chosen_; checkbox(ui, "Preview", preview)) {
        preview_hulls_ = preview;
        chosen_.reset();
    }
}

void ShapeTools::engine_controls(Ui& ui) {
    std::vector<const char*> titles{"Any"};
    for (const EngineLimits& limits : engine_limits()) {
        titles.push_back(limits.title);
    }
    if (std::size_t chosen = request_.engine ? static_cast<std::size_t>(*request_.engine) + 1 : 0;
        dropdown(ui, "Engine", titles, chosen)) {
        request_.engine = chosen == 0 ? std::nullopt : std::optional(static_cast<GameEngine>(chosen - 1));
        if (request_.engine && limits_of(*request_.engine).needs_render_mesh) {
            request_.format = request_.engine == GameEngine::unreal ? SceneFormat::fbx : SceneFormat::glb;
        }
    }
    enum_segments(ui, "Format", std::array{"OBJ", "STL", "GLB", "FBX"}, request_.format);
    if (const std::string caveat = format_caveat(document_.asset()->mesh, request_, document_.report().metres_per_unit);
        !caveat.empty()) {
        warning(ui, as_sentence(caveat));
    }
}

void ShapeTools::hull_figures(Ui& ui) const {
    const std::optional<Color> color = hulls_.current() ? std::nullopt : std::optional(ui.palette().faint_text);
    const CollisionHulls* found = hulls_.result.get();
    row(ui, found && found->hulls.size() > 1 ? counted(found->hulls.size(), "hull") : "Hull",
        found ? counted(found->vertices, "vertex", "vertices") + ", " + counted(found->faces, "face") : "–", color);
    row(ui, "Share of the volume", found ? share_text(found->volume, found->full_volume) : "–", color);
    row(ui, "Error", found ? format_number(found->error * hulls_.question->metres_per_unit) + " m" : "–", color);
    tooltip(ui, "The largest distance from a point of the input to its hull.");
}

void ShapeTools::export_controls(Ui& ui) {
    drawn_.export_controls = true;
    gap(ui);
    heading(ui, "Collision hull");
    const HullRequest before = request_;
    budget_controls(ui);
    ask_for_hulls();
    hull_figures(ui);
    engine_controls(ui);
    ask_for_hulls(); // those may have changed the request
    if (request_ != before) {
        preview_hulls_ = true;
        chosen_.reset();
    }
    if (hulls_.result) {
        std::ranges::for_each(hulls_.result->notes, [&](const std::string& words) { note(ui, as_sentence(words)); });
    } else if (!hulls_.failure.empty()) {
        warning(ui, as_sentence(hulls_.failure));
    }
    ImGui::BeginDisabled(!hulls_.current() || !hulls_.result || saver_.working());
    if (button(ui, "Save beside the input", Emphasis::primary, ImGui::GetContentRegionAvail().x)) {
        save();
    }
    ImGui::EndDisabled();
    gap(ui);
}

void ShapeTools::comparison(Ui& ui) {
    drawn_.comparison = true;
    shapes_ = document_.results().ask(ShapesThatFit{});
    if (!shapes_.result) {
        shapes_.failure.empty() ? note(ui, "Fitting shapes…") : warning(ui, as_sentence(shapes_.failure));
        return;
    }
    const ShapeFits& fits = shapes_.result->fits;
    const double cubic_metres = std::pow(document_.report().metres_per_unit, 3);
    for (const FittedShape shape : fitted_shapes) {
        const double volume = fits.volume_of(shape);
        const std::string figures =
            format_number(volume * cubic_metres) + " m³ · " + share_text(volume, fits.hull_volume);
        if (list_item(ui, name_of(shape), shape == chosen_, figures)) {
            chosen_ = shape == chosen_ ? std::nullopt : std::optional(shape);
        }
    }
    note(ui, std::string("The cheapest that fits: ") + name_of(fits.cheapest_that_fits()) + ". Click one to see it.");
    gap(ui, 4);
}

} // namespace hullscope
