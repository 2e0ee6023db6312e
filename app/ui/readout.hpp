// What a frame's interface holds, in words and rectangles, for those who cannot look at its pixels.
#pragma once

#include "app/ui/area.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace hullscope {

enum class Role { text, figure, card, plot, button, checkbox, choice, section, menu, field, slider };

/// In the order of `Role`.
inline constexpr std::array role_names{"text",   "figure",  "card", "plot",  "button", "checkbox",
                                       "choice", "section", "menu", "field", "slider"};

/// Records nothing until it is started.
class Readout {
public:
    struct Item {
        Role role;
        std::string name;
        std::string value;
        Area area;
        Area view; ///< Only the part of `area` that is within this can be seen. Scrolling moves the rest into it.
        bool enabled;
    };

    void start() { recording_ = true; }
    [[nodiscard]] bool recording() const { return recording_; }

    void begin_frame() { items_.clear(); }

    /// Something in the current window.
    void add(Role role, std::string_view name, const Area& area, std::string_view value = {});

    /// The widget that ImGui has just made. As there, a label's name ends at "##".
    void add_widget(Role role, std::string_view label, std::string_view value = {});

    void add_text(std::string_view text, const Area& area, const ImDrawList& canvas);

    /// In the order in which they were drawn.
    [[nodiscard]] const std::vector<Item>& items() const { return items_; }

private:
    bool recording_ = false;
    std::vector<Item> items_;
};

inline std::string_view on_or_off(bool on) {
    return on ? "on" : "off";
}

} // namespace hullscope
