// Dear ImGui, with the project's look, and text that is always just text.
#pragma once

#include "app/render/gl.hpp"
#include "app/ui/fonts.hpp"
#include "app/ui/readout.hpp"
#include "app/view/palette.hpp"

#include <imgui.h>

#include <map>
#include <optional>

namespace hullscope {

enum class Font { body, small, heading, title };

struct TextStyle {
    Color color;
    Font font = Font::body;
    Overflow overflow = Overflow::wrap;
};

struct Look {
    Theme theme = Theme::dark;
    float scale = 1;   ///< ImGui's units in a window point: the monitor's scale and the text size.
    float density = 1; ///< Pixels in one of ImGui's units.

    bool operator==(const Look&) const = default;
};

inline ImU32 packed(Color color) {
    return IM_COL32(color.r, color.g, color.b, color.a);
}

/// Owns the ImGui context. Needs a current OpenGL context for all its life.
class Ui {
public:
    explicit Ui(const Look& look);
    ~Ui();
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;

    /// Only between frames.
    void set_look(const Look& look);

    void begin_frame();

    /// Draws into the bound framebuffer.
    void end_frame();

    [[nodiscard]] const Palette& palette() const { return palette_of(look_.theme); }

    /// Window points in ImGui's units, rounded so that edges stay sharp.
    [[nodiscard]] float px(float points) const;
    [[nodiscard]] float scale() const { return look_.scale; }

    /// These take any bytes at all: nothing in `text` is a format, an identifier or markup. They return its size.
    ImVec2 draw_text(ImDrawList& canvas, ImVec2 corner, std::string_view text, const TextStyle& style,
                     float max_width = 4000);
    ImVec2 measure_text(std::string_view text, const TextStyle& style, float max_width = 4000);

    [[nodiscard]] ImFont* font(Font which) const { return fonts_[static_cast<std::size_t>(which)]; }

    /// The widgets, and all text, enter themselves.
    Readout& readout() { return readout_; }

    /// The rectangle around the last frame's side cards.
    [[nodiscard]] const std::optional<Area>& side_cards() const { return side_cards_; }

    /// The same, so far in this frame.
    std::optional<Area>& new_side_cards() { return new_side_cards_; }

private:
    struct Shaped {
        GlName texture;
        ImVec2 size;
        bool used = true;
    };

    void load_fonts();
    void set_style() const;
    ImVec2 place_text(ImDrawList* canvas, ImVec2 corner, std::string_view text, const TextStyle& style,
                      float max_width);
    const Shaped& shaped(const std::string& text, const TextStyle& style, float max_width);

    Look look_;
    SystemFont regular_{Weight::regular};
    SystemFont bold_{Weight::bold};
    std::array<ImFont*, 4> fonts_{};
    std::map<ShapedText, Shaped> shaped_;
    Readout readout_;
    std::optional<Area> side_cards_;
    std::optional<Area> new_side_cards_;
};

} // namespace hullscope
