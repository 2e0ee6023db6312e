#include "app/render/debug_pass.hpp"

#include <glad/gl.h>

namespace hullscope {
namespace {

void enable(GLenum capability, bool on) {
    (on ? glEnable : glDisable)(capability);
}

/// `dimmed` is the opacity of a hidden mark whose pen dims it.
GlVertex mark_vertex(const glm::vec3& position, const Pen& pen, float dimmed) {
    const float hidden = std::array{0.0F, dimmed, 1.0F}[static_cast<std::size_t>(pen.when_hidden)];
    return {position, pen.color, {pen.stroke == Stroke::dashed ? -pen.width : pen.width, hidden}};
}

} // namespace

void UploadedList::Hiding::add(const Pen& pen) {
    any_dimmed_or_shown |= pen.when_hidden != WhenHidden::hide;
    all_shown &= pen.when_hidden == WhenHidden::show;
}

UploadedList::UploadedList(const DrawList& list, const View& view)
    : buffer_(pack_faces_and_points(list, view)), lines_(pack_lines(list, view)) {}

std::vector<GlVertex> UploadedList::pack_faces_and_points(const DrawList& list, const View& view) {
    std::vector<GlVertex> vertices;
    vertices.reserve(3 * list.triangles.size() + list.points.size());
    for (const Fill fill : {Fill::solid, Fill::glass, Fill::ghost}) {
        const std::size_t first = vertices.size();
        for (const DrawTriangle& triangle : list.triangles) {
            for (std::size_t i = 0; i < 3 && triangle.fill == fill; ++i) {
                vertices.push_back({view.to_stage(triangle.corners[i]), triangle.color, {0, 0}});
            }
        }
        faces_[static_cast<std::size_t>(fill)] = {first, vertices.size() - first};
    }
    points_ = {vertices.size(), list.points.size()};
    for (const DrawPoint& point : list.points) {
        vertices.push_back(mark_vertex(view.to_stage(point.position), point.pen, 0.58F));
        point_hiding_.add(point.pen);
    }
    return vertices;
}

std::vector<GlLine> UploadedList::pack_lines(const DrawList& list, const View& view) {
    std::vector<GlLine> lines;
    lines.reserve(list.lines.size());
    for (const DrawLine& line : list.lines) {
        lines.push_back({mark_vertex(view.to_stage(line.from), line.pen, 0.2F), view.to_stage(line.to)});
        line_hiding_.add(line.pen);
    }
    return lines;
}

std::size_t UploadedList::draw(DebugPass pass, const Programs& programs) const {
    if (pass == DebugPass::lines) {
        if (lines_.size() > 0) {
            draw_marks(line_hiding_, programs.line, [&] { lines_.draw(); });
        }
        return 2 * lines_.size();
    }
    if (pass == DebugPass::points) {
        if (points_.count > 0) {
            draw_marks(point_hiding_, programs.point, [&] { buffer_.draw(GL_POINTS, points_.first, points_.count); });
        }
        return points_.count;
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

void UploadedList::draw_marks(const Hiding& hiding, const Program& program, const std::function<void()>& draw_all) {
    glEnable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    glPolygonOffset(0, 0);
    if (hiding.any_dimmed_or_shown && !hiding.all_shown) {
        program.set("hidden_pass", 1);
        glDepthFunc(GL_GREATER);
        draw_all();
    }
    program.set("hidden_pass", 0);
    glDepthFunc(hiding.all_shown ? GL_ALWAYS : GL_LEQUAL);
    draw_all();
}

} // namespace hullscope
