// The collision hulls' part of the panel's Export section.

#include "app/overlays/shapes/hull_export.hpp"
#include "app/platform/platform.hpp"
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

} // namespace

void HullExport::budget_controls(Ui& ui) {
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
}

void HullExport::scope_controls(Ui& ui, HullScope scope) {
    enum_checkbox(ui, "Enclose", request_.fit, HullFit::inside, HullFit::enclosing);
    tooltip(ui, "Contain every point, within the same budget.");
    ImGui::SameLine(0, ui.px(18));
    if (scope == HullScope::decomposed) {
        enum_checkbox(ui, "Primitives", request_.primitives, Primitives::never, Primitives::where_they_fit);
        tooltip(ui, "A box, sphere or capsule in place of each hull that one fits within the tolerance.");
    } else {
        enum_checkbox(ui, "Per part", request_.scope, HullScope::whole, HullScope::per_part);
        tooltip(ui, "One hull for each connected part, each with this budget.");
    }
    ImGui::SameLine(0, ui.px(18));
    checkbox(ui, "Preview", wants_preview);
}

void HullExport::engine_controls(Ui& ui) {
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
    if (keeps_objects(request_)) {
        enum_checkbox(ui, "Hulls only", content_, FileContent::with_render_mesh, FileContent::hulls_only);
        tooltip(ui, "Leave out the render mesh.");
    }
    if (const std::string caveat = format_caveat(document_.asset()->mesh, request_, document_.report().metres_per_unit);
        !caveat.empty()) {
        warning(ui, as_sentence(caveat));
    }
}

void HullExport::figures(Ui& ui) const {
    const std::optional<Color> color = hulls_.current() ? std::nullopt : std::optional(ui.palette().faint_text);
    const CollisionHulls* found = hulls_.result.get();
    row(ui, found && found->hulls.size() > 1 ? counted(found->hulls.size(), "hull") : "Hull",
        found ? counted(found->vertices, "vertex", "vertices") + ", " + counted(found->faces, "face") : "–", color);
    row(ui, "Share of the volume", found ? share_text(found->volume, found->full_volume) : "–", color);
    tooltip(ui, "Of what the hulls would have with no budget.");
    if (document_.asset()->mesh.is_point_cloud()) {
        row(ui, "Error", found ? format_number(found->error * scale().metres_per_unit) + " m" : "–", color);
        tooltip(ui, "The largest distance from a point of the input to its hull.");
        return;
    }
    const CollisionFit* fit = found && found->fit ? &*found->fit : nullptr;
    row(ui, "Excess", fit ? scale().text(fit->excess.distance) : "–", color);
    tooltip(ui, "How far the collision stands off the mesh at most, and that as a share of the mesh's diagonal.");
    row(ui, "Miss", fit ? scale().text(fit->miss.distance) : "–", color);
    tooltip(ui, "How far the mesh stands out of the collision at most.");
}

void HullExport::remarks(Ui& ui) const {
    if (!hulls_.result) {
        if (!hulls_.failure.empty()) {
            warning(ui, as_sentence(hulls_.failure));
        }
        return;
    }
    const CollisionHulls& found = *hulls_.result;
    if (!hulls_.question->step && found.fit && found.fit->excess.distance > usual_tolerance * scale().diagonal) {
        warning(ui, "This fills hollows and openings of the mesh. The Decompose tab keeps them open.");
    }
    std::ranges::for_each(found.notes, [&](const std::string& words) { note(ui, as_sentence(words)); });
}

bool HullExport::controls(Ui& ui, const std::optional<StepToExport>& step) {
    gap(ui);
    heading(ui, step ? "This step's hulls" : "Collision hull");
    const HullRequest before = request_;
    const bool wanted_preview = wants_preview;
    budget_controls(ui);
    scope_controls(ui, step ? HullScope::decomposed : request_.scope);
    ask_for_hulls(step);
    figures(ui);
    engine_controls(ui);
    if (!step || request_.engine == before.engine) { // another engine may have other bodies, and so another step
        ask_for_hulls(step);                         // those may have changed the request
    }
    wants_preview |= request_ != before;
    remarks(ui);
    ImGui::BeginDisabled(!hulls_.current() || !hulls_.result || hulls_.question != question(step) || saver_.working());
    if (button(ui, hosting_page() != nullptr ? "Download" : "Save beside the input", Emphasis::primary,
               ImGui::GetContentRegionAvail().x)) {
        save();
    }
    ImGui::EndDisabled();
    gap(ui);
    return wants_preview && !wanted_preview;
}

} // namespace hullscope
