// OpenGL objects that delete themselves. All need the context in which they were made to be current.
#pragma once

#include "engine/debug_draw/draw_list.hpp"
#include "engine/mesh/material.hpp"

#include <optional>
#include <utility>

namespace hullscope {

/// A size in the framebuffer's pixels, of which a window point may have several.
using Pixels = glm::ivec2;

class GlName {
public:
    enum class Kind { buffer, vertex_array, texture, framebuffer, renderbuffer, program };

    explicit GlName(Kind kind);
    ~GlName();
    GlName(GlName&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
    GlName& operator=(GlName&& other) noexcept {
        std::swap(kind_, other.kind_);
        std::swap(name_, other.name_);
        return *this;
    }

    [[nodiscard]] unsigned get() const { return name_; }

private:
    Kind kind_;
    unsigned name_ = 0;
};

struct GlVertex {
    glm::vec3 position; ///< In stage coordinates.
    Color color;
    glm::vec2 extra; ///< A pen's width, and its opacity when hidden.
};

struct GlMeshVertex {
    glm::vec3 position;
    Color color;
    std::array<std::int8_t, 4> normal_and_flags;
};

class VertexBuffer {
public:
    explicit VertexBuffer(std::span<const GlVertex> vertices);

    /// `uvs` is empty, or has one entry a vertex.
    VertexBuffer(std::span<const GlMeshVertex> vertices, std::span<const glm::vec2> uvs);

    /// `primitive` is GL_POINTS or GL_TRIANGLES.
    void draw(unsigned primitive, std::size_t first, std::size_t count) const;

private:
    GlName buffer_{GlName::Kind::buffer};
    std::optional<GlName> uvs_;
    GlName layout_{GlName::Kind::vertex_array};
};

struct GlLine {
    GlVertex start;
    glm::vec3 end;
};

/// Each line is drawn as an instance of one quad, whose corners the vertex shader places.
class LineBuffer {
public:
    explicit LineBuffer(std::span<const GlLine> lines);

    [[nodiscard]] std::size_t size() const { return size_; }
    void draw() const;

private:
    std::size_t size_;
    GlName buffer_{GlName::Kind::buffer};
    GlName layout_{GlName::Kind::vertex_array};
};

enum class Mipmaps { none, generate };

/// Leaves the new texture bound.
GlName upload_texture(const Image& image, Mipmaps mipmaps);

enum class Smoothing { none, multisample };

/// Somewhere to draw, off the screen.
class Target {
public:
    Target(Pixels size, Smoothing smoothing);

    [[nodiscard]] Pixels size() const { return size_; }
    [[nodiscard]] unsigned framebuffer() const { return framebuffer_.get(); }

    void bind() const;

    /// Copies the picture to another framebuffer, with its bottom left corner at `corner`.
    void copy_to(unsigned framebuffer, Pixels corner = {0, 0}) const;

private:
    Pixels size_;
    GlName color_{GlName::Kind::renderbuffer};
    GlName depth_{GlName::Kind::renderbuffer};
    GlName framebuffer_{GlName::Kind::framebuffer};
};

/// Reads a rectangle of a framebuffer that is not multisampled, given its bottom left corner.
Image read_pixels(unsigned framebuffer, Pixels corner, Pixels size);

using GlFunction = void (*)();

/// Finds OpenGL's functions in the current context. Returns whether it has version 3.3.
bool load_gl(GlFunction (*find)(const char* name));

/// Whether the context is OpenGL ES 3.0, as a browser's WebGL 2 is.
bool gl_is_embedded();

/// The first line of a shader.
const char* glsl_version();

} // namespace hullscope
