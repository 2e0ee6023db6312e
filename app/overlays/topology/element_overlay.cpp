#include "app/overlays/topology/element_overlay.hpp"

#include "app/overlays/topology/element_sight.hpp"
#include "app/view/palette.hpp"

#include <algorithm>

namespace hullscope {
namespace {

constexpr float dot_width = 13;
constexpr float badge_width = 2 * badge_radius + 4;
constexpr float edge_width = 2.4F;

/// The solid line covers the dashed one wherever it is in sight.
void draw_edge(DrawList& list, const Mesh& mesh, const Edge& edge, Color color, float width) {
    const Vec3& from = mesh.positions[edge[0]];
    const Vec3& to = mesh.positions[edge[1]];
    list.line(from, to, {color.faded(0.7), 0.7F * width, WhenHidden::show, Stroke::dashed});
    list.line(from, to, {color, width, WhenHidden::hide});
}

class ElementPainter {
public:
    ElementPainter(Picture& picture, const ElementView& view, const View& camera_view)
        : picture_(picture), view_(view), mesh_(view.countable->asset->mesh), elements_(view.countable->elements),
          edit_(view.countable->last_edit), sight_(*view.countable, camera_view),
          colors_(palette_of(picture.scenery.theme)), taken_(mesh_.positions) {}

    void vertices() {
        for (Index vertex = 0; vertex < mesh_.positions.size(); ++vertex) {
            const bool is_new = edit_ && std::ranges::count(edit_->new_vertices, vertex) > 0;
            const Color color = is_new ? colors_.green : colors_.yellow;
            const Vec3& position = mesh_.positions[vertex];
            const float width = is_new ? dot_width + 4 : dot_width;
            if (view_.numbers.vertices) {
                badge(position, vertex, color);
            } else if (sight_.hides(position)) {
                ring(position, color, width);
            } else {
                picture_.scenery.overlay.point(position, {color, width, WhenHidden::show});
            }
        }
        picture_.legend.push_back({"vertices", colors_.yellow});
    }

    /// A piece, so that the topology's marks are drawn over them.
    void edges() {
        const auto build = [&mesh = mesh_, &edges = elements_.edges, ink = colors_.ink] {
            DrawList list;
            std::ranges::for_each(edges, [&](const Edge& edge) { draw_edge(list, mesh, edge, ink, edge_width); });
            return list;
        };
        const PieceKey key{view_.countable, {static_cast<std::uint64_t>(picture_.scenery.theme)}};
        picture_.scenery.pieces.push_back({key, Detail::both, build});
        std::size_t sides = 0;
        for (const PolygonFace& face : elements_.faces) {
            sides += face.corners.size();
        }
        const bool named_already = picture_.scenery.meshes.at(0).marks.wireframe;
        if (!named_already && (sides > elements_.edges.size() || !view_.under_boundary_loops)) {
            picture_.legend.push_back({"edges", colors_.ink, Swatch::line});
        }
        if (std::ranges::any_of(elements_.edges, [&](const Edge& edge) { return sight_.hides_some_of(edge); })) {
            picture_.legend.push_back({"hidden edges", colors_.ink.faded(0.7), Swatch::dashes});
        }
    }

    /// A tint, on which edges stand out in either theme. It leaves back faces and a wireframe as they are.
    void faces() {
        const SurfaceMarks& marks = picture_.scenery.meshes.at(0).marks;
        for (Index triangle = 0; triangle < mesh_.triangles.size() && !marks.wireframe; ++triangle) {
            if (!marks.back_faces || sight_.sees_front_of(triangle)) {
                picture_.scenery.overlay.triangle(mesh_.corners(triangle), colors_.rule.faded(0.6), Fill::ghost);
            }
        }
    }

    void numbers() {
        if (view_.numbers.edges) {
            number(elements_.edges, colors_.ink, "edges' numbers");
        }
        if (view_.numbers.faces) {
            number(elements_.faces, colors_.sky, "faces' numbers");
        }
        if (hollow_) {
            const bool only_vertices = !view_.numbers.edges && !view_.numbers.faces;
            picture_.legend.push_back({only_vertices ? "hidden vertices" : "hollow: hidden",
                                       only_vertices ? colors_.yellow : colors_.soft_text, Swatch::ring});
        }
    }

    void last_edit() {
        if (edit_ && !edit_->new_vertices.empty()) {
            picture_.legend.push_back({"new vertex", colors_.green});
        }
        if (edit_ && !edit_->new_edges.empty()) {
            for (const Edge& edge : edit_->new_edges) {
                draw_edge(picture_.scenery.overlay, mesh_, edge, colors_.green, 4);
            }
            const char* name = edit_->new_edges.size() == 1 ? "new edge" : "new edges";
            picture_.legend.push_back(
                {edit_->kind == Edit::Kind::split_edge ? "one edge, now two" : name, colors_.green, Swatch::line});
        }
    }

private:
    void ring(const Vec3& position, Color color, float width) {
        picture_.scenery.overlay.point(position, {color, width, WhenHidden::show});
        picture_.scenery.overlay.point(position, {colors_.backdrop, width - 3.5F, WhenHidden::show});
        hollow_ = true;
    }

    void badge(const Vec3& position, Index element, Color color) {
        const bool hidden = sight_.hides(position);
        if (hidden) {
            ring(position, color, badge_width);
        }
        picture_.scenery.overlay.label(position, std::to_string(element + 1), color,
                                       hidden ? LabelPlace::centred : LabelPlace::badge);
    }

    template <class Element>
    void number(const std::vector<Element>& elements, Color color, const char* name) {
        for (Index index = 0; index < elements.size(); ++index) {
            taken_.push_back(sight_.place_on(elements[index], taken_, badge_width + 2));
            badge(taken_.back(), index, color);
        }
        picture_.legend.push_back({name, color});
    }

    Picture& picture_;
    const ElementView& view_;
    const Mesh& mesh_;
    const Elements& elements_;
    const std::optional<LastEdit>& edit_;
    ElementSight sight_;
    const Palette& colors_;
    std::vector<Vec3> taken_; ///< Where there is a dot or a number.
    bool hollow_ = false;     ///< Whether one of those is.
};

} // namespace

void draw_elements(Picture& picture, const ElementView& view, const View& camera_view) {
    ElementPainter painter(picture, view, camera_view);
    painter.faces();
    painter.vertices();
    painter.edges();
    painter.numbers();
    painter.last_edit();
}

} // namespace hullscope
