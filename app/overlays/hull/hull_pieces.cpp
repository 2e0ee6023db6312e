#include "app/overlays/hull/hull_pieces.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

enum class Kind : std::uint64_t { points, draft_points, faces, draft_faces, flat };

/// From 1 for a few hundred of something, down to a quarter. It moves in stages, since each change is a new upload.
float fineness(std::size_t count) {
    return count <= 500 ? 1 : count <= 3000 ? 0.7F : count <= 10'000 ? 0.45F : 0.25F;
}

PieceKey key_of(const HullView& view, Kind kind, std::size_t chunk, std::size_t version) {
    const auto look = static_cast<std::uint64_t>(view.theme) + 2 * view.layers.bits() +
                      (static_cast<std::uint64_t>(100 * fineness(view.summary().vertices)) << 32);
    return {view.run, {static_cast<std::uint64_t>(kind), chunk, version, look}};
}

Color owner_color(const HullView& view, FaceId id) {
    const Palette& colors = view.colors();
    return std::array{
        colors.amber, colors.green, colors.pink, colors.yellow, colors.sky, colors.vermilion, colors.ink}[id % 7];
}

/// The owner of each point. It is worked out when the first piece needs it.
class Owners {
public:
    FaceId of(const HullView& view, Index point) {
        if (owners_.empty()) {
            owners_.resize(view.history().points().size());
            for (FaceId id = 0; id < view.history().faces().size(); ++id) {
                if (view.history().faces()[id].alive_at(view.points_step())) {
                    std::ranges::for_each(view.history().owned_by(id), [&](Index owned) { owners_[owned] = id; });
                }
            }
        }
        return owners_[point];
    }

private:
    std::vector<FaceId> owners_;
};

DrawList draw_points(const HullView& view, std::span<const Index> points, Owners& owners, double opacity) {
    HullPens pens(view);
    pens.outside.color = pens.outside.color.faded(opacity);
    const Index step = view.points_step();
    DrawList list;
    for (const Index point : points) {
        const PointLife& life = view.history().lives()[point];
        if (life.vertex_at(step)) {
            if (view.layers.edges) {
                list.point(view.run->position(point), pens.vertex);
            }
        } else if (!life.waits_at(step)) {
            if (pens.discarded) {
                Pen pen = *pens.discarded;
                pen.color = pen.color.faded(opacity);
                list.point(view.run->position(point), pen);
            }
        } else if (view.layers.outside_points) {
            Pen pen = pens.outside;
            pen.color = view.layers.color_by_owner && step > 0
                            ? owner_color(view, owners.of(view, point)).faded(opacity)
                            : pen.color;
            if (pens.behind && step > 0) { // in front, the disc covers it
                list.point(view.run->position(point), {pen.color.faded(pens.behind->color.a / 255.0), pen.width,
                                                       WhenHidden::show, pens.behind->stroke});
            }
            list.point(view.run->position(point), pen);
        }
    }
    return list;
}

void add_point_pieces(std::vector<Piece>& pieces, const HullView& view) {
    const auto owners = std::make_shared<Owners>();
    const Index step = view.points_step();
    const bool drafted = !view.run->draft_points.empty();
    // Millions of opaque points would be one flat blot. Faint ones show how dense they are.
    const double opacity = std::clamp(1e5 / static_cast<double>(view.history().points().size()), 0.02, 1.0);
    for (std::size_t i = 0; i < view.run->point_chunks.size(); ++i) {
        const Chunk& chunk = view.run->point_chunks[i];
        pieces.push_back({key_of(view, Kind::points, i, view.layers.color_by_owner ? step : chunk.version(step)),
                          drafted ? Detail::full : Detail::both, [view, owners, &chunk, opacity] {
                              return draw_points(view, chunk.members, *owners, opacity);
                          }});
    }
    if (drafted) {
        HullView plain = view;
        plain.layers.color_by_owner &= view.history().points().size() < 1'000'000; // finding owners would take too long
        pieces.push_back({key_of(view, Kind::draft_points, 0, step), Detail::draft,
                          [plain, owners] { return draw_points(plain, plain.run->draft_points, *owners, 1); }});
    }
}

void add_face_pieces(std::vector<Piece>& pieces, const HullView& view) {
    const Index step = view.moment.step;
    const bool drafted = step > view.run->draft_step;
    for (std::size_t i = 0; i < view.run->face_chunks.size(); ++i) {
        const Chunk& chunk = view.run->face_chunks[i];
        const auto build = [view, step, &chunk] {
            const HullPens pens(view);
            DrawList list;
            for (const FaceId id : chunk.members) {
                if (const FaceLife& face = view.history().faces()[id]; face.made < step && face.removed > step) {
                    draw_plain_face(list, view, pens, id);
                }
            }
            return list;
        };
        if (const std::size_t version = chunk.version(step); version > 0) {
            pieces.push_back({key_of(view, Kind::faces, i, version), drafted ? Detail::full : Detail::both, build});
        }
    }
    const auto build_draft = [view] {
        const HullPens pens(view);
        const std::span<const FaceLife> faces = view.history().faces();
        DrawList list;
        for (FaceId id = 0; id < faces.size() && faces[id].made <= view.run->draft_step; ++id) {
            if (faces[id].alive_at(view.run->draft_step)) {
                draw_plain_face(list, view, pens, id);
            }
        }
        return list;
    };
    if (drafted) {
        pieces.push_back({key_of(view, Kind::draft_faces, 0, 0), Detail::draft, build_draft});
    }
}

DrawList draw_flat_hull(const HullView& view) {
    const HullPens pens(view);
    const ConvexHull& hull = *view.history().flat();
    DrawList list;
    for (const Triangle& triangle : view.layers.faces ? hull.triangles() : std::vector<Triangle>()) {
        list.triangle(view.run->positions(triangle), pens.face, Fill::ghost);
    }
    std::vector<Vec3> outline;
    for (const Index corner : hull.dimension == 2 ? hull.corners : hull.vertices) {
        outline.push_back(view.run->position(corner));
    }
    if (view.layers.edges) {
        list.loop(outline, pens.edge);
    }
    return list;
}

} // namespace

HullPens::HullPens(const HullView& view) {
    const Palette& colors = view.colors();
    const bool cloud = view.run->asset->mesh.is_point_cloud();
    const float dot = fineness(view.history().points().size()) * (cloud ? 1 : 0.62F);
    const float line = fineness(view.summary().vertices);
    face = colors.blue.faded(cloud ? 0.27 : 0.2);
    edge = {colors.sky.faded(0.35 + 0.65 * line), 0.7F + line, line < 0.5F ? WhenHidden::hide : WhenHidden::dim};
    vertex = {colors.sky, (cloud ? 8.5F : 6.5F) * line, edge.when_hidden};
    const bool rings = cloud && fineness(view.history().points().size()) > 0.5F; // smaller dots have no room for a hole
    outside = {colors.ink.faded(cloud ? 1 : 0.7 * std::max(fineness(view.history().points().size()), 0.65F)), 7 * dot,
               cloud && !rings ? WhenHidden::dim : WhenHidden::hide};
    if (rings) {
        behind = Pen{colors.ink.faded(0.75), outside.width, WhenHidden::show, Stroke::dashed};
    }
    if (cloud && view.layers.discarded_points) { // a mesh shows its own inside
        discarded = Pen{colors.grey.faded(0.3 + 0.6 * dot), std::max(4.5F * dot, 1.2F), WhenHidden::show};
    }
}

void draw_plain_face(DrawList& list, const HullView& view, const HullPens& pens, FaceId id) {
    const Triangle& face = view.history().faces()[id].corners;
    const std::array<Vec3, 3> corners = view.run->positions(face);
    if (view.layers.faces) {
        const bool tinted = view.layers.color_by_owner && !view.history().owned_by(id).empty();
        list.triangle(corners, tinted ? owner_color(view, id).faded(0.3) : pens.face);
    }
    for (std::size_t i = 0; i < 3 && view.layers.edges; ++i) {
        if (face[i] < face[(i + 1) % 3]) {
            list.line(corners[i], corners[(i + 1) % 3], pens.edge);
        }
    }
    if (view.layers.normals && normal_of(corners) != Vec3(0)) {
        const Vec3 middle = middle_of(corners);
        list.line(middle, middle + normal_of(corners) * (0.1 * view.run->asset->measures->sphere.radius),
                  {view.colors().pink, 1.5F, WhenHidden::hide});
    }
}

std::vector<Piece> hull_pieces(const HullView& view) {
    std::vector<Piece> pieces;
    add_face_pieces(pieces, view);
    if (view.history().flat() && view.points_step() > 0) {
        pieces.push_back({key_of(view, Kind::flat, 0, 0), Detail::both, [view] { return draw_flat_hull(view); }});
    }
    if (view.moment.step > 0 || view.run->asset->mesh.is_point_cloud()) { // an untouched mesh is shown clean
        add_point_pieces(pieces, view);
    }
    return pieces;
}

std::vector<Piece> bare_point_pieces(HullView view) {
    view.moment = {0, phases_per_step - 1};
    view.layers = {};
    return hull_pieces(view);
}

} // namespace hullscope
