#include "app/overlays/objects/outliner.hpp"

#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"
#include "engine/mesh/member_names.hpp"
#include "engine/report/wording.hpp"

#include <fmt/core.h>

#include <utility>

namespace hullscope {
namespace {

constexpr std::size_t lines_in_view = 7;
constexpr float least_group_width = 66;
constexpr std::size_t most_without_filter = 30;

std::string role_text(const Outline& outline, Index member) {
    const std::optional<std::size_t> level = outline.level_of(member);
    return level ? fmt::format("LOD {}", *level) : name_of(outline.members[member].role);
}

std::string group_text(const Document& document, std::shared_ptr<const Measures> measures) {
    if (!measures) {
        return "…";
    }
    const Report report = make_report(document.report().path, std::move(measures), document.report_settings());
    return report.lod ? report.lod->group : "–";
}

} // namespace

void Outliner::draw(Ui& ui, const Camera& camera) {
    if (contents_ != document_.asset()->contents) {
        start_over();
    }
    if (!contents_ || !section(ui, "Objects", true)) {
        return;
    }
    if (outline().members.size() > most_without_filter) {
        ImGui::SetNextItemWidth(-1);
        if (ImGui::InputTextWithHint("##filter", "Filter by name", filter_.data(), filter_.size())) {
            list_lines();
        }
        ui.readout().add_widget(Role::field, "Filter by name", filter_.data());
    }
    draw_list(ui);
    draw_buttons(ui, scene_.is_seen_by(camera));
    if (const Topology* topology = document_.report().topology();
        document_.asset()->members.size() > 1 && topology != nullptr && !topology->manifold()) {
        note(ui, "Objects that touch are welded together here. Select one to see which defects are its own.");
    }
    gap(ui, 8);
}

void Outliner::start_over() {
    contents_ = document_.asset()->contents;
    parts_.clear();
    unfolded_.clear();
    filter_ = {};
    scrolled_to_ = {0, 0};
    group_width_ = least_group_width;
    if (!contents_) {
        return;
    }
    for (Index member = 0; member < outline().members.size(); ++member) {
        if (const Member& part = outline().members[member]; part.role != PartRole::measured) {
            parts_[part.owner].push_back(member);
            if (outline().objects.size() == 1 || outline().members.size() < lines_in_view) {
                unfolded_.insert(part.owner);
            }
        }
    }
    list_lines();
}

void Outliner::list_lines() {
    const std::string words = lower_case(filter_.data());
    const auto add = [&](Index member) {
        if (lower_case(display_name(outline(), member)).find(words) != std::string::npos) {
            lines_.push_back(member);
        }
    };
    const auto add_parts = [&](Index owner) {
        if (const auto parts = parts_.find(owner); parts != parts_.end()) {
            std::ranges::for_each(parts->second, add);
        }
    };
    lines_.assign(whole_of(document_.asset())->members.size() > 1 ? 1 : 0, no_index);
    for (const Object& object : outline().objects) {
        add(object.instances.front());
        if (!words.empty() || unfolded_.contains(object.instances.front())) {
            add_parts(object.instances.front());
        }
    }
    add_parts(no_index);
}

/// Further instances, and parts that are folded away, are shown by their object's line.
Index Outliner::line_of(std::optional<Index> member) const {
    if (!member) {
        return lines_.front() == no_index ? no_index : outline().objects.front().instances.front();
    }
    const Index owner = outline().members[*member].owner;
    return owner == no_index || std::ranges::find(lines_, *member) != lines_.end()
               ? *member
               : outline().objects[outline().members[owner].object].instances.front();
}

void Outliner::draw_list(Ui& ui) {
    if (lines_.empty()) {
        return;
    }
    const bool scrolls = lines_.size() > lines_in_view;
    const float pitch = outline_row_height(ui);
    const float height = pitch * (scrolls ? lines_in_view - 0.5F : static_cast<float>(lines_.size()));
    draw_outline_titles(ui, group_width_, scrolls ? ImGui::GetStyle().ScrollbarSize : 0);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(ui.palette().well));
    ImGui::BeginChild("outline", {ImGui::GetContentRegionAvail().x, height});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    const Index selected = line_of(loader_.choice().selected);
    if (const std::pair target{ImGui::GetID("outline"), selected}; std::exchange(scrolled_to_, target) != target) {
        const float top = pitch * static_cast<float>(std::ranges::find(lines_, selected) - lines_.begin());
        if (top + pitch / 2 < ImGui::GetScrollY() || top + pitch / 2 > ImGui::GetScrollY() + height) {
            ImGui::SetScrollY(std::max(top - 2 * pitch, 0.0F));
        }
    }
    const std::size_t folds = unfolded_.size();
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(lines_.size()), pitch);
    while (clipper.Step()) {
        for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
            ImGui::PushID(line);
            draw_line(ui, lines_[line], selected);
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::PopStyleColor();
    if (unfolded_.size() != folds) {
        list_lines();
    }
}

OutlineRow Outliner::row_of(Index member) {
    const SharedAsset& whole = whole_of(document_.asset());
    if (member == no_index) {
        const std::set<Index>& hidden = loader_.choice().hidden;
        OutlineRow all{.name = hidden.empty() ? "All together" : "All that are shown"};
        for (const Index each : whole->members) {
            all.triangles += hidden.contains(each) ? 0 : outline().members[each].triangles;
        }
        return all;
    }
    const Member& listed = outline().members[member];
    const std::string& name = display_name(outline(), member);
    OutlineRow row{.name = name.empty() ? "(no name)" : name, .triangles = listed.triangles};
    if (listed.role != PartRole::measured) {
        row.kind = OutlineRow::Kind::part;
        row.remark = role_text(outline(), member);
        row.shown = listed.role == PartRole::collision ? std::optional(scene_.collision_layer) : std::nullopt;
        return row;
    }
    const std::vector<Index>& instances = outline().objects[listed.object].instances;
    row.instances = instances.size();
    const std::shared_ptr<const Measures> measures = document_.object_measures().ask(listed.object);
    row.remark = group_text(document_, measures);
    row.fault = measures && measures->topology ? facing_text(*measures->topology) : "";
    if (parts_.contains(member) && filter_.front() == '\0') {
        row.unfolded = unfolded_.contains(member);
    }
    if (outline().objects.size() > 1) {
        row.shown = shows_any(instances);
    }
    return row;
}

void Outliner::draw_line(Ui& ui, Index member, Index selected_line) {
    OutlineRow row = row_of(member);
    row.selected = member == selected_line;
    group_width_ = std::max(group_width_, ui.measure_text(row.remark, {{}, Font::small}).x / ui.scale());
    const RowClick click = draw_outline_row(ui, row, group_width_);
    if (click == RowClick::name) {
        scene_.select(member != no_index ? std::optional(member) : std::nullopt);
    } else if (click == RowClick::eye && row.kind == OutlineRow::Kind::part) {
        scene_.collision_layer = !scene_.collision_layer;
    } else if (click == RowClick::eye) {
        set_shown(outline().objects[outline().members[member].object].instances, row.shown == false);
    } else if (click == RowClick::fold && unfolded_.erase(member) == 0) {
        unfolded_.insert(member);
    }
}

bool Outliner::shows_any(std::span<const Index> members) const {
    const std::set<Index>& hidden = loader_.choice().hidden;
    return std::ranges::any_of(members, [&](Index member) { return !hidden.contains(member); });
}

void Outliner::set_shown(std::span<const Index> members, bool shown) {
    ObjectChoice choice = loader_.choice();
    for (const Index member : members) {
        if (shown) {
            choice.hidden.erase(member);
        } else {
            choice.hidden.insert(member);
        }
    }
    if (choice.hidden.contains(choice.owner(outline()))) {
        choice.selected.reset();
    }
    loader_.choose(std::move(choice));
}

void Outliner::draw_buttons(Ui& ui, bool scene_is_shown) {
    const std::vector<Index>& all = whole_of(document_.asset())->members;
    const ObjectChoice choice = loader_.choice();
    const Index owner = choice.selected || all.size() > 1 ? choice.owner(outline()) : all.front();
    if (owner != no_index && outline().members[owner].levels.size() > 1) {
        draw_levels(ui, outline().members[owner]);
    }
    if (!scene_is_shown ||
        (all.size() == 1 && (!choice.selected || outline().members[*choice.selected].role <= PartRole::lod))) {
        return;
    }
    if (button(ui, "Frame##object")) {
        scene_.frame();
    }
    tooltip(ui, "Fit it in the view (F)");
    ImGui::SameLine();
    ImGui::BeginDisabled(!choice.selected || outline().members[*choice.selected].role > PartRole::lod ||
                         owner == no_index || all.size() == 1);
    if (button(ui, "Hide")) {
        set_shown({&owner, 1}, false);
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    ImGui::BeginDisabled(!choice.selected);
    if (button(ui, "Isolate", scene_.isolated && choice.selected ? Emphasis::primary : Emphasis::plain)) {
        scene_.isolated = !scene_.isolated;
    }
    tooltip(ui, "Show nothing but the selected object");
    ImGui::EndDisabled();
    if (!choice.hidden.empty()) {
        ImGui::SameLine();
        if (button(ui, "Show all")) {
            set_shown(all, true);
        }
    }
}

void Outliner::draw_levels(Ui& ui, const Member& owner) {
    std::vector<std::string> numbers;
    std::vector<const char*> names;
    numbers.reserve(owner.levels.size());
    names.reserve(owner.levels.size());
    for (std::size_t level = 0; level < owner.levels.size(); ++level) {
        names.push_back(numbers.emplace_back(std::to_string(level)).c_str());
    }
    const Index selected = loader_.choice().selected.value_or(owner.levels.front());
    auto level = static_cast<std::size_t>(std::ranges::find(owner.levels, selected) - owner.levels.begin());
    field_label(ui, "The file's LOD");
    if (segments(ui, "level", names, level)) {
        scene_.select(owner.levels[level]);
    }
}

} // namespace hullscope
