#include "app/viewer/hud.hpp"

#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

/// Makes that part of the scene a button with no look of its own.
bool clicked_on(Ui& ui, const char* name, const Area& area) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, ImVec2(1, 1));
    begin_strip(name, area, ui.palette().backdrop.faded(0), {0, 0});
    ImGui::PopStyleVar();
    const bool clicked = ImGui::InvisibleButton("hint", area.size());
    if (ImGui::IsItemHovered()) {
        ImGui::GetWindowDrawList()->AddRectFilled(area.min, area.max, packed(ui.palette().grey.faded(0.25)), ui.px(6));
    }
    ui.readout().add(Role::button, name, area);
    ImGui::End();
    return clicked;
}

std::string hint_for(Command command) {
    return fmt::format("{} {}", row_of(command).key, lower_case(row_of(command).label));
}

ImVec2 message_anchor(const Ui& ui, const Area& scene) {
    return {(scene.min.x + scene.max.x) / 2, scene.min.y + ui.px(104)};
}

} // namespace

void draw_key_hints(Ui& ui, const Area& scene, const Area& title, Commands& commands, const Viewing& viewing,
                    bool panel_shown) {
    if (!viewing.debug_geometry) { // where the legend would be
        draw_backed_text(
            ui, {title.min.x, scene.max.y - ui.px(33)},
            fmt::format("Debug geometry is hidden. Press {} to show it.", row_of(Command::debug_geometry).key),
            {ui.palette().amber}, scene.size().x - ui.px(48));
    }
    const TextStyle style{ui.palette().faint_text, Font::small};
    const float right = scene.max.x - ui.px(24);
    std::vector wanted{Command::step, Command::back, panel_shown ? Command::debug_geometry : Command::panel,
                       Command::help};
    const float pitch = ui.px(16);
    const auto width = [&] {
        float sum = -pitch;
        for (const Command command : wanted) {
            sum += ui.measure_text(hint_for(command), style).x + pitch;
        }
        return sum;
    };
    while (!wanted.empty() && right - width() < title.max.x + ui.px(24)) {
        wanted.erase(wanted.begin() + (wanted.size() > 2 ? 1 : 0)); // the first and last stay longest
    }
    ImVec2 corner{right - width(), title.min.y + ui.px(5)};
    if (wanted.empty() && !panel_shown) { // without a keyboard it is the only way to all else
        wanted = {Command::help};
        corner = {right - width(), scene.max.y - ui.px(26)};
    }
    for (const Command command : wanted) {
        const std::string hint = hint_for(command);
        const Area words = draw_backed_text(ui, corner, hint, style, right);
        const float reach = pitch / 2;
        if (clicked_on(ui, hint.c_str(),
                       {{words.min.x - reach, words.min.y - reach}, {words.max.x + reach, words.max.y + reach}})) {
            commands.post(command);
        }
        corner.x = words.max.x + pitch;
    }
}

void draw_offer(Ui& ui, const Area& scene, CheckOffers& offers) {
    const std::optional<CheckOffer> offer = offers.current();
    if (!offer) {
        return;
    }
    begin_card(ui, "offer", message_anchor(ui, scene), {0.5F, 0}, 460);
    text(ui, fmt::format("Is {} meant to be the hull of {}?", source_name(offer->hull), source_name(offer->points)),
         {ui.palette().text, Font::heading});
    note(ui, "A check draws it over the exact hull, and lists what is wrong with it.");
    if (button(ui, "Check it", Emphasis::primary)) {
        offers.accept(*offer);
    }
    ImGui::SameLine();
    if (button(ui, "No")) {
        offers.decline();
    }
    ImGui::End();
}

void draw_messages(Ui& ui, const Area& scene, Status& status) {
    const ImVec2 anchor = message_anchor(ui, scene);
    if (status.busy() && !status.task_is_young()) {
        if (progress_card(ui, "progress", anchor, status.task(), status.progress().stage(),
                          status.progress().fraction())) {
            status.cancel_task();
        }
    } else if (status.shows(Notice::Kind::news)) {
        begin_card(ui, "news", {anchor.x, scene.min.y + ui.px(10)}, {0.5F, 0}, // over the caption, not the subject
                   std::min(760.0F, scene.size().x / ui.scale() - 32), ImGuiWindowFlags_NoInputs);
        text(ui, status.notice()->text, {ui.palette().text});
        ImGui::End();
    } else if (status.notice()) {
        ImGui::PushStyleColor(ImGuiCol_Border, packed(ui.palette().vermilion));
        begin_card(ui, "error", anchor, {0.5F, 0}, 560);
        ImGui::PopStyleColor();
        text(ui, "That did not work", {ui.palette().vermilion, Font::heading});
        text(ui, status.notice()->text, {ui.palette().text});
        if (button(ui, "Dismiss")) {
            status.dismiss();
        }
        ImGui::End();
    }
}

void draw_transport(Ui& ui, const Area& bar, Commands& commands, Timeline& timeline) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(ui.px(8), ui.px(7)));
    begin_strip("transport", bar, ui.palette().bar,
                {ui.px(20), std::round((bar.size().y - ImGui::GetFrameHeight()) / 2)});
    const bool roomy = bar.size().x > ui.px(720);
    for (const Command command : {Command::reset, Command::back, Command::step, Command::play}) {
        command_button(ui, commands, command,
                       {.emphasis = command == Command::step ? Emphasis::primary : Emphasis::plain,
                        .width = ui.px(roomy ? 66 : 56),
                        .label = command == Command::play && timeline.playing() ? "Pause" : nullptr});
        ImGui::SameLine();
    }
    if (bar.size().x > ui.px(600)) {
        ImGui::SetNextItemWidth(ui.px(70));
        if (begin_menu(ui, "speed", fmt::format("{} / s", timeline.steps_per_second).c_str(),
                       ImGuiComboFlags_NoArrowButton)) {
            for (const double speed : {0.5, 1.0, 2.0, 4.0, 8.0, 32.0, 256.0, 4096.0}) {
                if (menu_choice(ui, fmt::format("{} / s", speed).c_str(), speed == timeline.steps_per_second)) {
                    timeline.steps_per_second = speed;
                }
            }
            ImGui::EndCombo();
        }
        tooltip(ui, "Steps a second while playing");
        ImGui::SameLine(0, ui.px(16));
    }

    const auto count_text = [&](Index step) {
        return format_count(step) + " of " + format_count(timeline.last_step());
    };
    const TextStyle style{ui.palette().text};
    const float widest = ui.measure_text(count_text(timeline.last_step()), style).x + ui.px(24);
    double share = timeline.last_step() > 0 ? static_cast<double>(timeline.step()) / timeline.last_step() : 0;
    if (scrubber(ui, "timeline", share, ImGui::GetContentRegionAvail().x - widest)) {
        timeline.go_to(static_cast<Index>(std::lround(share * timeline.last_step())));
    }
    scrubber_ticks(ui, timeline.marks.slips, timeline.last_step(), ui.palette().pink.faded(0.7));
    scrubber_ticks(ui, timeline.marks.faults, timeline.last_step(), ui.palette().vermilion);
    const ImVec2 size = ui.measure_text(count_text(timeline.step()), style);
    ui.draw_text(*ImGui::GetWindowDrawList(), {bar.max.x - ui.px(24) - size.x, (bar.min.y + bar.max.y - size.y) / 2},
                 count_text(timeline.step()), style);
    ImGui::End();
    ImGui::PopStyleVar();
}

} // namespace hullscope
