#include "app/render/programs.hpp"

#include "engine/core/error.hpp"

#include <glad/gl.h>

namespace hullscope {
namespace {

constexpr const char* common_glsl =
#include "embedded/shaders/common.glsl.inc"
    ;
constexpr const char* surface_vert =
#include "embedded/shaders/surface.vert.inc"
    ;
constexpr const char* surface_frag =
#include "embedded/shaders/surface.frag.inc"
    ;
constexpr const char* mesh_vert =
#include "embedded/shaders/mesh.vert.inc"
    ;
constexpr const char* mesh_frag =
#include "embedded/shaders/mesh.frag.inc"
    ;
constexpr const char* line_vert =
#include "embedded/shaders/line.vert.inc"
    ;
constexpr const char* line_frag =
#include "embedded/shaders/line.frag.inc"
    ;
constexpr const char* point_vert =
#include "embedded/shaders/point.vert.inc"
    ;
constexpr const char* point_frag =
#include "embedded/shaders/point.frag.inc"
    ;

using Log = std::array<char, 2048>;

void attach(GLuint program, GLenum stage, const std::string& preamble, const char* source) {
    const GLuint shader = glCreateShader(stage);
    const std::array<const char*, 5> texts{glsl_version(), "\n", preamble.c_str(), common_glsl, source};
    glShaderSource(shader, 5, texts.data(), nullptr);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    Log log{};
    glGetShaderInfoLog(shader, Log().size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader); // it goes when the program does
    if (compiled == 0) {
        throw Error(std::string("the graphics driver refused a shader: ") + log.data());
    }
}

} // namespace

Program::Program(const char* vertex, const char* fragment, const std::string& preamble) {
    attach(name_.get(), GL_VERTEX_SHADER, preamble, vertex);
    attach(name_.get(), GL_FRAGMENT_SHADER, preamble, fragment);
    glLinkProgram(name_.get());
    GLint linked = 0;
    glGetProgramiv(name_.get(), GL_LINK_STATUS, &linked);
    if (linked == 0) {
        Log log{};
        glGetProgramInfoLog(name_.get(), Log().size(), nullptr, log.data());
        throw Error(std::string("the graphics driver refused a shader program: ") + log.data());
    }
}

void Program::use() const {
    glUseProgram(name_.get());
}

void Program::set(const char* uniform, float value) const {
    use();
    glUniform1f(glGetUniformLocation(name_.get(), uniform), value);
}

void Program::set(const char* uniform, glm::vec2 value) const {
    use();
    glUniform2f(glGetUniformLocation(name_.get(), uniform), value.x, value.y);
}

void Program::set(const char* uniform, Color value) const {
    use();
    const glm::vec4 shares = glm::vec4(value.r, value.g, value.b, value.a) / 255.0F;
    glUniform4fv(glGetUniformLocation(name_.get(), uniform), 1, &shares.x);
}

void Program::set_view(const View& view, Pixels target) const {
    set("pixels_per_point", static_cast<float>(target.y / view.size.y));
    const glm::mat4 stage_to_eye = view.stage_to_eye;
    const glm::mat4 eye_to_clip = view.eye_to_clip;
    glUniformMatrix4fv(glGetUniformLocation(name_.get(), "stage_to_eye"), 1, GL_FALSE, &stage_to_eye[0].x);
    glUniformMatrix4fv(glGetUniformLocation(name_.get(), "eye_to_clip"), 1, GL_FALSE, &eye_to_clip[0].x);
    set("target_pixels", glm::vec2(target));
}

Program mesh_program(MeshVariant variant) {
    return {mesh_vert, mesh_frag,
            std::string(variant.textured ? "#define TEXTURED\n" : "") + (variant.wired ? "#define WIRED\n" : "")};
}

Programs::Programs() : surface(surface_vert, surface_frag), line(line_vert, line_frag), point(point_vert, point_frag) {}

void Programs::set_view(const View& view, Pixels target) const {
    for (const Program* program : {&surface, &line, &point}) {
        program->set_view(view, target);
    }
}

} // namespace hullscope
