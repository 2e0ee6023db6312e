#include "app/render/debug_pass.hpp"

#include <glad/gl.h>

namespace hullscope {
namespace {

void enable(GLenum capability, bool on) {
    (on ? glEnable : glDisable)(capability);
}

} // namespace

UploadedList::UploadedList(const DrawList& list, const View& view) : buffer_(pack(list, view)) {}

std::vector<GlVertex> UploadedList::pack(const DrawList& list, const View& view) {
    std::vector<GlVertex> vertices;
    vertices.reserve(3 * list.triangles.size() + 2 * list.lines.size() + list.points.size());
    for (const Fill fill : {Fill::solid, Fill::glass, Fill::ghost}) {
        const std::size_t first = vertices.size();
        for (const DrawTriangle& triangle : list.triangles) {
            for (std::size_t i = 0; i < 3 && triangle.fill == fill; ++i) {
                vertices.push_back({view.to_stage(triangle.corners[i]), triangle.color, {0, 0}});
            }
        }
        faces_[static_cast<std::size_t>(fill)] = {first, vertices.size() - first};
    }
    const auto add = [&](Marks& marks, const Vec3& position, const Pen& pen, float dimmed) {
        const float hidden = std::array{0.0F, dimmed, 1.0F}[static_cast<std::size_t>(pen.when_hidden)];
        vertices.push_back(
            {view.to_stage(position), pen.color, {pen.stroke == Stroke::dashed ? -pen.width : pen.width, hidden}});
        marks.any_dimmed_or_shown |= pen.when_hidden != WhenHidden::hide;
        marks.all_shown &= pen.when_hidden == WhenHidden::show;
    };
    lines_.range = {vertices.size(), 2 * list.lines.size()};
    for (const DrawLine& line : list.lines) {
        add(lines_, line.from, line.pen, 0.2F);
        add(lines_, line.to, line.pen, 0.2F);
    }
    points_.range = {vertices.size(), list.points.size()};
    for (const DrawPoint& point : list.points) {
        add(points_, point.position, point.pen, 0.58F);
    }
    return vertices;
}

std::size_t UploadedList::draw(DebugPass pass, const Programs& programs) const {
    if (pass == DebugPass::lines) {
        draw_marks(lines_, GL_LINES, programs.line);
        return lines_.range.count;
    }
    if (pass == DebugPass::points) {
        draw_marks(points_, GL_POINTS, programs.point);
        return points_.range.count;
    }
    const Fill fill = pass == DebugPass::solids ? Fill::solid : (pass == DebugPass::ghosts ? Fill::ghost : Fill::glass);
    const Range range = faces_[static_cast<std::size_t>(fill)];
    draw_faces(pass, range, programs);
    return range.count;
}

void UploadedList::draw_faces(DebugPass pass, Range range, const Programs& programs) const {
    if (range.count == 0) {
        return;
    }
    const bool marks_depth = pass == DebugPass::solids || pass == DebugPass::glass_depth;
    const GLboolean paints = pass == DebugPass::glass_depth ? GL_FALSE : GL_TRUE;
    programs.surface.use();
    enable(GL_BLEND, !marks_depth);
    enable(GL_CULL_FACE, pass != DebugPass::solids && pass != DebugPass::ghosts);
    glCullFace(pass == DebugPass::glass_backs ? GL_FRONT : GL_BACK);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(marks_depth ? GL_TRUE : GL_FALSE);
    glPolygonOffset(marks_depth ? 1 : 0, marks_depth ? 2 : 0);
    glColorMask(paints, paints, paints, paints);
    buffer_.draw(GL_TRIANGLES, range.first, range.count);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void UploadedList::draw_marks(const Marks& marks, unsigned primitive, const Program& program) const {
    if (marks.range.count == 0) {
        return;
    }
    glEnable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    glPolygonOffset(0, 0);
    if (marks.any_dimmed_or_shown && !marks.all_shown) {
        program.set("hidden_pass", 1);
        glDepthFunc(GL_GREATER);
        buffer_.draw(primitive, marks.range.first, marks.range.count);
    }
    program.set("hidden_pass", 0);
    glDepthFunc(marks.all_shown ? GL_ALWAYS : GL_LEQUAL);
    buffer_.draw(primitive, marks.range.first, marks.range.count);
}

} // namespace hullscope
