#include "app/ui/readout.hpp"

namespace hullscope {
namespace {

Area view_of(const ImDrawList& canvas) {
    return {canvas.GetClipRectMin(), canvas.GetClipRectMax()};
}

} // namespace

void Readout::add(Role role, std::string_view name, const Area& area, std::string_view value) {
    if (recording_) {
        const bool enabled = ImGui::GetStyle().Alpha == 1; // only BeginDisabled lowers it
        items_.push_back(
            {role, std::string(name), std::string(value), area, view_of(*ImGui::GetWindowDrawList()), enabled});
    }
}

void Readout::add_widget(Role role, std::string_view label, std::string_view value) {
    if (recording_) {
        add(role, label.substr(0, label.find("##")), {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, value);
    }
}

void Readout::add_text(std::string_view text, const Area& area, const ImDrawList& canvas) {
    if (recording_ && !text.empty()) {
        items_.push_back({Role::text, std::string(text), "", area, view_of(canvas), true});
    }
}

} // namespace hullscope
