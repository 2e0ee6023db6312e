// The shader programs, compiled from the files in shaders/.
#pragma once

#include "app/render/gl.hpp"
#include "app/view/camera.hpp"

namespace hullscope {

class Program {
public:
    /// `preamble` goes in front of both. Throws `Error` with the compiler's message.
    Program(const char* vertex, const char* fragment, const std::string& preamble = {});

    void use() const;

    /// Makes the program current.
    void set(const char* uniform, float value) const;
    void set(const char* uniform, glm::vec2 value) const;
    void set(const char* uniform, Color value) const;
    void set_view(const View& view, Pixels target) const;

private:
    GlName name_{GlName::Kind::program};
};

struct MeshVariant {
    bool textured;
    bool wired;

    auto operator<=>(const MeshVariant&) const = default;
};

/// There is one for each variant, because a software renderer pays for the branches that it does not take.
Program mesh_program(MeshVariant variant);

/// Those for debug geometry.
struct Programs {
    Programs();

    void set_view(const View& view, Pixels target) const;

    Program surface;
    Program line;
    Program point;
};

} // namespace hullscope
