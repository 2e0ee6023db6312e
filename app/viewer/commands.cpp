#include "app/viewer/commands.hpp"

#include "app/platform/platform.hpp"
#include "app/viewer/chrome.hpp"
#include "app/viewer/window.hpp"
#include "app/workbench/workbench.hpp"

#include <fmt/core.h>

#include <utility>

namespace hullscope {
namespace {

/// For a bool, or an enum of two values.
template <class Switch>
void flip(Switch& value) {
    value = static_cast<Switch>(1 - static_cast<int>(value));
}

} // namespace

void Commands::run_posted() {
    awaiting_cloud_ &= bench_.status().busy();
    for (const Command command : std::exchange(posted_, {})) {
        run(command);
    }
}

void Commands::run(Command command) {
    const bool input_on_its_way = bench_.status().busy() && (awaiting_cloud_ || !bench_.ready());
    if (input_on_its_way && row_of(command).topic == Topic::stepping) {
        post(command);
    } else {
        bench_.status().attempt([&] { perform(command); });
    }
}

void Commands::perform(Command command) {
    Timeline& timeline = bench_.mode().timeline();
    Viewing& viewing = bench_.viewing();
    FileList& files = bench_.files();
    switch (command) {
    case Command::step:
        return timeline.step_forward();
    case Command::back:
        return timeline.step_back();
    case Command::next_phase:
        return timeline.phase_forward();
    case Command::last_phase:
        return timeline.phase_back();
    case Command::play:
        return timeline.play_or_pause();
    case Command::faster:
        return timeline.faster();
    case Command::slower:
        return timeline.slower();
    case Command::finish:
        return timeline.go_to(no_index);
    case Command::reset:
        return timeline.go_to(0);
    case Command::first_fault:
        return attempt_in_mode(&Mode::show_fault, "There is no fault to go to");
    case Command::debug_geometry:
        return flip(viewing.debug_geometry);
    case Command::frame:
        return bench_.ready() ? bench_.mode().frame() : void();
    case Command::turn:
        return switch_turning();
    case Command::labels:
        return flip(viewing.labels);
    case Command::projection:
        return flip(viewing.camera.projection);
    case Command::up_axis:
        return flip(viewing.camera.up);
    case Command::new_cloud:
        return make_new();
    case Command::open:
        return page_ != nullptr ? page_->choose(Page::Choice::files) : chrome_.chooser.open(bench_.settings());
    case Command::paste:
        return paste_points();
    case Command::undo:
        return attempt_in_mode(&Mode::undo, "There is no edit to take back");
    case Command::redo:
        return attempt_in_mode(&Mode::redo, "There is no edit to make again");
    case Command::save:
        return attempt_in_mode(&Mode::save, "This tab has no edits to save");
    case Command::next_file:
        return files.open_at(files.position() + 1);
    case Command::previous_file:
        return files.open_at(files.position() - 1);
    case Command::file_table:
        return flip(chrome_.folder_table.shown);
    case Command::save_picture:
        return chrome_.snapshot.ask();
    case Command::copy_command_line:
        return page_ != nullptr ? copy_link() : copy_command_line();
    case Command::next_tab:
        return bench_.tabs().choose(bench_.tabs().number() + 1);
    case Command::panel:
        return flip(chrome_.panel_shown);
    case Command::full_screen:
        return window_.set_full_screen(!window_.full_screen());
    case Command::theme:
        return flip(bench_.settings().theme);
    case Command::text_size:
        return flip(bench_.settings().text_size);
    case Command::help:
        return flip(chrome_.help_open);
    case Command::close:
        return close_topmost();
    case Command::quit:
        return window_.close();
    }
}

void Commands::make_new() {
    bench_.ready() ? bench_.mode().make_new() : bench_.loader().open_next_cloud();
    awaiting_cloud_ = true;
    posted_.clear(); // steps that were waiting for the cloud before this one
}

void Commands::switch_turning() {
    Turning& turning = bench_.viewing().turning;
    turning = turning == Turning::never ? Turning::hidden : Turning::never;
    bench_.status().tell(turning == Turning::never ? "The camera stays where you put it"
                                                   : "The camera turns to steps that would be hidden");
}

void Commands::attempt_in_mode(bool (Mode::*action)(), const char* otherwise) {
    if (!bench_.ready() || !(bench_.mode().*action)()) {
        bench_.status().tell(otherwise);
    }
}

void Commands::paste_points() {
    if (page_ != nullptr && page_->ask_for_clipboard()) {
        return;
    }
    if (std::string text = window_.clipboard(); text.empty()) {
        bench_.status().tell("The clipboard holds no text");
    } else {
        bench_.loader().open(PastedText{std::move(text)});
    }
}

void Commands::copy_command_line() {
    const std::optional<std::string> line = bench_.command_line();
    if (line) {
        window_.set_clipboard(*line);
    }
    bench_.status().tell(line ? "Copied: " + *line
                              : "No command line can reopen input that was pasted, edited or partly hidden. Edited "
                                "points can be saved with Ctrl+S, and that file opened.");
}

void Commands::copy_link() {
    const std::optional<std::string> link = page_->link_to(bench_.arguments().value_or(std::vector<std::string>()));
    if (link) {
        window_.set_clipboard(*link);
    }
    bench_.status().tell(link ? "Copied: " + *link
                              : "A link can reopen a cloud or a sample, but not your own files or points, which stay "
                                "on this computer.");
}

void Commands::close_topmost() {
    Status& status = bench_.status();
    if (chrome_.chooser.is_open()) {
        chrome_.chooser.close();
    } else if (chrome_.help_open) {
        chrome_.help_open = false;
    } else if (status.busy()) {
        status.cancel_task();
    } else if (status.notice()) {
        status.dismiss();
    } else if (bench_.offers().current()) {
        bench_.offers().decline();
    } else if (chrome_.folder_table.shown) {
        chrome_.folder_table.shown = false;
    } else if (bench_.ready()) {
        bench_.mode().back_out();
    }
}

void command_button(Ui& ui, Commands& commands, Command command, const ButtonLook& look) {
    const CommandRow& entry = row_of(command);
    if (button(ui, look.label != nullptr ? look.label : entry.label, look.emphasis, look.width)) {
        commands.post(command);
    }
    tooltip(ui, key_of(command).empty() ? std::string(entry.help) : fmt::format("{} ({})", entry.help, entry.key));
}

} // namespace hullscope
