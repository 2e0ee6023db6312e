// Only contours are drawn. Once every triangle is wound to face the viewer, an edge between two that face the same way
// cancels, and what is left winds around each pixel once for each triangle that covers it.
#include "engine/topology/see_through.hpp"

#include "engine/core/parallel.hpp"
#include "engine/core/progress.hpp"
#include "engine/mesh/buckets.hpp"
#include "engine/mesh/texels.hpp"
#include "engine/topology/detail/gluing.hpp"
#include "engine/topology/detail/own_axes.hpp"
#include "engine/topology/detail/silhouette.hpp"

#include <bit>
#include <numbers>

namespace hullscope {
namespace {

using Views = std::uint64_t; ///< A bit for each direction.
constexpr std::size_t most_views = 64;
constexpr std::size_t batch_size = 16'384;

struct Sight {
    Vec3 right;
    Vec3 up;
    Vec3 back;
};

/// A multiple of 16. Fewer move the result by some thousandths, and spare time where there is much to draw.
int view_count(const Mesh& mesh, const Cutouts& cutouts) {
    const bool has_cutouts = std::ranges::any_of(mesh.parts, [&](const Part& part) { return cutouts.of(part); });
    return mesh.triangles.size() > 400'000 ? 16 : mesh.triangles.size() > 100'000 || has_cutouts ? 32 : 64;
}

/// A Fibonacci spiral on half of the sphere, since opposite directions give one silhouette.
std::vector<Sight> sights_around(const glm::dmat3& axes, int count) {
    std::vector<Sight> sights;
    sights.reserve(count);
    for (int i = 0; i < count; ++i) {
        const double height = (i + 0.5) / count;
        const double turn = 2 * std::numbers::pi * std::numbers::phi * i;
        const double reach = std::sqrt(1 - height * height);
        const Vec3 back = axes * Vec3(reach * std::cos(turn), reach * std::sin(turn), height);
        const Vec3 right = normalize(cross(back, axes * Vec3(0.37, 0.91, -0.17))); // askew to bars along the axes
        sights.push_back({right, cross(back, right), back});
    }
    return sights;
}

/// From which directions a triangle's front is seen.
std::vector<Views> fronts_of(const Mesh& mesh, double radius, std::span<const Sight> sights) {
    constexpr std::size_t at_once = 16;
    std::array<std::array<float, most_views>, 3> backs{};
    for (std::size_t i = 0; i < 3 * sights.size(); ++i) {
        backs[i % 3][i / 3] = static_cast<float>(sights[i / 3].back[static_cast<int>(i % 3)]);
    }
    std::vector<Views> fronts(mesh.triangles.size());
    parallel_for(fronts.size() / batch_size + 1, [&, backs, scale = 1 / radius](std::size_t batch) {
        for (std::size_t t = batch * batch_size; t < std::min(fronts.size(), (batch + 1) * batch_size); ++t) {
            const auto [a, b, c] = mesh.corners(t);
            const glm::vec3 normal = cross((b - a) * scale, (c - a) * scale);
            for (std::size_t first = 0; first < sights.size(); first += at_once) {
                std::array<std::uint8_t, at_once> faces{};
                for (std::size_t i = first; i < first + at_once; ++i) {
                    faces[i - first] =
                        normal.x * backs[0][i] + normal.y * backs[1][i] + normal.z * backs[2][i] > 0 ? 1 : 0;
                }
                constexpr Views bytes_to_bits = 0x0102040810204080;
                const auto [low, high] = std::bit_cast<std::array<Views, 2>>(faces);
                fronts[t] |= (low * bytes_to_bits >> 56 | high * bytes_to_bits >> 56 << 8) << first;
            }
        }
    });
    return fronts;
}

/// The sides of opaque triangles that are drawn.
struct Contours {
    struct Unmated {
        Edge edge;
        Views fronts;
    };

    std::vector<Unmated> unmated;     ///< They are drawn from every direction.
    std::vector<Buckets<Edge>> folds; ///< In batches, by direction: between two triangles that face different ways.
};

/// The way that it runs when its triangle is counter-clockwise from there.
Edge wound(const Edge& edge, Views fronts, std::size_t view) {
    return (fronts >> view & 1) != 0 ? edge : Edge{edge[1], edge[0]};
}

Contours contours_of(const Mesh& mesh, const Cutouts& cutouts, double radius, std::span<const Sight> sights,
                     Progress* progress) {
    std::vector<bool> opaque(mesh.triangles.size());
    for (const Part& part : mesh.parts) {
        std::fill_n(opaque.begin() + part.first_triangle, part.triangle_count, cutouts.of(part) == nullptr);
    }
    const std::vector<Index> mates = mates_of(mesh, progress);
    const std::vector<Views> fronts = fronts_of(mesh, radius, sights);
    const Views all = ~Views{0} >> (most_views - sights.size());
    Contours contours;
    std::vector<std::pair<Index, Edge>> folds;
    for (Index side = 0; side < mates.size(); ++side) {
        if (const Index mate = mates[side]; opaque[side / 3] && (mate == no_index || !opaque[mate / 3])) {
            contours.unmated.push_back({edge_of(mesh.triangles, side), fronts[side / 3]});
        } else if (opaque[side / 3] && side < mate) {
            const Views differ = fronts[side / 3] ^ fronts[mate / 3];
            const Edge edge = edge_of(mesh.triangles, side);
            const bool flipped = edge[0] == vertex_at(mesh.triangles, mate);
            for (Views drawn = flipped ? differ ^ all : differ; drawn != 0; drawn &= drawn - 1) {
                const int view = std::countr_zero(drawn);
                folds.emplace_back(view, wound(edge, fronts[side / 3], view));
            }
        }
        if (folds.size() >= batch_size || side + 1 == mates.size()) {
            contours.folds.emplace_back(sights.size(), [&](auto put) {
                std::ranges::for_each(folds, [&](const auto& fold) { put(fold.first, fold.second); });
            });
            folds.clear();
        }
    }
    return contours;
}

void draw_cut_out(Silhouette& silhouette, const FlatTriangle& corners, const TriangleUvs& uvs, const Material& material,
                  int least_solid) {
    const Image& image = *material.texture;
    const Vec2 texels(image.width, image.height);
    each_span(corners, Silhouette::size, [&](int y, int begin, int end, const Vec3& weights, const Vec3& step) {
        const Vec2 first = blend(uvs, weights);
        const Vec2 stride = blend(uvs, step);
        const auto in_first_tile = [](Vec2 uv) {
            return uv.x > 1e-6 && uv.y > 1e-6 && uv.x < 1 - 1e-6 && uv.y < 1 - 1e-6;
        };
        if (!in_first_tile(first) || !in_first_tile(first + stride * static_cast<double>(end - begin - 1))) {
            return silhouette.cover_where(
                y, begin, end, [&](double i) { return texel_at(material, first + stride * i).a >= least_solid; });
        }
        // The same, three times as fast.
        silhouette.cover_where(y, begin, end,
                               [from = first * texels, by = stride * texels, alphas = &image.rgba[3],
                                width = std::int64_t{image.width}, least_solid](double i) {
                                   const glm::ivec2 texel = from + by * i;
                                   return alphas[4 * (texel.y * width + texel.x)] >= least_solid;
                               });
    });
}

} // namespace

double measure_see_through(const Mesh& mesh, const Cutouts& cutouts, const Sphere& bounds, Progress* progress) {
    if (mesh.is_point_cloud() || bounds.radius < 1e-150) {
        return 0;
    }
    const std::vector<Sight> sights = sights_around(own_axes(mesh, bounds), view_count(mesh, cutouts));
    const Contours contours = contours_of(mesh, cutouts, bounds.radius, sights, progress);
    const auto draw = [&](Silhouette& silhouette, std::size_t view) {
        const auto project = [&, scale = (Silhouette::size / 2.0 - 2) / bounds.radius](Index vertex) {
            const Vec3 offset = (mesh.positions[vertex] - bounds.center) * scale;
            return Vec2(dot(offset, sights[view].right), dot(offset, sights[view].up)) + Silhouette::size / 2.0;
        };
        std::vector<std::array<Vec2, 2>> edges; // gathered first, so that many loads are under way at once
        for (const Buckets<Edge>& folds : contours.folds) {
            edges.resize(folds[view].size());
            std::ranges::transform(folds[view], edges.begin(),
                                   [&](const Edge& edge) { return std::array{project(edge[0]), project(edge[1])}; });
            std::ranges::for_each(edges, [&](const auto& ends) { silhouette.add_edge(ends[0], ends[1], 2); });
        }
        for (const Contours::Unmated& side : contours.unmated) {
            const auto [from, to] = wound(side.edge, side.fronts, view);
            silhouette.add_edge(project(from), project(to), 1);
        }
        for (const Part& part : mesh.parts) {
            if (const CutoutMask* mask = cutouts.of(part); mask != nullptr && mask->whole() == Coverage::mixed) {
                const Material& material = mesh.materials[part.material];
                const int least_solid = least_solid_alpha(material);
                for (Index t = part.first_triangle; t < part.first_triangle + part.triangle_count; ++t) {
                    const auto [a, b, c] = mesh.triangles[t];
                    draw_cut_out(silhouette, {project(a), project(b), project(c)}, mesh.uvs[t], material, least_solid);
                }
            }
        }
    };
    std::vector<SilhouetteAreas> areas(sights.size());
    constexpr std::size_t jobs = 4;
    parallel_for(jobs, [&](std::size_t job) {
        Silhouette silhouette;
        for (std::size_t view = job; view < sights.size(); view += jobs) {
            report_progress(progress, "Measuring see-through",
                            static_cast<double>(view) / static_cast<double>(sights.size()));
            draw(silhouette, view);
            areas[view] = silhouette.measure_and_clear();
        }
    });
    double gaps = 0;
    double outline = 0;
    for (const SilhouetteAreas& area : areas) {
        gaps += area.gaps;
        outline += area.outline;
    }
    return gaps > 0 ? gaps / outline : 0;
}

} // namespace hullscope
