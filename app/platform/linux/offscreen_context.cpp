#include "app/platform/platform.hpp"
#include "engine/core/error.hpp"

#ifdef HULLSCOPE_HAS_EGL
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#endif

#include <array>

namespace hullscope {

#ifdef HULLSCOPE_HAS_EGL

namespace {

bool start_opengl(EGLDisplay display, OffscreenContext::LoadGl load_gl) {
    constexpr std::array<EGLint, 7> version{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) {
        return false;
    }
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
    return context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE &&
           load_gl(eglGetProcAddress);
}

} // namespace

OffscreenContext::OffscreenContext(LoadGl load_gl)
    : display_(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)) {
    if (!start_opengl(display_, load_gl)) {
        display_ = eglGetDisplay(EGL_DEFAULT_DISPLAY); // drivers other than Mesa's
        if (!start_opengl(display_, load_gl)) {
            throw Error("EGL gives no OpenGL 3.3 here. On Debian, install libegl-mesa0 and libgl1-mesa-dri");
        }
    }
}

OffscreenContext::~OffscreenContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(display_);
}

#else

OffscreenContext::OffscreenContext(LoadGl /*load_gl*/) {
    throw Error("drawing without a window needs EGL, which this build lacks. In the window, F12 saves a picture");
}

OffscreenContext::~OffscreenContext() = default;

#endif

} // namespace hullscope
