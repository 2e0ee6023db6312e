// The real program in a real window, on an X server of its own.
#pragma once

#include "engine/debug_draw/draw_list.hpp"
#include "tests/app/interface.hpp"
#include "tests/app/program.hpp"

#include <functional>
#include <memory>

namespace hullscope::testing {

/// The scene in the 1440×900 window. What is in it has no names, so it is found by place and by colour.
inline constexpr Rectangle whole_scene{0, 0, 1080, 828};
inline constexpr Rectangle scene_middle{170, 100, 900, 680}; ///< Clear of the caption, the legend and the hints.

struct Screenshot {
    int width = 0;
    std::vector<Color> pixels;

    /// How many pixels are within a few levels of `color`.
    [[nodiscard]] std::size_t count(Color color) const;

    /// Where the first run of eight of them starts, which no letter has.
    [[nodiscard]] glm::ivec2 find(Color color) const;

    bool operator==(const Screenshot&) const = default;
};

/// Polls for up to 40 seconds. Nothing here is timed: the limit only keeps a failure from hanging.
bool eventually(const std::function<bool()>& condition);

/// Input is sent without waiting. Whatever reads the interface first waits until the program has handled all input and
/// has come to rest.
class Desktop {
public:
    /// Starts the server and the program, and waits for a title that names a step. `prepare` runs in between.
    explicit Desktop(const Words& arguments = {}, const Words& environment = {},
                     const std::function<void(Desktop&)>& prepare = {});
    ~Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;

    /// Runs a program on this display.
    void run(const Words& command) const;

    /// Presses keys by their X names.
    void keys(const Words& names, int milliseconds_apart = 6) const;
    void type(const std::string& text) const;
    void click_at(glm::ivec2 position, int button = 1) const;
    void drag(glm::ivec2 from, glm::ivec2 to, int button = 1) const;
    void resize(glm::ivec2 size) const;

    /// Scrolls the control or text of that name into view, and clicks its middle.
    void click(const std::string& name) const;

    /// Drags files from another window and drops them, by the XDND protocol.
    void drop(const std::vector<std::filesystem::path>& files) const;

    /// Puts text on the clipboard, presses Ctrl+V and serves the program's request.
    void paste(const std::string& text) const;
    [[nodiscard]] std::string clipboard() const;

    [[nodiscard]] std::string title() const;

    /// Whether the title comes to contain `text`.
    [[nodiscard]] bool titled(const std::string& text) const;

    [[nodiscard]] Screenshot screenshot(const Rectangle& area) const;

    /// Once the program is at rest.
    [[nodiscard]] Screenshot settled(const Rectangle& area = whole_scene) const;

    [[nodiscard]] Interface interface() const;
    [[nodiscard]] bool shows(const std::string& words) const { return interface().shows(words); }
    [[nodiscard]] std::string value_of(const std::string& name) const { return interface().find(name).value; }

    /// Scrolls it into view first.
    [[nodiscard]] Rectangle area_of(const std::string& name) const;

    [[nodiscard]] unsigned long window() const;
    Process& program() { return *program_; }

private:
    struct Connection;

    void send_input(const Words& xdotool_arguments) const;
    void mark_input() const;
    void wait_for_rest() const { static_cast<void>(interface()); }

    TempFolder readout_folder_;
    mutable int marks_ = 0;
    Process server_;
    std::string display_;
    std::unique_ptr<Connection> x_;
    std::optional<Process> program_;
};

} // namespace hullscope::testing
