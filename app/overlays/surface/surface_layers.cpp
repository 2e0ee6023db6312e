#include "app/overlays/surface/surface_layers.hpp"

#include "app/overlays/surface/backs_in_sight.hpp"
#include "app/view/viewing.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

/// The topology's layers have the same owner, and count from 0.
enum class Layer : std::uint64_t { vertices = 100, normals };

constexpr std::size_t vertices_per_piece = 8192;
constexpr std::size_t faces_per_piece = 4096;
constexpr std::size_t most_faces_with_normals = 200'000;

/// A layer of more pieces than this is left out of the draft.
constexpr std::size_t most_draft_pieces = 2;

using DrawRange = std::function<DrawList(std::size_t first, std::size_t end)>;

void add_pieces(Scenery& scenery, const SharedAsset& asset, Layer layer, std::size_t count, std::size_t per_piece,
                const DrawRange& draw) {
    for (std::size_t first = 0; first < count; first += per_piece) {
        const PieceKey key{asset,
                           {static_cast<std::uint64_t>(layer), first, static_cast<std::uint64_t>(scenery.theme)}};
        const Detail detail = count > most_draft_pieces * per_piece ? Detail::full : Detail::both;
        scenery.pieces.push_back(
            {key, detail, [draw, first, end = std::min(first + per_piece, count)] { return draw(first, end); }});
    }
}

/// From 1 for a few hundred of something down to `least`, as they crowd on a surface.
double fineness(std::size_t count, double least) {
    return std::clamp(std::pow(400 / static_cast<double>(count), 0.25), least, 1.0);
}

void draw_vertices(Picture& picture, const SharedAsset& asset, Color color) {
    const std::vector<Vec3>& positions = asset->mesh.positions;
    const Pen pen{color, static_cast<float>(6 * fineness(positions.size(), 0.25)), WhenHidden::hide};
    add_pieces(picture.scenery, asset, Layer::vertices, positions.size(), vertices_per_piece,
               [&positions, pen](std::size_t first, std::size_t end) {
                   DrawList list;
                   for (std::size_t vertex = first; vertex < end; ++vertex) {
                       list.point(positions[vertex], pen);
                   }
                   return list;
               });
    picture.legend.push_back({"vertices", color});
}

/// One line for each normal that a vertex has, so a hard edge shows two.
DrawList normal_lines(const Drawable& drawable, std::span<const Index> triangles, double length, const Pen& pen) {
    std::vector<std::pair<Index, std::array<int, 3>>> normals;
    for (const Index triangle : triangles) {
        const PackedNormals packed = drawable.normals(triangle);
        for (std::size_t i = 0; i < 3; ++i) {
            normals.push_back({drawable.mesh.triangles[triangle][i], {packed[i].x, packed[i].y, packed[i].z}});
        }
    }
    std::ranges::sort(normals);
    normals.erase(std::ranges::unique(normals).begin(), normals.end());
    DrawList list;
    for (const auto& [vertex, normal] : normals) {
        const Vec3& foot = drawable.mesh.positions[vertex];
        list.line(foot, foot + Vec3(normal[0], normal[1], normal[2]) * (length / 127), pen);
    }
    return list;
}

void draw_normals(Picture& picture, const SharedAsset& asset, Color color) {
    const std::size_t faces = asset->mesh.triangles.size();
    const std::size_t stride = (faces + most_faces_with_normals - 1) / most_faces_with_normals;
    const double fine = fineness(faces, 0.2);
    const double length = 0.09 * fine * fine * asset->measures->sphere.radius;
    const Pen pen{color, static_cast<float>(0.7 + fine), WhenHidden::hide};
    add_pieces(picture.scenery, asset, Layer::normals, faces / stride, faces_per_piece,
               [&drawable = *asset, stride, length, pen](std::size_t first, std::size_t end) {
                   std::vector<Index> triangles;
                   for (std::size_t i = first; i < end; ++i) {
                       triangles.push_back(static_cast<Index>(i * stride));
                   }
                   return normal_lines(drawable, triangles, length, pen);
               });
    const std::string whose = asset->mesh.appearance.normals.empty() ? "normals, smoothed by angle"
                              : asset->smoothed.empty()              ? "the file's normals"
                                                                     : "normals, the file's or smoothed";
    picture.legend.push_back(
        {stride == 1 ? whose : whose + ", of one face in " + std::to_string(stride), color, Swatch::line});
}

/// The margins follow the legend, so the legend must not follow them.
View steady_view(const Viewing& viewing) {
    Camera camera = viewing.camera;
    camera.margins = {};
    return camera.view(viewing.scene_size);
}

/// From outside, a sound solid shows none.
bool may_show_backs(const Asset& asset) {
    const Topology& topology = *asset.measures->topology;
    return asset.has_one_sided_faces && (topology.boundary_loops > 0 || !topology.orientable ||
                                         topology.flipped_faces > 0 || topology.inside_out_patches > 0);
}

} // namespace

void draw_surface_layers(Picture& picture, const SharedAsset& asset, const SurfaceLayers& layers,
                         const Viewing& viewing) {
    const auto shown = std::ranges::find(picture.scenery.meshes, SharedDrawable(asset), &ShownMesh::drawable);
    if (shown == picture.scenery.meshes.end()) {
        return;
    }
    const Palette& colors = palette_of(picture.scenery.theme);
    shown->marks = {.wireframe = layers.wireframe,
                    .back_faces = layers.back_faces && may_show_backs(*asset),
                    .clay = !layers.colors};
    if (shown->marks.back_faces && backs_in_sight(*asset, steady_view(viewing))) {
        picture.legend.push_back({"back faces", colors.back_faces, Swatch::face});
    }
    if (layers.wireframe) {
        const bool has_polygons = asset->measures->topology->polygons.has_value();
        const Color wire = colors.ink.faded(shown->finish == Finish::solid ? 0.85 : 0.3);
        picture.legend.push_back({has_polygons ? "polygons' edges" : "triangles' edges", wire, Swatch::line});
        if (has_polygons) {
            picture.legend.push_back({"diagonals", wire.faded(0.3), Swatch::line});
        }
    }
    if (layers.normals) {
        draw_normals(picture, asset, colors.yellow);
    }
    if (layers.vertices) {
        draw_vertices(picture, asset, colors.ink);
    }
}

} // namespace hullscope
