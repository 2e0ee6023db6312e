// The LOD tab's part of the panel.

#include "app/modes/lod/lod_mode.hpp"
#include "app/overlays/lod/group_panel.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace hullscope {
namespace {

void rule_table(Ui& ui, const Rules& rules, const std::optional<GroupVerdict>& verdict) {
    for (std::size_t i = 0; i < rules.rows.size(); ++i) {
        lit_line(ui, condition_text(rules.rows[i]), verdict && i == verdict->lod.rule, 0, rules.rows[i].group);
    }
    note(ui, "The first match wins. These come from " + rules.source + "; drop a .toml file to replace them.");
    gap(ui, 4);
}

void check_table(Ui& ui, const Rules& rules, const Lod& lod) {
    for (const Check& check : rules.checks) {
        const bool failed = std::ranges::count(lod.failed_checks, check.message) > 0;
        text(ui, check.message, {failed ? ui.palette().vermilion : ui.palette().text});
        note(ui, "Fails where " + condition_text(check) + ".");
    }
    gap(ui, 4);
}

} // namespace

void LodMode::panel(Ui& ui) {
    Document& document = context_.document;
    const std::optional<GroupVerdict> verdict =
        group_verdict(document.report(), document.report().lod ? std::nullopt : context_.hull.so_far());
    if (const std::optional<Lod>& lod = document.report().lod) {
        for (const std::string& message : lod->failed_checks) {
            text(ui, "Failed check: " + message, {ui.palette().vermilion});
            gap(ui, 4);
        }
        heading(ui, "Levels");
        chain_menu(ui);
        if (const std::optional<ChainView> chain = view(); chain && chain->chain.levels.size() > 1) {
            distance_slider(ui, *chain);
            note(ui,
                 fmt::format("Distances are for a game at 1080 rows and 60°. {}", chain->group ? reducer_caveat : ""));
        }
        gap(ui);
    }
    if (verdict) {
        heading(ui, document.report().lod ? "Suggested group" : "Group of the hull so far");
        group_lines(ui, document.report(), *verdict);
        gap(ui, 4);
        if (section(ui, "Size and shading")) {
            group_facts(ui, document, *verdict);
            gap(ui, 4);
        }
    }
    const Rules& rules = document.report_settings().rules;
    if (section(ui, "Rules", true)) {
        rule_table(ui, rules, verdict);
    }
    if (document.report().lod && !rules.checks.empty() && section(ui, "Checks", true)) {
        check_table(ui, rules, *document.report().lod);
    }
}

void LodMode::chain_menu(Ui& ui) {
    const std::string usual =
        own_levels() > 1 ? "The file's own" : printable(context_.document.report().lod->group) + " (suggested)";
    field_label(ui, "LODs of", ui.measure_text(usual, {}).x + ui.px(44));
    if (!begin_menu(ui, "LODs of", tried_group_ ? printable(*tried_group_).c_str() : usual.c_str())) {
        return;
    }
    if (list_item(ui, usual, !tried_group_)) {
        tried_group_.reset();
        ImGui::CloseCurrentPopup();
    }
    for (const LodGroup& group : known_groups(context_.document.report_settings().rules)) {
        if (list_item(ui, group.name, group.name == tried_group_, counted(group.lods, "LOD"))) {
            tried_group_ = group.name;
            ImGui::CloseCurrentPopup();
        }
    }
    ImGui::EndCombo();
}

/// It runs from before the first switch to beyond the last, evenly in the distance's logarithm.
void LodMode::distance_slider(Ui& ui, const ChainView& view) {
    const Stance stance = camera_.stance();
    const double framed = view.distance() * stance.zoom.value_or(1);
    double nearest = framed;
    double furthest = 4 * framed;
    std::vector<double> switches;
    for (std::size_t level = 1; level < view.chain.levels.size(); ++level) {
        const double from = switches.emplace_back(distance_of_one_pixel(view.error_of(level)));
        nearest = from > 0 ? std::max(std::min(nearest, from / 1.5), framed / 3) : nearest;
        furthest = std::max(furthest, 1.5 * from);
    }
    const auto share_at = [&](double distance) {
        return std::log(std::clamp(distance, nearest, furthest) / nearest) / std::log(furthest / nearest);
    };
    const auto level_from = [&](double distance) {
        return level_at(view.chain.levels, distance / view.metres_per_unit);
    };
    row(ui, "From " + format_length(view.distance()), fmt::format("a game draws LOD {}", level_from(view.distance())));
    double share = share_at(view.distance());
    if (scrubber(ui, "Distance", share, ImGui::GetContentRegionAvail().x)) {
        const double distance = nearest * std::pow(furthest / nearest, share);
        camera_.take({stance.yaw, stance.pitch, framed / distance});
        timeline_.go_to(static_cast<Index>(level_from(distance)));
    }
    constexpr Index places = 1000;
    std::vector<Index> ticks;
    for (const double from : switches) {
        if (from > nearest) {
            ticks.push_back(static_cast<Index>(places * share_at(from)));
        }
    }
    scrubber_ticks(ui, ticks, places, ui.palette().amber);
}

} // namespace hullscope
