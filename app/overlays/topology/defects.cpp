#include "app/overlays/topology/defects.hpp"

#include "app/overlays/topology/clear_direction.hpp"
#include "app/view/palette.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hullscope {
namespace {

/// The other layers of an asset count from 0 and from 100.
constexpr std::uint64_t defect_layer = 200;

const TopologyMarks& marks_of(const Asset& asset) {
    return asset.measures->topology->marks;
}

/// In order, for a loop or a face. None for a patch.
std::span<const Index> vertices_of(const Asset& asset, Defect defect) {
    const TopologyMarks& marks = marks_of(asset);
    switch (defect.kind) {
    case DefectKind::boundary_loop:
        return marks.boundary_loops[defect.number];
    case DefectKind::nonmanifold_edge:
        return marks.nonmanifold_edges[defect.number];
    case DefectKind::nonmanifold_vertex:
        return {&marks.nonmanifold_vertices[defect.number], 1};
    case DefectKind::flipped_face:
        return asset.mesh.triangles[marks.flipped_faces[defect.number]];
    case DefectKind::seam_edge:
        return marks.orientation_seam[defect.number];
    case DefectKind::inside_out_patch:
        break;
    }
    return {};
}

std::vector<Vec3> corners_of(const Asset& asset, Defect defect) {
    std::vector<Vec3> corners;
    for (const Index vertex : vertices_of(asset, defect)) {
        corners.push_back(asset.mesh.positions[vertex]);
    }
    return corners;
}

Aabb box_of(const Asset& asset, Defect defect) {
    return defect.kind == DefectKind::inside_out_patch ? marks_of(asset).inside_out[defect.number].bounds
                                                       : bounding_box(corners_of(asset, defect));
}

/// For a vertex, which has no size of its own: how far the triangles at it reach.
double reach_of_fans(const Mesh& mesh, Index vertex) {
    double reach = 0;
    for (const Triangle& triangle : mesh.triangles) {
        for (std::size_t i = 0; i < 3 && std::ranges::count(triangle, vertex) > 0; ++i) {
            reach = std::max(reach, distance(mesh.positions[triangle[i]], mesh.positions[vertex]));
        }
    }
    return reach;
}

DrawList highlight(const Asset& asset, Defect defect, const Palette& colors) {
    const std::vector<Vec3> corners = corners_of(asset, defect);
    DrawList list;
    // A rim of the backdrop's colour keeps it clear on any surface.
    for (const Pen& pen : {Pen{colors.backdrop, 8, WhenHidden::show}, Pen{colors.amber, 4, WhenHidden::show}}) {
        if (corners.empty()) {
            list.box(box_of(asset, defect), {pen.color, 0.7F * pen.width});
        } else if (corners.size() == 1) {
            list.point(corners[0], {pen.color, 12 + pen.width, pen.when_hidden});
        } else {
            list.loop(corners, pen);
        }
    }
    return list;
}

Caption caption_of(const Asset& asset, Defect defect) {
    const std::string name = capitalised(names_of(defect.kind).one);
    const Aabb box = box_of(asset, defect);
    // Rounding leaves 1e-17 where 0 is meant.
    const auto coordinate = [&](int axis) {
        const double value = box.center()[axis];
        return format_number(std::abs(value) < 1e-6 * asset.measures->sphere.radius ? 0 : value);
    };
    return {fmt::format("{} {} of {}", name, format_count(static_cast<std::int64_t>(defect.number + 1)),
                        format_count(static_cast<std::int64_t>(count_of(defect.kind, marks_of(asset))))),
            fmt::format("{} It is at x {}, y {}, z {}.", names_of(defect.kind).meaning, coordinate(0), coordinate(1),
                        coordinate(2))};
}

} // namespace

const DefectNames& names_of(DefectKind kind) {
    static constexpr auto names = std::to_array<DefectNames>({
        {"boundary loop", "Boundary loops", "The surface ends here."},
        {"non-manifold edge", "Non-manifold edges", "Three or more faces share this edge."},
        {"non-manifold vertex", "Non-manifold vertices", "Separate fans of faces meet in this vertex."},
        {"flipped face", "Flipped faces", "This face is wound against most of its patch."},
        {"seam edge", "Orientation seam", "However the patch is wound, some edge like this has faces that disagree."},
        {"inside-out patch", "Inside-out patches", "This closed surface faces inwards, and is no cavity."},
    });
    return names[static_cast<std::size_t>(kind)];
}

std::size_t count_of(DefectKind kind, const TopologyMarks& marks) {
    return std::array{
        marks.boundary_loops.size(), marks.nonmanifold_edges.size(), marks.nonmanifold_vertices.size(),
        marks.flipped_faces.size(),  marks.orientation_seam.size(),  marks.inside_out.size()}[static_cast<std::size_t>(
        kind)];
}

void frame_defect(Camera& camera, const Asset& asset, Defect defect) {
    const Aabb box = box_of(asset, defect);
    const std::span<const Index> vertices = vertices_of(asset, defect);
    const double whole = asset.measures->sphere.radius;
    const double size = vertices.size() == 1 ? reach_of_fans(asset.mesh, vertices[0]) / 2 : length(box.size()) / 2;
    camera.frame({box.center(), std::max({1.15 * size, std::min(3 * size, whole), 1e-3 * whole})});
    camera.turn_to_look_from(clear_direction(asset.mesh, {corners_of(asset, defect), {box.center(), size}}, camera));
}

void draw_defect(Picture& picture, const SharedAsset& asset, Defect defect) {
    const Theme theme = picture.scenery.theme;
    const PieceKey key{
        asset,
        {defect_layer, static_cast<std::uint64_t>(defect.kind), defect.number, static_cast<std::uint64_t>(theme)}};
    picture.scenery.pieces.push_back(
        {key, Detail::both, [&of = *asset, defect, theme] { return highlight(of, defect, palette_of(theme)); }});
    picture.caption = caption_of(*asset, defect);
    picture.legend.push_back({"selected", palette_of(theme).amber,
                              defect.kind == DefectKind::nonmanifold_vertex ? Swatch::point : Swatch::line});
}

} // namespace hullscope
