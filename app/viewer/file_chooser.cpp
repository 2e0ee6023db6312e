#include "app/viewer/file_chooser.hpp"

#include "app/ui/widgets.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/io/load.hpp"

#include <algorithm>

namespace hullscope {

namespace fs = std::filesystem;

void FileChooser::open(const Settings& settings) {
    std::error_code error;
    const std::vector<fs::path>& recent = settings.recent_files;
    const bool remembered = !recent.empty() && fs::is_directory(recent.front().parent_path(), error);
    enter(remembered ? recent.front().parent_path() : fs::current_path(error));
    open_ = true;
}

void FileChooser::enter(const fs::path& folder) {
    std::error_code error;
    folder_ = real_path(folder);
    entries_.clear();
    typed_[0] = '\0';
    wants_focus_ = true;
    for (fs::directory_iterator entry(folder_, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code broken_link;
        const std::string name = to_utf8(entry->path().filename());
        const bool is_folder = entry->is_directory(broken_link);
        if (!name.starts_with('.') && (is_folder || has_readable_extension(entry->path()) || name.ends_with(".toml"))) {
            entries_.push_back({!is_folder, name});
        }
    }
    problem_ = error ? error.message() : "";
    std::ranges::sort(entries_);
}

void FileChooser::choose(const fs::path& path, FileList& files) {
    if (std::error_code reported_on_opening; fs::is_directory(path, reported_on_opening)) {
        enter(path);
    } else {
        files.open_paths({path});
        close();
    }
}

std::vector<const FileChooser::Entry*> FileChooser::matches() const {
    std::vector<const Entry*> shown;
    const std::string filter = lower_case(typed_.data());
    for (const Entry& entry : entries_) {
        if (lower_case(entry.name).find(filter) != std::string::npos) {
            shown.push_back(&entry);
        }
    }
    return shown;
}

fs::path FileChooser::typed_path() const {
    const fs::path typed = absolute_path(path_from_utf8(typed_.data()), folder_);
    const std::vector<const Entry*> shown = matches();
    std::error_code ignored;
    return shown.empty() || fs::exists(typed, ignored) ? typed : folder_ / path_from_utf8(shown.front()->name);
}

std::optional<fs::path> FileChooser::draw_entries(Ui& ui, float height) {
    const std::vector<const Entry*> shown = matches();
    std::optional<fs::path> clicked;
    ImGui::BeginChild("entries", {0, height});
    if (shown.empty()) {
        note(ui, problem_.empty() ? "No mesh, point list or folder here matches." : problem_);
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(shown.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            if (list_item(ui, shown[i]->name, false, shown[i]->is_file ? "" : "folder")) {
                clicked = folder_ / path_from_utf8(shown[i]->name);
            }
        }
    }
    ImGui::EndChild();
    return clicked;
}

void FileChooser::draw(Ui& ui, const Area& scene, FileList& files) {
    if (!open_) {
        return;
    }
    begin_card(ui, "chooser", {(scene.min.x + scene.max.x) / 2, (scene.min.y + scene.max.y) / 2}, {0.5F, 0.5F}, 560);
    text(ui, "Open", {ui.palette().text, Font::title});
    text(ui, to_utf8(folder_), {ui.palette().soft_text, Font::small, Overflow::shorten});
    std::optional<fs::path> chosen;
    if (button(ui, "↑ Up")) {
        chosen = folder_.parent_path();
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (wants_focus_ && !ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
        wants_focus_ = false;
    }
    if (ImGui::InputTextWithHint("##path", "Filter, or type a path and press Enter", typed_.data(), typed_.size(),
                                 ImGuiInputTextFlags_EnterReturnsTrue)) {
        chosen = typed_path();
    }
    ui.readout().add_widget(Role::field, "path", typed_.data());
    if (std::optional<fs::path> clicked =
            draw_entries(ui, std::clamp(scene.size().y - ui.px(220), ui.px(60), ui.px(360)))) {
        chosen = std::move(clicked);
    }
    if (button(ui, "Open this whole folder")) {
        files.open_paths({folder_});
        close();
    }
    ImGui::SameLine();
    if (button(ui, "Cancel")) {
        close();
    }
    ImGui::End();
    if (chosen) {
        choose(*chosen, files);
    }
}

} // namespace hullscope
