#include "app/modes/check/check_mode.hpp"

#include "app/modes/check/flaw_marks.hpp"
#include "app/overlays/hull/tolerance_controls.hpp"
#include "app/ui/widgets.hpp"
#include "app/view/picking.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/report/review_report.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace hullscope {
namespace {

constexpr std::size_t rows_in_view = 7;

struct CheckedSurface {
    using Result = Measures;

    std::shared_ptr<const HullCheck> check;

    Result work_out(const Asset& asset, Progress& progress) const {
        const ReviewedSurface& surface = check->review.surface;
        const Soup soup{.positions = surface.vertices,
                        .triangles = surface.triangles,
                        .metres_per_unit = asset.mesh.metres_per_unit,
                        .appearance = {.diagonals = surface.diagonals}};
        return *measure(weld(soup, Weld::exact(), &progress), {.marks = KeepMarks::no}, &progress);
    }

    bool operator==(const CheckedSurface&) const = default;
};

void count_rows(Ui& ui, const HullReview& review, double metres_per_unit) {
    for (const FlawKind kind : kinds_to_report(review)) {
        if (const FlawCount& count = review.count(kind); count.faults + count.slips > 0 || review.ok()) {
            row(ui, heading_of(kind), tally_text(count), count.faults > 0 ? ui.palette().vermilion : ui.palette().text);
            tooltip(ui, count_text(review, kind, metres_per_unit));
        }
    }
}

} // namespace

ModeKind CheckMode::kind() {
    return {.name = "Check", .make = make_mode<CheckMode>, .still = Still::first_step, .shown = Shown::while_checking};
}

void CheckMode::open(Arrival arrival) {
    const HullCheck* check = context_.document.hull_run()->check.get();
    const Index was_at = arrival == Arrival::fresh ? 0 : timeline_.step();
    timeline_.restart(check != nullptr ? static_cast<Index>(check->review.flaws.size()) : 0);
    was_at > 0 ? show(was_at) : hold_camera();
}

CheckView CheckMode::view() const {
    return {context_.document.hull_run(), timeline_.step(), layers_, context_.viewing.settings.theme,
            context_.document.report().metres_per_unit};
}

void CheckMode::show(Index step) {
    timeline_.go_to(step);
    framed_ = no_index;
}

bool CheckMode::show_fault() {
    if (!review().ok()) {
        show(1);
    }
    return !review().ok();
}

bool CheckMode::update(double seconds) {
    const Index last = std::exchange(framed_, timeline_.step());
    if (last != framed_ && (last == no_index || context_.viewing.turning != Turning::never)) {
        const Flaw* flaw = view().flaw();
        flaw != nullptr ? camera().frame_detail(sphere_around(review(), *flaw)) : camera().frame_stage();
        turning_to_ = flaw != nullptr ? direction_for(view(), camera()) : std::nullopt;
    }
    if (turning_to_ && !camera().turn_to_look_from(*turning_to_, 1 - std::exp(-14 * seconds))) {
        turning_to_.reset();
    }
    return turning_to_.has_value();
}

Picture CheckMode::scene() const {
    return bare_check_picture(view());
}

void CheckMode::debug_draw(Picture& picture) const {
    draw_check(picture, view());
}

void CheckMode::panel(Ui& ui) {
    const HullRun& run = *context_.document.hull_run();
    text(ui, to_utf8(run.options.checked.path.filename()) + (review().ok() ? " passes" : " fails"),
         {review().ok() ? ui.palette().green : ui.palette().vermilion, Font::heading, Overflow::shorten});
    note(ui, surface_text(review()) + (review().flaws.empty() ? "" : ". The worst come first."));
    if (const std::optional<Report> cards = own_report(); cards && cards->measures) {
        const Dropped& dropped = cards->measures->dropped;
        if (const std::size_t count = dropped.degenerate_triangles + dropped.duplicate_triangles; count > 0) {
            note(ui, "The cards leave out " + counted(count, "repeated or collapsed triangle") + ".");
        }
    }
    for (const std::string& doubt : run.check->warnings) {
        warning(ui, doubt);
    }
    if (!review().flaws.empty()) {
        flaw_list(ui);
        gap(ui, 4);
    }
    count_rows(ui, review(), context_.document.report().metres_per_unit);
    if (std::ranges::any_of(review().flaws, &Flaw::also_missing)) {
        note(ui, "A point that is both outside and missing is listed once.");
    }
    gap(ui, 4);
    tolerance_controls(ui, context_.document, context_.loader, review().allowance);
    if (button(ui, "End the check")) {
        RunOptions options = run.options;
        options.checked.path.clear();
        context_.loader.set_run(options);
    }
    gap(ui, 4);
}

void CheckMode::flaw_list(Ui& ui) {
    const std::vector<Flaw>& flaws = review().flaws;
    const float pitch = ImGui::GetTextLineHeightWithSpacing();
    const float height = pitch * (flaws.size() > rows_in_view ? rows_in_view - 0.5F : static_cast<float>(flaws.size()));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(ui.palette().well));
    ImGui::BeginChild("flaws", {ImGui::GetContentRegionAvail().x, height});
    ImGui::PopStyleColor();
    if (std::exchange(scrolled_to_, timeline_.step()) != timeline_.step()) {
        const float top = pitch * (static_cast<float>(timeline_.step()) - 1);
        ImGui::SetScrollY(std::max(std::clamp(ImGui::GetScrollY(), top + pitch - height, top), 0.0F));
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(flaws.size()), pitch);
    while (clipper.Step()) {
        for (auto i = static_cast<Index>(clipper.DisplayStart); std::cmp_less(i, clipper.DisplayEnd); ++i) {
            const std::string distance = flaw_distance_text(flaws[i], context_.document.report().metres_per_unit);
            ImGui::PushID(static_cast<int>(i));
            if (list_item(ui, flaw_title(review(), flaws[i]), i + 1 == timeline_.step(),
                          flaws[i].severity == Severity::slip ? "slip, " + distance : distance)) {
                show(i + 1);
            }
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
    if (std::ranges::any_of(review().counts, [](const FlawCount& count) {
            return count.faults + count.slips > HullReview::max_listed;
        })) {
        note(ui, fmt::format("Only the worst {} of each kind are listed and marked.",
                             format_count(HullReview::max_listed)));
    }
}

void CheckMode::layer_controls(Ui& ui) {
    checkbox_pair(ui, "Exact hull", layers_.exact_hull, "Points", layers_.points);
}

std::vector<LayerSwitch> CheckMode::layers() {
    return {{"exact-hull", layers_.exact_hull}, {"points", layers_.points}};
}

bool CheckMode::pointer(const PointerEvent& event, const View& view) {
    if (event.kind == PointerEvent::Kind::click && context_.viewing.debug_geometry) {
        if (const std::optional<Index> flaw = flaw_under(review(), view, event.position)) {
            show(*flaw + 1);
        }
    }
    return false;
}

std::optional<Vec3> CheckMode::surface_under(WindowPoint cursor, const View& view) const {
    return first_hit(view.ray_through(cursor), review().surface.vertices, review().surface.triangles);
}

std::optional<Report> CheckMode::own_report() const {
    const HullRun& run = *context_.document.hull_run();
    const Answer<CheckedSurface> answer = context_.document.results().ask(CheckedSurface{run.check});
    const std::string name = to_utf8(run.options.checked.path.filename());
    if (!answer.current() || !answer.result) {
        return Report{.path = name};
    }
    return make_report(name, answer.result, context_.document.report_settings());
}

} // namespace hullscope
