// Branch and bound, with the most promising cell first. The distance to the mesh changes no faster than a point moves,
// and that to one triangle is greatest at a corner of a cell.
#include "engine/decompose/detail/excess.hpp"

#include "engine/decompose/detail/cells.hpp"
#include "engine/decompose/detail/tune.hpp"

#include <numbers>

namespace hullscope::decomposition {
long n_excess, n_cells, n_nearest, n_wind;
namespace {

using Place = Sounding::Place;

struct Task {
    Cell cell;
    Index near; ///< A triangle of the mesh.
};

class Search {
public:
    Search(Soundings& soundings, const Vec3& centre, const ExcessSearch& how)
        : soundings_(soundings), centre_(centre), how_(how) {
        tasks_.reserve(256);
        queue_.reserve(256);
    }

    void push(const Task& task, double bound) {
        if (bound > enough()) {
            queue_.emplace_back(bound, static_cast<Index>(tasks_.size()));
            std::ranges::push_heap(queue_);
            tasks_.push_back(task);
        }
    }

    Deviation run() {
        while (!queue_.empty() && queue_.front().first > enough() && worst_.distance < how_.too_much) {
            std::ranges::pop_heap(queue_);
            const auto [bound, task] = queue_.back();
            queue_.pop_back();
            look_at(tasks_[task], bound);
        }
        return worst_;
    }

private:
    [[nodiscard]] double enough() const { return std::max(how_.least, worst_.distance * (1 + how_.slack)); }

    void look_at(const Task task, double bound) {
        ++n_cells;
        const MeshSolid& solid = soundings_.solid();
        const Vec3 middle = task.cell.middle();
        const double reach = task.cell.reach();
        Sounding here = soundings_.at(middle, task.near == no_index ? last_near_ : task.near,
                                      std::max(worst_.distance, how_.least * TUNE(MARG, 0.7)));
        last_near_ = here.near;
        // A plateau would take for ever, so the longer it has looked, the less closely it does.
        double finest =
            std::max(how_.finest, worst_.distance * std::min(0.1, 2e-6 * static_cast<double>(tasks_.size())));
        if (here.place == Place::by_an_opening) {
            ++n_wind;
            finest = std::max(finest, here.gap / 3);
            here.place = is_in_solid(solid, middle, centre_) ? here.place : Place::outside;
        }
        if (here.place == Place::outside) {
            ++n_nearest;
            const SurfacePoint nearest = solid.surface().nearest(middle, here.near);
            here.near = nearest.triangle;
            here.gap = nearest.distance;
            worst_ = here.gap > worst_.distance ? Deviation{here.gap, middle, nearest.position} : worst_;
        }
        const double rise =
            here.place == Place::inside ? how_.slope * reach - here.clearance : how_.slope * reach + here.gap;
        const auto is_near = [&](const Vec3& corner) {
            return solid.surface().distance_to(here.near, corner) <= enough();
        };
        if (rise > enough() && reach > finest &&
            !(here.gap <= enough() && std::ranges::all_of(task.cell.corners, is_near))) {
            for (const Cell& half : task.cell.halves()) {
                push({half, here.near}, std::min(bound, rise));
            }
        }
    }

    Soundings& soundings_;
    Vec3 centre_;
    const ExcessSearch& how_;
    std::vector<Task> tasks_;
    std::vector<std::pair<double, Index>> queue_; ///< A heap of bounds, each with its task.
    Deviation worst_;
    Index last_near_ = 0;
};

} // namespace

bool is_in_solid(const MeshSolid& solid, const Vec3& on_face, const Vec3& centre) {
    return solid.holds(mix(on_face, centre, 1e-3));
}

Deviation excess_of(Soundings& soundings, std::span<const Vec3> vertices, std::span<const Triangle> triangles,
                    const Vec3& centre, const ExcessSearch& search) {
    ++n_excess;
    Search cells(soundings, centre, search);
    for (const auto& [a, b, c] : triangles) {
        const Cell cell(vertices[a], vertices[b], vertices[c]);
        cells.push({cell, no_index}, search.vertices == Vertices::anywhere
                                         ? std::numeric_limits<double>::infinity()
                                         : search.slope * cell.longest * std::numbers::inv_sqrt3);
    }
    return cells.run();
}

} // namespace hullscope::decomposition
