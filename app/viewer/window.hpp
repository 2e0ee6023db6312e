// The window and its input. Only this knows GLFW.
#pragma once

#include "app/ui/ui.hpp"

#include <deque>
#include <filesystem>
#include <functional>
#include <optional>
#include <variant>

struct GLFWwindow;

namespace hullscope {

enum class MouseButton { left, right, middle };

/// Named as commands name their keys, by the letters of the keyboard's layout.
struct KeyPress {
    std::string key;
    bool repeated;
};

struct MouseMove {
    ImVec2 position;
};

struct MouseChange {
    MouseButton button;
    bool down;
    bool shift;
    double time; ///< In seconds.
};

struct Scroll {
    double notches;
};

struct Drop {
    std::vector<std::filesystem::path> paths;
};

using InputEvent = std::variant<KeyPress, MouseMove, MouseChange, Scroll, Drop>;

class Window {
public:
    /// Throws `Error` without a display or OpenGL 3.3.
    Window(glm::ivec2 size_in_points, Look look);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    Ui& ui() { return *ui_; }

    /// Sleeps until something happens, or for that long.
    void wait_for_input(std::optional<double> seconds);

    /// Returns whether anything has happened that the next frame should see. It never waits.
    bool poll_input();

    /// Gives ImGui the input that has come, and returns it. Input that ImGui would lose, because it undoes other input
    /// within the frame, waits for the next call.
    std::vector<InputEvent> deliver_input();

    /// Starts an ImGui frame, with the input that has been delivered.
    void begin_frame(Theme theme, float text_scale);
    void end_frame();

    [[nodiscard]] bool closing() const;
    void close();

    /// On the monitor that holds most of it, and in that monitor's own resolution.
    void set_full_screen(bool wanted);
    [[nodiscard]] bool full_screen() const;

    /// In pixels. It is empty while the window is minimised.
    [[nodiscard]] Pixels size() const;
    [[nodiscard]] glm::ivec2 size_in_points() const;

    void set_title(const std::string& title);
    [[nodiscard]] std::string clipboard() const;
    void set_clipboard(const std::string& text);

private:
    /// One callback from GLFW, to be passed on to ImGui.
    struct Queued {
        enum class Kind { press, release, other };

        std::function<void()> forward;
        std::optional<InputEvent> event;
        Kind kind = Kind::other;
        bool from_mouse = false;
    };

    struct Place {
        glm::ivec2 corner;
        glm::ivec2 size;
    };

    void listen();
    void listen_to_mouse();
    [[nodiscard]] float density() const;
    [[nodiscard]] float monitor_scale() const;

    GLFWwindow* window_ = nullptr;
    std::optional<Ui> ui_;
    std::deque<Queued> queue_;
    bool stirred_ = true;
    bool key_awaits_character_ = false;
    ImVec2 cursor_{-1, -1};
    std::array<bool, 3> buttons_{};
    std::string title_;
    Place windowed_{}; ///< Where it was before it filled the screen.
};

} // namespace hullscope
