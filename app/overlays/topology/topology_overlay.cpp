#include "app/overlays/topology/topology_overlay.hpp"

#include <algorithm>

namespace hullscope {
namespace {

enum class Layer : std::uint64_t {
    boundary,
    joins,
    pinches,
    flipped,
    seam,
    inside_out,
    openings,
    cut_outs,
    handles,
    tunnels,
    generators,
    selection
};

constexpr std::size_t items_per_piece = 8192;
constexpr std::size_t loops_per_piece = 512;

/// Adds the pieces of one layer after another.
class LayerPainter {
public:
    using DrawItem = std::function<void(DrawList&, std::size_t item)>;

    LayerPainter(Picture& picture, const TopologyView& view) : picture_(picture), view_(view) {}

    /// `draw` may refer to whatever `owner` keeps alive. Only a layer's first piece is part of the draft.
    void add(Layer layer, LegendEntry entry, std::size_t count, std::size_t per_piece, const DrawItem& draw,
             const std::shared_ptr<const void>& owner, std::uint64_t version = 0) {
        for (std::size_t first = 0; first < count; first += per_piece) {
            const auto build = [draw, first, end = std::min(first + per_piece, count)] {
                DrawList list;
                for (std::size_t item = first; item < end; ++item) {
                    draw(list, item);
                }
                return list;
            };
            picture_.scenery.pieces.push_back(
                {{owner, {static_cast<std::uint64_t>(layer), first, version, static_cast<std::uint64_t>(view_.theme)}},
                 first == 0 ? Detail::both : Detail::full,
                 build});
        }
        if (count > 0) {
            picture_.legend.push_back(std::move(entry));
        }
    }

    void add_edges(Layer layer, const char* name, const std::vector<Edge>& edges, const Pen& pen) {
        const std::vector<Vec3>& positions = view_.asset->mesh.positions;
        add(
            layer, {name, pen.color, pen.stroke == Stroke::solid ? Swatch::line : Swatch::dashes}, edges.size(),
            items_per_piece,
            [&positions, &edges, pen](DrawList& list, std::size_t i) {
                list.line(positions[edges[i][0]], positions[edges[i][1]], pen);
            },
            view_.asset);
    }

private:
    Picture& picture_;
    const TopologyView& view_;
};

void draw_marks(LayerPainter& painter, const TopologyView& view, const Palette& colors) {
    const Mesh& mesh = view.asset->mesh;
    const TopologyMarks& marks = view.asset->measures->topology->marks;
    if (view.layers->boundary_loops) {
        // Foliage is all boundary, and bold lines would hide it.
        const Pen pen = marks.boundary_loops.size() <= 24 ? Pen{colors.sky, 2.5F}
                                                          : Pen{colors.sky.faded(0.6), 1.2F, WhenHidden::hide};
        const auto draw = [&, pen](DrawList& list, std::size_t i) {
            const std::vector<Index>& loop = marks.boundary_loops[i];
            for (std::size_t k = 0; k < loop.size(); ++k) {
                list.line(mesh.positions[loop[k]], mesh.positions[loop[(k + 1) % loop.size()]], pen);
            }
        };
        painter.add(Layer::boundary, {"boundary loops", pen.color, Swatch::line}, marks.boundary_loops.size(),
                    loops_per_piece, draw, view.asset);
    }
    if (view.layers->nonmanifold) {
        painter.add_edges(Layer::joins, "non-manifold edges", marks.nonmanifold_edges, {colors.vermilion, 3});
        painter.add(
            Layer::pinches, {"non-manifold vertices", colors.vermilion}, marks.nonmanifold_vertices.size(),
            items_per_piece,
            [&](DrawList& list, std::size_t i) {
                list.point(mesh.positions[marks.nonmanifold_vertices[i]], {colors.vermilion, 10});
            },
            view.asset);
    }
    if (view.layers->flipped_faces) {
        const std::optional<Pen> outline = view.asset->draft ? std::nullopt : std::optional(Pen{colors.pink, 2});
        const Color fill = colors.pink.faded(outline ? 0.3 : 0.6); // the colour of back faces shows through
        painter.add(
            Layer::flipped, {"flipped faces", fill, Swatch::face, outline}, marks.flipped_faces.size(), items_per_piece,
            [&, fill, outline](DrawList& list, std::size_t i) {
                list.triangle(mesh.corners(marks.flipped_faces[i]), fill, Fill::ghost);
                if (outline) { // so that one on the far side is seen too
                    list.loop(mesh.corners(marks.flipped_faces[i]), *outline);
                }
            },
            view.asset);
    }
    if (view.layers->orientation_seam) {
        painter.add_edges(Layer::seam, "where orientation fails", marks.orientation_seam, {colors.pink, 3.5F});
    }
    if (view.layers->inside_out) { // boxes, since they also show a patch that is buried or has a two-sided material
        const Pen pen{colors.pink, marks.inside_out.size() <= 24 ? 2.5F : 1.2F, WhenHidden::dim, Stroke::dashed};
        painter.add(
            Layer::inside_out, {"inside-out patches", pen.color, Swatch::dashes}, marks.inside_out.size(),
            loops_per_piece, [&, pen](DrawList& list, std::size_t i) { list.box(marks.inside_out[i].bounds, pen); },
            view.asset);
    }
}

void draw_openings(LayerPainter& painter, const TopologyView& view, const Palette& colors) {
    const std::vector<Opening>& places = view.asset->measures->openings.places;
    for (const OpeningCause cause : {OpeningCause::geometry, OpeningCause::material}) {
        const bool solid = cause == OpeningCause::geometry;
        const Pen pen{colors.green, 2.2F, WhenHidden::dim};
        const auto draw = [&places, cause, solid, pen, amber = colors.amber](DrawList& list, std::size_t i) {
            if (places[i].cause == cause) {
                list.loop(places[i].rim, {solid ? pen.color : amber, pen.width});
                list.point(places[i].center, {solid ? pen.color : amber, 6});
            }
        };
        const bool any = std::ranges::count(places, cause, &Opening::cause) > 0;
        painter.add(
            solid ? Layer::openings : Layer::cut_outs,
            {solid ? "openings" : "openings cut by materials", solid ? colors.green : colors.amber, Swatch::line},
            any ? places.size() : 0, loops_per_piece, draw, view.asset);
    }
}

void draw_loops(LayerPainter& painter, const TopologyView& view, const Palette& colors) {
    const std::vector<Loop>& loops = view.loops->loops;
    const auto add = [&](Layer layer, LoopKind kind, const char* name, Color color) {
        const auto draw = [&loops, kind, color](DrawList& list, std::size_t i) {
            for (std::size_t k = 0; k < loops[i].curves.size() && loops[i].kind == kind; ++k) {
                list.loop(loops[i].curves[k], {color, 3.5F});
            }
        };
        const bool any = std::ranges::count(loops, kind, &Loop::kind) > 0;
        painter.add(layer, {name, color, Swatch::line}, any ? loops.size() : 0, 64, draw, view.loops);
    };
    add(Layer::handles, LoopKind::handle, "handle loops", colors.yellow);
    add(Layer::tunnels, LoopKind::tunnel, "tunnel loops", colors.blue);
    add(Layer::generators, LoopKind::generator, "generators", colors.yellow);
}

} // namespace

void draw_topology(Picture& picture, const TopologyView& view) {
    const Palette& colors = palette_of(view.theme);
    LayerPainter painter(picture, view);
    if (view.layers) {
        draw_marks(painter, view, colors);
        if (view.layers->loops && view.loops) { // tunnel loops would run beside the openings
            draw_loops(painter, view, colors);
        } else if (view.layers->openings) {
            draw_openings(painter, view, colors);
        }
    }
    if (const std::optional<PatchRange> range = view.selected) {
        const Mesh& mesh = view.asset->mesh;
        const std::vector<Index>& patch_of = view.asset->measures->topology->marks.patch_of_triangle;
        const bool outlined = !view.asset->draft; // so that a buried part is seen too
        const auto draw = [&, range, outlined](DrawList& list, std::size_t triangle) {
            if (range->contains(patch_of[triangle])) {
                list.triangle(mesh.corners(triangle), colors.amber.faded(0.75), Fill::ghost);
                if (outlined) {
                    list.loop(mesh.corners(triangle), {colors.amber.faded(0.7), 1});
                }
            }
        };
        painter.add(Layer::selection, {"selected", colors.amber.faded(0.75), Swatch::face}, mesh.triangles.size(),
                    items_per_piece, draw, view.asset, std::uint64_t{range->first} << 32 | range->count);
    }
}

Sphere bounds_of(const Asset& asset, PatchRange patches) {
    Aabb box;
    for (std::size_t triangle = 0; triangle < asset.mesh.triangles.size(); ++triangle) {
        if (patches.contains(asset.measures->topology->marks.patch_of_triangle[triangle])) {
            std::ranges::for_each(asset.mesh.corners(triangle), [&](const Vec3& corner) { box.add(corner); });
        }
    }
    return {box.center(), length(box.size()) / 2};
}

} // namespace hullscope
