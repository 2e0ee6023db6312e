// The panel's building blocks. A `const char*` label is the program's own; a string view may hold anything.
#pragma once

#include "app/ui/ui.hpp"

#include <functional>
#include <optional>
#include <span>

namespace hullscope {

/// Starts a window that fills `area` and has no frame. End it with `ImGui::End`.
void begin_strip(const char* id, const Area& area, Color fill, ImVec2 padding);

/// Starts a window over the scene that is as tall as its contents. `pivot` says which of its points is at `anchor`,
/// from (0, 0) for its top left to (1, 1). End it with `ImGui::End`.
void begin_card(Ui& ui, const char* id, ImVec2 anchor, ImVec2 pivot, float width_points, ImGuiWindowFlags flags = 0);

/// A card about the picture, in the scene's lower right corner. The picture makes way for it, and is saved with it.
void begin_side_card(Ui& ui, const char* id, const Area& scene, float width_points);

/// A card about work that is under way. Returns whether its Cancel button was pressed.
bool progress_card(Ui& ui, const char* id, ImVec2 anchor, std::string_view task, std::string_view stage,
                   double fraction);

/// Text on the scene, which stays readable over whatever is there. Returns where it is.
Area draw_backed_text(Ui& ui, ImVec2 corner, std::string_view words, const TextStyle& style, float max_width);

/// From the cursor to the right margin, as tall as a line of text.
Area next_line();

void gap(Ui& ui, float points = 6);
void text(Ui& ui, std::string_view words, const TextStyle& style);
void heading(Ui& ui, std::string_view words);
void note(Ui& ui, std::string_view words);
void warning(Ui& ui, std::string_view words);

/// "a note" becomes "A note."
std::string as_sentence(std::string_view words);

/// A name on the left and its value on the right.
void row(Ui& ui, std::string_view name, std::string_view value, std::optional<Color> value_color = {});

/// A name on the left; the next widget fills the right. The name gives way to one that needs more room.
void field_label(Ui& ui, std::string_view name, float needed_width = 0);

/// A line that is highlighted or not, such as one of pseudocode, with an optional value on the right.
void lit_line(Ui& ui, std::string_view words, bool lit, int indent = 0, std::string_view value = {});

/// A clickable line of a list, with an optional remark on the right.
bool list_item(Ui& ui, std::string_view words, bool selected = false, std::string_view remark = {});

/// A heading that folds what follows. Returns whether it is open.
bool section(Ui& ui, const char* title, bool open_at_first = false);

enum class Emphasis { plain, primary };

/// With a width of 0 it fits its label.
bool button(Ui& ui, const char* label, Emphasis emphasis = Emphasis::plain, float width = 0);

/// Shows `words` while the last widget is hovered.
void tooltip(Ui& ui, std::string_view words);

/// A box that shows `preview`, and opens a list below it. Returns whether that is open; if so, end it with
/// `ImGui::EndCombo`. The name is not drawn.
bool begin_menu(Ui& ui, const char* name, const char* preview, ImGuiComboFlags flags = 0);

/// A line of such a list. Returns whether it was clicked, which closes the list.
bool menu_choice(Ui& ui, const char* label, bool selected = false);

// These return whether the value changed.

bool checkbox(Ui& ui, const char* label, bool& value);
void checkbox_pair(Ui& ui, const char* left, bool& left_value, const char* right, bool& right_value);

/// In two rows, where one would crowd them.
bool tabs(Ui& ui, std::span<const char* const> names, std::size_t& chosen);

/// A `row` that counts some things, with buttons for the previous and the next of them, which go round. `one` names one
/// thing. Returns whether a button was pressed, also where there is only one to go to. With none current, they
/// go to `upcoming` or the one before it.
bool stepper_row(Ui& ui, std::string_view name, std::string_view one, std::size_t count,
                 std::optional<std::size_t>& current, std::size_t upcoming = 0);

/// A few choices side by side, as wide as the next item would be.
bool segments(Ui& ui, const char* id, std::span<const char* const> names, std::size_t& chosen);
bool dropdown(Ui& ui, const char* label, std::span<const char* const> names, std::size_t& chosen);

/// The value changes when typing is finished, not at each digit.
bool number_field(Ui& ui, const char* label, std::uint64_t& value, std::uint64_t least, std::uint64_t most);
bool number_field(Ui& ui, const char* label, double& value, double least, double most);

/// A thin track with a round handle. `share` runs from 0 to 1.
bool scrubber(Ui& ui, const char* id, double& share, float width);

/// Marks on the scrubber that was just drawn, at these of the places from 0 to `last`.
void scrubber_ticks(Ui& ui, std::span<const Index> places, Index last, Color color);

/// A labelled `segments` for an enum whose values count from 0.
template <class Enum>
bool enum_segments(Ui& ui, const char* label, std::span<const char* const> names, Enum& value) {
    field_label(ui, label);
    auto chosen = static_cast<std::size_t>(value);
    const bool changed = segments(ui, label, names, chosen);
    value = static_cast<Enum>(chosen);
    return changed;
}

/// A checkbox for a choice between two values.
template <class Enum>
void enum_checkbox(Ui& ui, const char* label, Enum& value, Enum off, Enum on) {
    if (bool ticked = value == on; checkbox(ui, label, ticked)) {
        value = ticked ? on : off;
    }
}

struct Series {
    std::size_t count;
    std::function<double(std::size_t)> value; ///< Not negative.
    std::size_t current;                      ///< The curve is bright up to here.
};

/// Returns the entry that is clicked or dragged over.
std::optional<std::size_t> plot(Ui& ui, const char* id, const Series& series, float height_points = 64);

} // namespace hullscope
