// An OpenGL context that needs no display.
#pragma once

namespace hullscope {

/// It is current on this thread for as long as it lives.
class OffscreenContext {
public:
    /// Throws `Error` if EGL cannot give OpenGL 3.3.
    OffscreenContext();
    ~OffscreenContext();
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;

private:
    void* display_ = nullptr;
};

} // namespace hullscope
