// Branch and bound, from large cells to small. The distance to the mesh changes no faster than a point moves, and that
// to one triangle is greatest at a corner of a cell.
#include "engine/decompose/detail/excess.hpp"

#include "engine/decompose/detail/cells.hpp"

#include <numbers>

namespace hullscope::decomposition {
namespace {

using Place = Sounding::Place;

struct Task {
    Cell cell;
    double bound; ///< No point of it is further off.
    Index near;   ///< A triangle of the mesh, if one is known.
};

class Search {
public:
    Search(Soundings& soundings, const Vec3& centre, const ExcessSearch& how)
        : soundings_(soundings), solid_(soundings.solid()), centre_(centre), how_(how), enough_(how.least) {}

    Deviation run(std::vector<Task> tasks) {
        for (next_.reserve(256); !tasks.empty(); next_.clear()) {
            for (const Task& task : tasks) {
                if (task.bound > enough_) {
                    look_at(task);
                }
                if (worst_.distance >= how_.too_much) {
                    return worst_;
                }
            }
            std::swap(tasks, next_);
        }
        return worst_;
    }

private:
    void look_at(const Task& task) {
        const Vec3 middle = task.cell.middle();
        Sounding here = soundings_.at(middle, task.near == no_index ? last_near_ : task.near,
                                      std::max(worst_.distance, how_.least * 0.7));
        last_near_ = here.near;
        // A plateau would take for ever, so the more cells there are, the less closely it looks.
        double finest =
            std::max(how_.finest, worst_.distance * std::min(0.1, 2e-6 * static_cast<double>(next_.size())));
        const double reach = task.cell.reach();
        if (here.place == Place::inside && here.ends_in_air && here.clearance < how_.slope * reach) {
            here.place = Place::by_an_opening;
        }
        if (here.place == Place::by_an_opening) {
            finest = std::max(finest, here.gap / (how_.slope < 1 ? 3 : 5));
            here.place = is_in_solid(solid_, middle, centre_) ? here.place : Place::outside;
        }
        if (here.place == Place::outside) {
            const SurfacePoint nearest = solid_.surface().nearest(middle, here.near);
            here.near = nearest.triangle;
            here.gap = nearest.distance;
            if (here.gap > worst_.distance) {
                worst_ = {here.gap, middle, nearest.position};
                enough_ = std::max(enough_, here.gap * (1 + how_.slack));
            }
        }
        const double bound = how_.slope * reach + (here.place == Place::inside ? -here.clearance : here.gap);
        if (bound > enough_ && reach > finest && !(here.gap <= enough_ && lies_by(task.cell, here.near))) {
            for (const Cell& half : task.cell.halves()) {
                next_.push_back({half, std::min(task.bound, bound), here.near});
            }
        }
    }

    [[nodiscard]] bool lies_by(const Cell& cell, Index triangle) const {
        return std::ranges::all_of(cell.corners, [&](const Vec3& corner) {
            return solid_.surface().distance_to(triangle, corner) <= enough_;
        });
    }

    Soundings& soundings_;
    const MeshSolid& solid_;
    Vec3 centre_;
    const ExcessSearch& how_;
    double enough_; ///< A cell that is bound to be within this is done.
    std::vector<Task> next_;
    Deviation worst_;
    Index last_near_ = 0;
};

} // namespace

bool is_in_solid(const MeshSolid& solid, const Vec3& on_face, const Vec3& centre) {
    return solid.holds(mix(on_face, centre, 1e-3));
}

Deviation excess_of(Soundings& soundings, std::span<const Vec3> vertices, std::span<const Triangle> triangles,
                    const Vec3& centre, const ExcessSearch& search) {
    std::vector<Task> tasks;
    tasks.reserve(std::max<std::size_t>(256, triangles.size()));
    for (const auto& [a, b, c] : triangles) {
        const Cell cell(vertices[a], vertices[b], vertices[c]);
        const double from_a_corner = search.slope * cell.longest() * std::numbers::inv_sqrt3;
        tasks.push_back(
            {cell, search.vertices == Vertices::anywhere ? std::numeric_limits<double>::infinity() : from_a_corner,
             no_index});
    }
    return Search(soundings, centre, search).run(std::move(tasks));
}

} // namespace hullscope::decomposition
