#include "app/viewer/input_section.hpp"

#include "app/ui/widgets.hpp"
#include "engine/core/paths.hpp"
#include "engine/mesh/samples.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

constexpr std::size_t gallery_count = 125; // a whole grid

bool begin_labelled_menu(Ui& ui, const char* label, const char* preview) {
    field_label(ui, label);
    ImGui::SetNextWindowSizeConstraints({ui.px(330), 0}, {ui.px(330), ui.px(620)});
    return begin_menu(ui, label, preview, ImGuiComboFlags_HeightLargest);
}

bool menu_item(Ui& ui, std::string_view name, std::string_view explanation) {
    const bool clicked = list_item(ui, name);
    text(ui, explanation, {ui.palette().faint_text, Font::small});
    if (clicked) {
        ImGui::CloseCurrentPopup();
    }
    return clicked;
}

void sample_menu(Ui& ui, AssetLoader& loader, const char* label, const char* preview, Grain grain) {
    if (begin_labelled_menu(ui, label, preview)) {
        for (const MeshSample& sample : mesh_samples()) {
            if (sample.grain == grain && menu_item(ui, sample.name, sample.description)) {
                loader.open(SampleName{std::string(sample.name)});
            }
        }
        ImGui::EndCombo();
    }
}

void menus(Ui& ui, AssetLoader& loader, FileList& list, const Settings& settings) {
    sample_menu(ui, loader, "Sample", "Choose a mesh", Grain::fine);
    sample_menu(ui, loader, "Small sample", "Choose one to count", Grain::countable);
    if (begin_labelled_menu(ui, "Hard input", "Choose a cloud")) {
        for (const CloudKind& kind : cloud_kinds()) {
            if (!kind.why_hard.empty() && menu_item(ui, kind.title, kind.why_hard)) {
                loader.open(CloudRecipe{kind.shape, gallery_count});
            }
        }
        ImGui::EndCombo();
    }
    if (!settings.recent_files.empty() && begin_labelled_menu(ui, "Recent", "Choose a file")) {
        for (const std::filesystem::path& file : settings.recent_files) {
            if (list_item(ui, to_utf8(file.filename()), false, to_utf8(file.parent_path().filename()))) {
                list.open_paths({file});
                ImGui::CloseCurrentPopup();
            }
        }
        ImGui::EndCombo();
    }
}

void cloud_controls(Ui& ui, AssetLoader& loader) {
    std::vector<const char*> titles;
    for (const CloudKind& kind : cloud_kinds()) {
        titles.push_back(kind.title.data());
    }
    auto shape = static_cast<std::size_t>(loader.recipe().shape);
    std::uint64_t count = loader.recipe().count;
    std::uint64_t seed = loader.recipe().seed;
    bool changed = dropdown(ui, "Cloud shape", titles, shape);
    changed |= number_field(ui, "Count", count, 1, CloudRecipe::max_count);
    changed |= number_field(ui, "Seed", seed, 0, UINT64_MAX);
    if (changed) {
        loader.open(CloudRecipe{static_cast<CloudShape>(shape), static_cast<std::size_t>(count), seed});
    }
    if (const std::string_view why = cloud_kinds()[shape].why_hard; !why.empty()) {
        note(ui, why);
    }
}

void weld_controls(Ui& ui, AssetLoader& loader, const Document& document) {
    Weld weld = loader.options().weld;
    bool changed = enum_segments(ui, "Weld", std::array{"Exact", "Off", "Within"}, weld.mode);
    if (weld.mode != Weld::Mode::within) {
        weld.distance = 0;
    } else {
        if (weld.distance == 0) {
            weld.distance = document.empty() ? 1e-6 : 1e-6 * document.asset()->measures->sphere.radius;
        }
        changed |= number_field(ui, "Distance", weld.distance, 1e-300, max_coordinate);
        tooltip(ui, "In the file's own unit.");
    }
    if (changed) {
        loader.set_weld(weld);
    }
}

} // namespace

void draw_input_section(Ui& ui, Commands& commands, Workbench& bench) {
    Page* page = hosting_page();
    const float spacing = page != nullptr ? ui.px(5) : ImGui::GetStyle().ItemSpacing.x; // for one more button
    for (const Command command : {Command::open, Command::paste, Command::new_cloud}) {
        command_button(ui, commands, command);
        ImGui::SameLine(0, spacing);
        if (page != nullptr && command == Command::open) { // its chooser takes one kind
            if (button(ui, "Folder…")) {
                page->choose(Page::Choice::folder);
            }
            ImGui::SameLine(0, spacing);
        }
    }
    ImGui::NewLine();
    menus(ui, bench.loader(), bench.files(), bench.settings());
    cloud_controls(ui, bench.loader());
    weld_controls(ui, bench.loader(), bench.document());
    if (bool rounds = bench.loader().options().precision == Precision::float32;
        checkbox(ui, "Round the input to float32", rounds)) {
        bench.loader().set_precision(rounds ? Precision::float32 : Precision::as_read);
    }
    gap(ui, 4);
}

void draw_file_list(Ui& ui, Commands& commands, FileList& list) {
    const std::vector<std::filesystem::path>& files = list.found()->files;
    if (files.size() < 2) {
        return;
    }
    for (const Command command : {Command::previous_file, Command::next_file, Command::file_table}) {
        command_button(ui, commands, command);
        ImGui::SameLine();
    }
    ImGui::SetNextItemWidth(-1);
    ImGui::SetNextWindowSizeConstraints({ui.px(330), 0}, {ui.px(330), ui.px(480)});
    if (begin_menu(ui, "files", fmt::format("{} of {}", list.position() + 1, files.size()).c_str(),
                   ImGuiComboFlags_NoArrowButton)) {
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(files.size()));
        while (clipper.Step()) {
            for (auto i = static_cast<std::size_t>(clipper.DisplayStart); std::cmp_less(i, clipper.DisplayEnd); ++i) {
                if (list_item(ui, to_utf8(files[i].filename()), i == list.position(),
                              to_utf8(files[i].parent_path().filename()))) {
                    list.open_at(i);
                    ImGui::CloseCurrentPopup();
                }
            }
        }
        ImGui::EndCombo();
    }
    gap(ui, 4);
}

} // namespace hullscope
