// Windows gives OpenGL only to a window, so this is one that is never shown.
#include "app/platform/platform.hpp"
#include "engine/core/error.hpp"

#include <GLFW/glfw3.h>

namespace hullscope {

OffscreenContext::OffscreenContext(LoadGl load_gl) {
    glfwInit();
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(1, 1, "hullscope", nullptr, nullptr);
    glfwMakeContextCurrent(window);
    display_ = window;
    if (window == nullptr || !load_gl(glfwGetProcAddress)) {
        glfwTerminate();
        throw Error("drawing needs OpenGL 3.3, which this computer lacks; install its graphics card's driver");
    }
}

OffscreenContext::~OffscreenContext() {
    glfwDestroyWindow(static_cast<GLFWwindow*>(display_));
    glfwTerminate();
}

} // namespace hullscope
