#include "app/viewer/window.hpp"

#include "app/platform/platform.hpp"
#include "engine/core/error.hpp"
#include "engine/core/paths.hpp"

#include <GLFW/glfw3.h>
#include <glm/common.hpp>
#include <imgui_impl_glfw.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <span>

namespace hullscope {
namespace {

constexpr const char* no_opengl = "the window needs OpenGL 3.3, which this display lacks";
constexpr const char* without_opengl = "Update the graphics driver; `hullscope inspect` and `hullscope hull` need none";

[[noreturn]] void fail(const std::string& what, const char* remedy) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    const std::string message = what + (cause != nullptr ? std::string(" (") + cause + ")" : "") + ". " + remedy;
    glfwTerminate();
    throw Error(message);
}

std::string bare_key_name(int key, int scancode) {
    constexpr std::array<std::pair<int, const char*>, 14> named{{{GLFW_KEY_SPACE, "Space"},
                                                                 {GLFW_KEY_END, "End"},
                                                                 {GLFW_KEY_HOME, "Home"},
                                                                 {GLFW_KEY_LEFT, "←"},
                                                                 {GLFW_KEY_RIGHT, "→"},
                                                                 {GLFW_KEY_UP, "↑"},
                                                                 {GLFW_KEY_DOWN, "↓"},
                                                                 {GLFW_KEY_PAGE_UP, "Page Up"},
                                                                 {GLFW_KEY_PAGE_DOWN, "Page Down"},
                                                                 {GLFW_KEY_ESCAPE, "Esc"},
                                                                 {GLFW_KEY_TAB, "Tab"},
                                                                 {GLFW_KEY_PAUSE, "Pause"},
                                                                 {GLFW_KEY_F11, "F11"},
                                                                 {GLFW_KEY_F12, "F12"}}};
    if (const auto found = std::ranges::find(named, key, &std::pair<int, const char*>::first); found != named.end()) {
        return found->second;
    }
    // A layout without Latin letters, such as Russian, keeps the US positions.
    const char* letter = glfwGetKeyName(key, scancode);
    if (letter != nullptr && letter[0] > 0 && letter[1] == '\0') {
        return {letter[0] >= 'a' && letter[0] <= 'z' ? static_cast<char>(letter[0] - 'a' + 'A') : letter[0]};
    }
    return key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? std::string{static_cast<char>(key)} : "";
}

std::string key_name(int key, int scancode, int modifiers) {
    const auto prefix = [&](int bits, const char* name) { return std::string((modifiers & bits) != 0 ? name : ""); };
    return prefix(GLFW_MOD_CONTROL | GLFW_MOD_SUPER, "Ctrl+") + prefix(GLFW_MOD_ALT, "Alt+") +
           prefix(GLFW_MOD_SHIFT, "Shift+") + bare_key_name(key, scancode);
}

/// The primary one, if none holds that point of the desktop.
GLFWmonitor* monitor_at(glm::ivec2 point) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* monitor : std::span(monitors, count)) {
        glm::ivec2 corner;
        glfwGetMonitorPos(monitor, &corner.x, &corner.y);
        const glm::ivec2 at = point - corner;
        if (const GLFWvidmode* mode = glfwGetVideoMode(monitor);
            mode != nullptr && at.x >= 0 && at.y >= 0 && at.x < mode->width && at.y < mode->height) {
            return monitor;
        }
    }
    return glfwGetPrimaryMonitor();
}

/// Windows places a new window with no regard to its size, so its buttons could be below the screen's edge.
void keep_on_screen(GLFWwindow* window, GLFWmonitor* monitor) {
    glm::ivec2 corner{0};
    glm::ivec2 room{0};
    glm::ivec2 frame_before{0};
    glm::ivec2 frame_after{0};
    glm::ivec2 at{0};
    glm::ivec2 size{0};
    glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &room.x, &room.y);
    glfwGetWindowFrameSize(window, &frame_before.x, &frame_before.y, &frame_after.x, &frame_after.y);
    glfwGetWindowPos(window, &at.x, &at.y);
    glfwGetWindowSize(window, &size.x, &size.y);
    corner += frame_before;
    room -= frame_before + frame_after;
    if (room.x <= 0 || room.y <= 0) {
        return;
    }
    const glm::ivec2 fitting = min(size, room);
    if (fitting != size) {
        glfwSetWindowSize(window, fitting.x, fitting.y);
    }
    if (const glm::ivec2 inside = min(at, corner + room - fitting); inside != at && monitor_at(at) == monitor) {
        glfwSetWindowPos(window, inside.x, inside.y);
    }
}

Window& owner_of(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

} // namespace

Window::Window(glm::ivec2 size_in_points, Look look) {
    if (glfwInit() == GLFW_FALSE) {
        fail("there is no display to open a window on",
             "`hullscope inspect`, `hullscope hull` and `hullscope render` need no display");
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE); // a projector keeps the picture while the lecturer types elsewhere
    glfwWindowHint(GLFW_DEPTH_BITS, 0);            // the scene has a framebuffer of its own
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "hullscope");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "hullscope");
    window_ = glfwCreateWindow(size_in_points.x, size_in_points.y, "hullscope", nullptr, nullptr);
    if (window_ == nullptr) {
        fail(no_opengl, without_opengl);
    }
    glfwMakeContextCurrent(window_);
    if (!load_gl(glfwGetProcAddress)) {
        fail(no_opengl, without_opengl);
    }
    glfwSwapInterval(1);
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor(); monitor != nullptr && hosting_page() == nullptr) {
        keep_on_screen(window_, monitor);
    }
    ui_.emplace(Look{look.theme, look.scale * monitor_scale(), density()});
    ImGui_ImplGlfw_InitForOpenGL(window_, false);
    listen();
    listen_to_mouse();
}

Window::~Window() {
    ImGui_ImplGlfw_Shutdown();
    ui_.reset();
    glfwTerminate();
}

void Window::listen() {
    glfwSetWindowUserPointer(window_, this);
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { owner_of(window).stirred_ = true; });
    glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* window, int, int) { owner_of(window).stirred_ = true; });
    glfwSetWindowContentScaleCallback(window_,
                                      [](GLFWwindow* window, float, float) { owner_of(window).stirred_ = true; });
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
        Queued queued{[=] { ImGui_ImplGlfw_KeyCallback(window, key, scancode, action, modifiers); }, std::nullopt,
                      Queued::Kind::release};
        if (action != GLFW_RELEASE) {
            queued.event = KeyPress{key_name(key, scancode, modifiers), action == GLFW_REPEAT};
            queued.kind = Queued::Kind::press;
            owner_of(window).key_awaits_character_ = true;
        }
        owner_of(window).queue_.push_back(std::move(queued));
    });
    glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned character) {
        Queued queued{[=] { ImGui_ImplGlfw_CharCallback(window, character); }};
        // On X11, GLFW drops a key's second press within one millisecond, but still reports its character.
        const unsigned capital = character & ~0x20U;
        if (!std::exchange(owner_of(window).key_awaits_character_, false) && capital >= 'A' && capital <= 'Z') {
            const bool shift = glfwGetKey(window, GLFW_KEY_LEFT_SHIFT) + glfwGetKey(window, GLFW_KEY_RIGHT_SHIFT) > 0;
            queued.event = KeyPress{std::string(shift ? "Shift+" : "") + static_cast<char>(capital), false};
        }
        owner_of(window).queue_.push_back(std::move(queued));
    });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        Drop drop;
        std::transform(paths, paths + count, std::back_inserter(drop.paths), path_from_utf8);
        owner_of(window).queue_.push_back({[] {}, std::move(drop)});
    });
}

void Window::listen_to_mouse() {
    glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
        const ImVec2 position{static_cast<float>(x), static_cast<float>(y)};
        owner_of(window).queue_.push_back({[=] { owner_of(window).cursor_ = position; }, MouseMove{position}});
    });
    glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int entered) {
        if (entered == GLFW_FALSE) {
            owner_of(window).queue_.push_back({[&self = owner_of(window)] {
                self.cursor_ = self.buttons_[0] ? self.cursor_ : ImVec2(-FLT_MAX, -FLT_MAX);
            }});
        }
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int modifiers) {
        const bool down = action == GLFW_PRESS;
        if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
            owner_of(window).queue_.push_back(
                {[=] { owner_of(window).buttons_[button] = down; },
                 MouseChange{static_cast<MouseButton>(button), down, (modifiers & GLFW_MOD_SHIFT) != 0, glfwGetTime()},
                 down ? Queued::Kind::press : Queued::Kind::release, true});
        }
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
        owner_of(window).queue_.push_back({[=] { ImGui_ImplGlfw_ScrollCallback(window, x, y); }, Scroll{y}});
    });
}

void Window::wait_for_input(std::optional<double> seconds) {
    if (stirred_ || !queue_.empty() || seconds == 0.0) {
        return;
    }
    seconds ? glfwWaitEventsTimeout(*seconds) : glfwWaitEvents();
}

bool Window::poll_input() {
    glfwPollEvents();
    return std::exchange(stirred_, false) || !queue_.empty();
}

std::vector<InputEvent> Window::deliver_input() {
    std::vector<InputEvent> events;
    const bool typing = ImGui::GetIO().WantTextInput;
    bool moved = false;
    while (!queue_.empty()) {
        // ImGui needs a frame with the mouse in place before a button changes, and one after it. In a text field it
        // needs one after each key. Other keys are commands, and any number of those run in one frame.
        if (queue_.front().from_mouse && moved) {
            break;
        }
        Queued next = std::move(queue_.front());
        queue_.pop_front();
        next.forward();
        if (next.event) {
            moved |= std::holds_alternative<MouseMove>(*next.event);
            events.push_back(std::move(*next.event));
        }
        if (next.from_mouse || (typing && next.kind != Queued::Kind::other)) {
            break;
        }
    }
    return events;
}

void Window::begin_frame(Theme theme, float text_scale) {
    constexpr float least_width = 880; // in points of enlarged text, below which the panel would crowd out the scene
    const float room = std::max(std::floor(static_cast<float>(size_in_points().x) / least_width * 10) / 10, 1.0F);
    ui_->set_look({theme, std::min(text_scale, room) * monitor_scale(), density()});
    ImGui_ImplGlfw_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
    io.MousePos = cursor_;
    std::ranges::copy(buttons_, std::begin(io.MouseDown));
#else
    io.ConfigInputTrickleEventQueue = false; // deliver_input does that
    io.AddMousePosEvent(cursor_.x, cursor_.y);
    for (int button = 0; button < 3; ++button) {
        io.AddMouseButtonEvent(button, buttons_[button]);
    }
#endif
    ui_->begin_frame();
}

void Window::end_frame() {
    glfwSwapBuffers(window_);
}

bool Window::closing() const {
    return glfwWindowShouldClose(window_) == GLFW_TRUE;
}

void Window::close() {
    glfwSetWindowShouldClose(window_, GLFW_TRUE);
}

void Window::set_full_screen(bool wanted) {
    if (!wanted && full_screen()) {
        const auto [corner, size] = windowed_;
        glfwSetWindowMonitor(window_, nullptr, corner.x, corner.y, size.x, size.y, GLFW_DONT_CARE);
    } else if (wanted && !full_screen()) {
        Place place{};
        glfwGetWindowPos(window_, &place.corner.x, &place.corner.y);
        glfwGetWindowSize(window_, &place.size.x, &place.size.y);
        GLFWmonitor* monitor = monitor_at(place.corner + place.size / 2);
        const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
        if (mode == nullptr) {
            throw Error("the display has no monitor to fill");
        }
        glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
        windowed_ = place;
    }
}

bool Window::full_screen() const {
    return glfwGetWindowMonitor(window_) != nullptr;
}

Pixels Window::size() const {
    Pixels pixels{0, 0};
    if (glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == GLFW_FALSE) {
        glfwGetFramebufferSize(window_, &pixels.x, &pixels.y);
    }
    return pixels;
}

glm::ivec2 Window::size_in_points() const {
    glm::ivec2 units;
    glfwGetWindowSize(window_, &units.x, &units.y);
    return glm::vec2(units) / monitor_scale();
}

float Window::density() const {
    int units = 0;
    int pixels = 0;
    glfwGetWindowSize(window_, &units, nullptr);
    glfwGetFramebufferSize(window_, &pixels, nullptr);
    return units > 0 && pixels > 0
               ? std::max(std::round(4.0F * static_cast<float>(pixels) / static_cast<float>(units)) / 4, 1.0F)
               : 1;
}

float Window::monitor_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    return std::clamp(scale / density(), 0.5F, 4.0F);
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) {
        glfwSetWindowTitle(window_, title.c_str());
    }
}

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(window_);
    return text != nullptr ? text : "";
}

void Window::set_clipboard(const std::string& text) {
    glfwSetClipboardString(window_, text.c_str());
}

} // namespace hullscope
