#include "app/render/gl.hpp"

#include "engine/core/error.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <bit>

namespace hullscope {
namespace {

/// Leaves both bound, for the attributes that follow.
void upload(const GlName& layout, const GlName& buffer, std::span<const std::byte> bytes) {
    glBindVertexArray(layout.get());
    glBindBuffer(GL_ARRAY_BUFFER, buffer.get());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STATIC_DRAW);
}

void attribute(GLuint location, GLint size, GLenum type, GLsizei stride, std::size_t offset) {
    glEnableVertexAttribArray(location);
    const GLboolean as_share = type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE; // only colours
    glVertexAttribPointer(location, size, type, as_share, stride, std::bit_cast<const void*>(offset));
}

/// For records of `stride` bytes that begin with a `GlVertex`.
void vertex_attributes(GLsizei stride) {
    attribute(0, 3, GL_FLOAT, stride, offsetof(GlVertex, position));
    attribute(1, 4, GL_UNSIGNED_BYTE, stride, offsetof(GlVertex, color));
    attribute(2, 2, GL_FLOAT, stride, offsetof(GlVertex, extra));
}

} // namespace

GlName::GlName(Kind kind) : kind_(kind) {
    switch (kind) {
    case Kind::buffer:
        glGenBuffers(1, &name_);
        break;
    case Kind::vertex_array:
        glGenVertexArrays(1, &name_);
        break;
    case Kind::texture:
        glGenTextures(1, &name_);
        break;
    case Kind::framebuffer:
        glGenFramebuffers(1, &name_);
        break;
    case Kind::renderbuffer:
        glGenRenderbuffers(1, &name_);
        break;
    case Kind::program:
        name_ = glCreateProgram();
        break;
    }
}

GlName::~GlName() {
    switch (kind_) { // deleting the name 0 does nothing
    case Kind::buffer:
        glDeleteBuffers(1, &name_);
        break;
    case Kind::vertex_array:
        glDeleteVertexArrays(1, &name_);
        break;
    case Kind::texture:
        glDeleteTextures(1, &name_);
        break;
    case Kind::framebuffer:
        glDeleteFramebuffers(1, &name_);
        break;
    case Kind::renderbuffer:
        glDeleteRenderbuffers(1, &name_);
        break;
    case Kind::program:
        glDeleteProgram(name_);
        break;
    }
}

VertexBuffer::VertexBuffer(std::span<const GlVertex> vertices) {
    upload(layout_, buffer_, std::as_bytes(vertices));
    vertex_attributes(sizeof(GlVertex));
}

VertexBuffer::VertexBuffer(std::span<const GlMeshVertex> vertices, std::span<const glm::vec2> uvs) {
    upload(layout_, buffer_, std::as_bytes(vertices));
    attribute(0, 3, GL_FLOAT, sizeof(GlMeshVertex), offsetof(GlMeshVertex, position));
    attribute(1, 4, GL_UNSIGNED_BYTE, sizeof(GlMeshVertex), offsetof(GlMeshVertex, color));
    attribute(3, 4, GL_BYTE, sizeof(GlMeshVertex), offsetof(GlMeshVertex, normal_and_flags));
    if (!uvs.empty()) {
        upload(layout_, uvs_.emplace(GlName::Kind::buffer), std::as_bytes(uvs));
        attribute(2, 2, GL_FLOAT, sizeof(glm::vec2), 0);
    }
}

void VertexBuffer::draw(unsigned primitive, std::size_t first, std::size_t count) const {
    glBindVertexArray(layout_.get());
    glDrawArrays(primitive, static_cast<GLint>(first), static_cast<GLsizei>(count));
}

LineBuffer::LineBuffer(std::span<const GlLine> lines) : size_(lines.size()) {
    upload(layout_, buffer_, std::as_bytes(lines));
    vertex_attributes(sizeof(GlLine));
    attribute(3, 3, GL_FLOAT, sizeof(GlLine), offsetof(GlLine, end));
    for (GLuint location = 0; location <= 3; ++location) {
        glVertexAttribDivisor(location, 1);
    }
}

void LineBuffer::draw() const {
    glBindVertexArray(layout_.get());
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(size_));
}

GlName upload_texture(const Image& image, Mipmaps mipmaps) {
    GlName texture(GlName::Kind::texture);
    glBindTexture(GL_TEXTURE_2D, texture.get());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.rgba.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    mipmaps == Mipmaps::none ? GL_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
    if (mipmaps == Mipmaps::generate) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    return texture;
}

Target::Target(Pixels size, Smoothing smoothing) : size_(size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    const auto attach = [&](const GlName& storage, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, storage.get());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, smoothing == Smoothing::none ? 0 : 4, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage.get());
    };
    attach(color_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error("OpenGL cannot draw a picture of " + std::to_string(size.x) + "x" + std::to_string(size.y) +
                    " pixels");
    }
}

void Target::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    glViewport(0, 0, size_.x, size_.y);
}

void Target::copy_to(unsigned framebuffer, Pixels corner) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.get());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, size_.x, size_.y, corner.x, corner.y, corner.x + size_.x, corner.y + size_.y,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

Image read_pixels(unsigned framebuffer, Pixels corner, Pixels size) {
    const auto row_bytes = 4 * static_cast<std::ptrdiff_t>(size.x);
    Image image{size.x, size.y, std::vector<std::uint8_t>(row_bytes * size.y)};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glReadPixels(corner.x, corner.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    for (int row = 0; row < size.y / 2; ++row) {
        const auto top = image.rgba.begin() + row * row_bytes;
        std::swap_ranges(top, top + row_bytes, image.rgba.end() - (row + 1) * row_bytes);
    }
    for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) {
        image.rgba[alpha] = 255;
    }
    return image;
}

bool gl_is_embedded() {
    return std::string_view(reinterpret_cast<const char*>(glGetString(GL_VERSION))).starts_with("OpenGL ES");
}

const char* glsl_version() {
    return gl_is_embedded() ? "#version 300 es" : "#version 330 core";
}

bool load_gl(GlFunction (*find)(const char* name)) {
    return gladLoadGL(find) != 0 && GLAD_GL_VERSION_3_3 != 0;
}

} // namespace hullscope
