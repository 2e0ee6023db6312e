// Emscripten's GLFW gives the context, the keys and the title. These functions take the place of the rest: it cannot
// wait, paste or fill the page, knows one finger, and takes a touchpad's least movement for a notch of the wheel. As on
// X11 and Windows, the window is measured in pixels.
#include "app/platform/web/bridge.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace {

struct Canvas {
    GLFWvidmode size{1, 1};
    float scale = 1;
    GLFWwindowrefreshfun refresh = nullptr;
    GLFWcursorposfun move = nullptr;
    GLFWcursorenterfun enter = nullptr;
    GLFWmousebuttonfun button = nullptr;
    GLFWscrollfun scroll = nullptr;
    GLFWdropfun drop = nullptr;
    std::string clipboard;
} canvas;

template <class Value>
void give(Value* place, Value value) {
    if (place != nullptr) {
        *place = value;
    }
}

} // namespace

FOR_THE_PAGE void program_resize(int width, int height, float scale) {
    canvas.size = {width, height};
    canvas.scale = scale;
    if (canvas.refresh != nullptr) {
        canvas.refresh(glfwGetCurrentContext());
    }
}

FOR_THE_PAGE void program_move(double x, double y) {
    canvas.move(glfwGetCurrentContext(), x, y);
}

FOR_THE_PAGE void program_leave() {
    canvas.enter(glfwGetCurrentContext(), GLFW_FALSE);
}

FOR_THE_PAGE void program_button(int button, bool down, bool shift) {
    canvas.button(glfwGetCurrentContext(), button, down ? GLFW_PRESS : GLFW_RELEASE, shift ? GLFW_MOD_SHIFT : 0);
}

FOR_THE_PAGE void program_scroll(double notches) {
    canvas.scroll(glfwGetCurrentContext(), 0, notches);
}

FOR_THE_PAGE void program_drop() {
    const std::vector<std::string> paths = hullscope::words_of(hullscope::reply(page_dropped()).value_or("[]"));
    std::vector<const char*> texts(paths.size());
    std::ranges::transform(paths, texts.begin(), [](const std::string& path) { return path.c_str(); });
    canvas.drop(glfwGetCurrentContext(), static_cast<int>(texts.size()), texts.data());
}

FOR_THE_PAGE bool program_points_at_controls() {
    return ImGui::GetIO().WantCaptureMouse;
}

// NOLINTBEGIN(readability-identifier-naming,readability-inconsistent-declaration-parameter-name): GLFW's names

GLFWwindowrefreshfun glfwSetWindowRefreshCallback(GLFWwindow* /*window*/, GLFWwindowrefreshfun callback) {
    return std::exchange(canvas.refresh, callback);
}

GLFWcursorposfun glfwSetCursorPosCallback(GLFWwindow* /*window*/, GLFWcursorposfun callback) {
    return std::exchange(canvas.move, callback);
}

GLFWcursorenterfun glfwSetCursorEnterCallback(GLFWwindow* /*window*/, GLFWcursorenterfun callback) {
    return std::exchange(canvas.enter, callback);
}

GLFWmousebuttonfun glfwSetMouseButtonCallback(GLFWwindow* /*window*/, GLFWmousebuttonfun callback) {
    return std::exchange(canvas.button, callback);
}

GLFWscrollfun glfwSetScrollCallback(GLFWwindow* /*window*/, GLFWscrollfun callback) {
    return std::exchange(canvas.scroll, callback);
}

GLFWdropfun glfwSetDropCallback(GLFWwindow* /*window*/, GLFWdropfun callback) {
    return std::exchange(canvas.drop, callback);
}

void glfwGetWindowSize(GLFWwindow* /*window*/, int* width, int* height) {
    give(width, canvas.size.width);
    give(height, canvas.size.height);
}

void glfwGetFramebufferSize(GLFWwindow* window, int* width, int* height) {
    glfwGetWindowSize(window, width, height);
}

void glfwGetWindowContentScale(GLFWwindow* /*window*/, float* x, float* y) {
    give(x, canvas.scale);
    give(y, canvas.scale);
}

const GLFWvidmode* glfwGetVideoMode(GLFWmonitor* /*monitor*/) {
    return &canvas.size;
}

GLFWmonitor* glfwGetWindowMonitor(GLFWwindow* /*window*/) {
    return page_full_screen() ? glfwGetPrimaryMonitor() : nullptr;
}

void glfwSetWindowMonitor(GLFWwindow* /*window*/, GLFWmonitor* monitor, int /*x*/, int /*y*/, int /*width*/,
                          int /*height*/, int /*rate*/) {
    page_set_full_screen(monitor != nullptr);
}

/// The waits return at once, and put off the next turn.
void glfwWaitEventsTimeout(double seconds) {
    page_wait(seconds);
}

void glfwWaitEvents() {
    page_wait(std::numeric_limits<double>::infinity());
}

const char* glfwGetClipboardString(GLFWwindow* /*window*/) {
    canvas.clipboard = hullscope::reply(page_clipboard()).value_or("");
    return canvas.clipboard.c_str();
}

void glfwSetClipboardString(GLFWwindow* /*window*/, const char* text) {
    page_set_clipboard(text);
}

/// A browser's key codes already follow the layout's letters.
const char* glfwGetKeyName(int /*key*/, int /*scancode*/) {
    return nullptr;
}

int glfwGetError(const char** /*description*/) {
    return GLFW_NO_ERROR;
}

// NOLINTEND(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
