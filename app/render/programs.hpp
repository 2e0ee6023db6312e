// The shader programs, compiled from the files in shaders/.
#pragma once

#include "app/render/gl.hpp"
#include "app/view/camera.hpp"

namespace hullscope {

class Program {
public:
    /// Throws `Error` with the compiler's message.
    Program(const char* vertex, const char* fragment);

    void use() const;

    /// Makes the program current.
    void set(const char* uniform, float value) const;
    void set_view(const View& view, Pixels target) const;

private:
    GlName name_{GlName::Kind::program};
};

struct Programs {
    Programs();

    void set_view(const View& view, Pixels target) const;

    Program surface;
    Program textured;
    Program line;
    Program point;
};

} // namespace hullscope
