// The window's interface, as the program describes it in the file that HULLSCOPE_READOUT names.
#pragma once

#include <glm/vec2.hpp>

#include <map>
#include <string>
#include <vector>

namespace hullscope::testing {

struct Rectangle {
    int x;
    int y;
    int width;
    int height;

    [[nodiscard]] glm::ivec2 corner() const { return {x, y}; }
    [[nodiscard]] glm::ivec2 center() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] bool contains(glm::ivec2 p) const {
        return p.x >= x && p.y >= y && p.x < x + width && p.y < y + height;
    }
};

struct Interface {
    struct Item {
        std::string role;
        std::string name;
        std::string value;
        Rectangle area;
        Rectangle view;
        bool enabled;

        [[nodiscard]] bool in_view() const { return view.contains(area.center()); }
    };

    /// An empty text gives an interface that has nothing yet.
    static Interface parse(const std::string& json);

    /// The control, figure or card of that name, or else the text. Throws unless there is exactly one. A role
    /// narrows the search.
    [[nodiscard]] Item find(const std::string& name, const std::string& role = "") const;

    /// Whether `words` are part of any name or text that is in view.
    [[nodiscard]] bool shows(const std::string& words) const;

    /// The texts that are drawn there, in the order of drawing.
    [[nodiscard]] std::vector<std::string> texts_in(const Rectangle& area) const;

    bool at_rest = false;
    std::map<std::string, int> presses;
    std::vector<Item> items;
};

} // namespace hullscope::testing
