// The Plane tab's part of the panel.

#include "app/modes/plane/plane_mode.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace hullscope {
namespace {

using Kind = PlanarStep::Kind;

struct PlanarLine {
    const char* text;
    int indent;
    std::optional<Kind> kind;        ///< Of the steps in which it is lit.
    std::optional<PlanePhase> phase; ///< Both, if none.
};

std::vector<PlanarLine> pseudocode_of(PlanarAlgorithm algorithm) {
    switch (algorithm) {
    case PlanarAlgorithm::quickhull:
        return {{"split by the leftmost and rightmost", 0, Kind::split},
                {"while an edge has outside points", 0},
                {"test them against the furthest", 1, Kind::extend, PlanePhase::test},
                {"add it, discard its triangle", 1, Kind::extend, PlanePhase::act}};
    case PlanarAlgorithm::graham_scan:
        return {{"sort by angle around the leftmost", 0, Kind::sort},
                {"for each point in that order", 0},
                {"test the turns to it", 1, Kind::scan, PlanePhase::test},
                {"pop until a left turn, push it", 1, Kind::scan, PlanePhase::act}};
    case PlanarAlgorithm::gift_wrapping:
        return {{"start at the leftmost point", 0},
                {"until back at the start", 0},
                {"find the point furthest right", 1, Kind::wrap, PlanePhase::test},
                {"go there", 1, Kind::wrap, PlanePhase::act}};
    case PlanarAlgorithm::chan:
        break;
    }
    return {{"for m = 4, 16, 256, …", 0, Kind::group, PlanePhase::test},
            {"find the hull of each group of m", 1, Kind::group, PlanePhase::act},
            {"wrap m times, by their tangents", 1, Kind::wrap},
            {"if still open, guess again", 1, Kind::give_up}};
}

} // namespace

void PlaneMode::panel(Ui& ui) {
    heading(ui, planar_titles[static_cast<std::size_t>(algorithm_)]);
    for (const PlanarLine& line : pseudocode_of(algorithm_)) {
        const auto phase = static_cast<PlanePhase>(timeline_.moment().phase);
        lit_line(ui, line.text,
                 timeline_.step() > 0 && line.kind == view().step().kind && line.phase.value_or(phase) == phase,
                 line.indent);
    }
    gap(ui);
    comparison(ui);
    gap(ui);
    const std::size_t available = context_.document.asset()->mesh.positions.size();
    const char* view = context_.document.asset()->coordinates == 2 ? "" : ", seen along its thinnest axis";
    note(ui, edited()                 ? "These points were edited."
             : available > max_points ? fmt::format("These are {} of the input's {}{}.", format_count(max_points),
                                                    counted(available, "point"), view)
                                      : fmt::format("These are the input's points{}.", view));
    edit_buttons(ui);
    gap(ui, 4);
}

void PlaneMode::edit_buttons(Ui& ui) {
    const auto pressed = [&](const char* label, bool enabled, const char* help) {
        ImGui::BeginDisabled(!enabled);
        const bool result = button(ui, label);
        ImGui::EndDisabled();
        tooltip(ui, help);
        return result;
    };
    if (pressed("Undo", edits_.can_undo(), "Take back the last edit")) {
        undo();
    }
    ImGui::SameLine();
    if (pressed("Redo", edits_.can_redo(), "Make that edit again")) {
        redo();
    }
    ImGui::SameLine();
    if (pressed("Save", !sheet_.points.empty(), "Write these points to a new file, which opens on this tab")) {
        save();
    }
    ImGui::SameLine();
    if (pressed("Remove all", !sheet_.points.empty(), "Start from an empty plane")) {
        edit({});
    }
}

void PlaneMode::comparison(Ui& ui) {
    const auto n = static_cast<double>(sheet_.points.size());
    const auto h = static_cast<double>(sheet_.run.hull.size());
    const auto log_of = [](double count) { return std::log2(std::max(count, 1.0)); };
    const std::array<const char*, 4> bounds{"n to nh", "n log n", "nh", "n log h"};
    heading(ui, "Orientation tests, by algorithm");
    for (std::size_t i = 0; i < planar_titles.size(); ++i) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const bool chosen = list_item(ui, planar_titles[i], i == static_cast<std::size_t>(algorithm_),
                                      format_count(static_cast<std::int64_t>(sheet_.tests[i])));
        ui.draw_text(*ImGui::GetWindowDrawList(), {corner.x + ui.px(160), corner.y}, bounds[i],
                     {ui.palette().soft_text});
        if (chosen) {
            algorithm_ = static_cast<PlanarAlgorithm>(i);
            timeline_.go_to(0);
            show(sheet_.points);
        }
    }
    gap(ui, 4);
    row(ui, "Tests so far", format_count(timeline_.step() > 0 ? static_cast<std::int64_t>(view().step().tests) : 0));
    row(ui, "Points n, corners h", fmt::format("{}, {}", n, h));
    row(ui, "n log₂ n", format_count(std::llround(n * log_of(n))));
    row(ui, "nh", format_count(std::llround(n * h)));
    row(ui, "n log₂ h", format_count(std::llround(n * log_of(h))));
}

} // namespace hullscope
