// The miss is the excess the other way round: of the mesh's triangles, over the solid that the hulls make.
#include "engine/decompose/collision_fit.hpp"

#include "engine/core/parallel.hpp"
#include "engine/core/progress.hpp"
#include "engine/decompose/detail/cells.hpp"
#include "engine/decompose/detail/excess.hpp"
#include "engine/decompose/detail/hollow.hpp"
#include "engine/decompose/detail/rough_hull.hpp"
#include "engine/decompose/detail/uncovered.hpp"

namespace hullscope {
namespace {

using namespace decomposition;

/// Triangles, and a point inside the hull that they belong to.
struct Skin {
    std::span<const Vec3> vertices;
    std::span<const Triangle> triangles;
    Vec3 centre;
};

/// Measures how far some skins stand off a solid.
class Sounder {
public:
    Sounder(const MeshSolid& solid, double size, Progress* progress)
        : soundings_(solid, 16), size_(size), progress_(progress) {}

    Deviation furthest(std::span<const Skin> skins) {
        constexpr std::size_t batch = 4096;
        Deviation worst;
        for (const auto& [vertices, all, centre] : skins) {
            for (std::size_t first = 0; first < all.size(); first += batch) {
                report_progress(progress_, "Measuring the fit");
                const ExcessSearch search{.slack = 0.01,
                                          .least = std::max(fit_resolution * size_, 1.01 * worst.distance),
                                          .finest = fit_resolution * size_ / 5,
                                          .vertices = Vertices::anywhere};
                const std::span some = all.subspan(first, std::min(batch, all.size() - first));
                const Deviation found = excess_of(soundings_, vertices, some, centre, search);
                worst = found.distance > worst.distance ? found : worst;
            }
        }
        return worst;
    }

    /// `on_faces`, unless a hull fills a hollow that is far deeper.
    Deviation with_hollows(std::span<const Skin> hulls, const Deviation& on_faces) {
        Deviation worst = on_faces;
        for (const Skin& hull : hulls) {
            const double least = std::max(worst.distance, size_ / 100);
            if (length(bounding_box(hull.vertices).size()) > 2 * least) {
                report_progress(progress_, "Measuring the fit");
                worst =
                    filled_hollow(soundings_, rough_hull(hull.vertices, 0), on_faces.distance, least).value_or(worst);
            }
        }
        return worst;
    }

    /// Small triangles that are further off than `least`: the furthest, if there are too many to draw.
    std::vector<Misfit> misfits(std::span<const Skin> skins, double least) {
        constexpr std::ptrdiff_t most = 100'000;
        std::vector<Misfit> found;
        for (const auto& [vertices, triangles, centre] : skins) {
            for (const auto& [a, b, c] : triangles) {
                report_progress(progress_, "Mapping the fit");
                add_misfits({vertices[a], vertices[b], vertices[c]}, centre, least, found);
            }
        }
        if (std::ssize(found) > most) {
            std::ranges::nth_element(found, found.begin() + most, std::greater(), &Misfit::distance);
            found.resize(most);
        }
        return found;
    }

private:
    void add_misfits(const Cell& cell, const Vec3& centre, double least, std::vector<Misfit>& found) {
        using Place = Sounding::Place;
        const Vec3 middle = cell.centroid();
        const Sounding here = soundings_.at(middle, near_, least);
        near_ = here.near;
        if (cell.longest() > size_ / 100) {
            const double reach = 2 * cell.longest() / 3;
            if (here.place == Place::inside ? reach - here.clearance > least : reach + here.gap > least) {
                std::ranges::for_each(cell.halves(),
                                      [&](const Cell& half) { add_misfits(half, centre, least, found); });
            }
        } else if (here.place == Place::outside ||
                   (here.place == Place::by_an_opening && !is_in_solid(soundings_.solid(), middle, centre))) {
            if (const double gap = soundings_.solid().surface().nearest(middle, near_).distance; gap > least) {
                found.push_back({cell.corners, gap});
            }
        }
    }

    Soundings soundings_;
    double size_;
    Progress* progress_;
    Index near_ = 0;
};

class Comparison {
public:
    Comparison(const MeshSolid& mesh, std::span<const CoarseHull> hulls, Progress* progress)
        : bare_(uncovered(mesh.positions(), mesh.triangles(), hulls, fit_resolution * mesh.size() / 20)),
          mesh_skin_{bare_.vertices, bare_.triangles, Vec3(0)}, progress_(progress), mesh_(mesh) {
        std::vector<Triangle> triangles;
        for (const CoarseHull& hull : hulls) {
            hull_skins_.push_back({hull.vertices, hull.triangles, mean_of(hull.vertices)});
            const auto first = static_cast<Index>(corners_.size());
            corners_.insert(corners_.end(), hull.vertices.begin(), hull.vertices.end());
            for (const auto& [a, b, c] : hull.triangles) {
                triangles.push_back({first + a, first + b, first + c});
            }
        }
        hulls_ = std::make_unique<MeshSolid>(corners_, std::move(triangles), progress);
    }

    [[nodiscard]] CollisionFit fit() const {
        CollisionFit fit;
        const auto find_excess = [&] {
            Sounder sounder = sounder_of(mesh_);
            fit.excess = sounder.with_hollows(hull_skins_, sounder.furthest(hull_skins_));
        };
        fit.fills_inward_surface = !mesh_.is_closed() && share_in_inward_surfaces() > 0.25;
        parallel_invoke(find_excess, [&] { fit.miss = sounder_of(*hulls_).furthest({&mesh_skin_, 1}); });
        return fit;
    }

    [[nodiscard]] FitMap map() const {
        FitMap map{fit()};
        const double least = std::max(map.fit.error() / 10, fit_resolution * mesh_.size());
        parallel_invoke([&] { map.excess = sounder_of(mesh_).misfits(hull_skins_, least); },
                        [&] { map.miss = sounder_of(*hulls_).misfits({&mesh_skin_, 1}, least); });
        return map;
    }

private:
    /// Of the hulls, by their size.
    [[nodiscard]] double share_in_inward_surfaces() const {
        double all = 0;
        double inward = 0;
        for (const Skin& hull : hull_skins_) {
            const double size = length(bounding_box(hull.vertices).size());
            all += size;
            inward += mesh_.is_faced_from_around(hull.centre) ? size : 0;
        }
        return inward / all;
    }

    [[nodiscard]] Sounder sounder_of(const MeshSolid& solid) const {
        return {solid, std::max(mesh_.size(), hulls_->size() / 100), progress_};
    }

    Uncovered bare_;
    Skin mesh_skin_;
    std::vector<Skin> hull_skins_;
    std::vector<Vec3> corners_;
    Progress* progress_;
    const MeshSolid& mesh_;
    std::unique_ptr<MeshSolid> hulls_;
};

} // namespace

void CollisionFit::add(const CollisionFit& other) {
    excess = std::ranges::max(excess, other.excess, {}, &Deviation::distance);
    miss = std::ranges::max(miss, other.miss, {}, &Deviation::distance);
    fills_inward_surface = fills_inward_surface || other.fills_inward_surface;
}

struct FitGauge::Prepared {
    Prepared(const Mesh& mesh, Progress* watcher) : solid(mesh, watcher), soundings(solid, 16), progress(watcher) {}

    MeshSolid solid;
    Soundings soundings;
    Progress* progress;
};

FitGauge::FitGauge(const Mesh& mesh, Progress* progress) : prepared_(std::make_unique<Prepared>(mesh, progress)) {}

FitGauge::~FitGauge() = default;

CollisionFit FitGauge::measure(std::span<const CoarseHull> hulls) {
    return Comparison(prepared_->solid, hulls, prepared_->progress).fit();
}

bool FitGauge::is_within(std::span<const Vec3> vertices, std::span<const Triangle> triangles, double limit) {
    report_progress(prepared_->progress, "Measuring the fit");
    limit = std::max(limit, fit_resolution * prepared_->solid.size() / 2);
    const ExcessSearch search{
        .slack = 0, .least = limit, .finest = limit / 100, .too_much = limit, .vertices = Vertices::anywhere};
    return excess_of(prepared_->soundings, vertices, triangles, mean_of(vertices), search).distance < limit;
}

CollisionFit measure_fit(const Mesh& mesh, std::span<const CoarseHull> hulls, Progress* progress) {
    return FitGauge(mesh, progress).measure(hulls);
}

CollisionFit measure_fit(const Mesh& mesh, const ConvexHull& hull, Progress* progress) {
    const CoarseHull whole{.vertices = mesh.positions, .triangles = hull.triangles()};
    return measure_fit(mesh, {&whole, 1}, progress);
}

FitMap map_fit(const Mesh& mesh, std::span<const CoarseHull> hulls, Progress* progress) {
    return Comparison(MeshSolid(mesh, progress), hulls, progress).map();
}

} // namespace hullscope
