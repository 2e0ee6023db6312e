#include "engine/hull/refining_hull.hpp"

#include "engine/hull/detail/collider.hpp"
#include "engine/shapes/nearest.hpp"

#include <algorithm>
#include <optional>
#include <queue>

namespace hullscope {

class RefiningHull::State {
public:
    State(std::span<const Vec3> points, const Aabb& box, std::size_t max_vertices)
        : collider(std::make_shared<const Collider>(box_collider(box))), diagonal(length(box.size())), points_(points),
          max_faces_(2 * std::clamp<std::size_t>(max_vertices, 4, most_vertices) - 4), search_(points) {}

    /// Goes on with the current phase. It may overshoot `budget` by one block of points, or one pass over the faces.
    std::size_t advance(std::size_t budget) {
        switch (phase_) {
        case Phase::search:
            return search(budget);
        case Phase::lift:
            return lift(budget);
        case Phase::add_eye:
            return add_eye();
        case Phase::reassign:
            return reassign(budget);
        case Phase::measure:
            return measure(budget);
        case Phase::publish:
            return publish();
        case Phase::done:
            break;
        }
        return 0;
    }

    [[nodiscard]] bool done() const { return phase_ == Phase::done; }

    std::shared_ptr<const Collider> collider;
    double diagonal;
    std::size_t iterations = 0;

private:
    enum class Phase { search, lift, add_eye, reassign, measure, publish, done };

    std::size_t search(std::size_t budget) {
        const std::size_t work = search_.advance(budget);
        if (!search_.done()) {
            return work;
        }
        const Simplex& simplex = search_.simplex();
        if (simplex.dimension == 3) {
            builder_.emplace(points_, simplex);
            phase_ = Phase::reassign;
        } else if (simplex.dimension == 2) {
            lifted_.reserve(points_.size() + 1);
            phase_ = Phase::lift;
        } else {
            Collider ends{.kind = Collider::Kind::hull};
            for (int corner = 0; corner <= simplex.dimension; ++corner) {
                ends.vertices.push_back(points_[simplex.corners[corner]]);
            }
            collider = std::make_shared<const Collider>(std::move(ends));
            ++iterations;
            phase_ = Phase::done;
        }
        return work;
    }

    /// Copies a flat cloud and adds an apex, so that its polygon can be built as the base of a pyramid.
    std::size_t lift(std::size_t budget) {
        const std::span<const Vec3> next = points_.subspan(lifted_.size());
        const std::size_t work = std::min(budget, next.size());
        lifted_.insert(lifted_.end(), next.begin(), next.begin() + static_cast<std::ptrdiff_t>(work));
        if (work == next.size()) {
            const std::array<Index, 4>& corners = search_.simplex().corners;
            Vec3 apex = points_[corners[0]];
            const Vec3 normal = abs(cross(points_[corners[1]] - apex, points_[corners[2]] - apex));
            const int axis = normal.x >= std::max(normal.y, normal.z) ? 0 : normal.y >= normal.z ? 1 : 2;
            apex[axis] -= std::copysign(std::max(diagonal / 4, std::abs(apex[axis])), apex[axis]);
            apex_ = static_cast<Index>(points_.size());
            lifted_.push_back(apex);
            points_ = lifted_;
            search_ = SimplexSearch(points_);
            phase_ = Phase::search;
        }
        return work;
    }

    std::size_t add_eye() {
        builder_->pick_eye(worst_slot_);
        builder_->find_seen_faces();
        builder_->find_horizon();
        const std::size_t seen = builder_->seen_slots().size();
        builder_->join_horizon_to_eye();
        phase_ = Phase::reassign;
        return seen + builder_->new_slots().size();
    }

    std::size_t reassign(std::size_t budget) {
        const std::size_t work = builder_->reassign_orphans(budget);
        if (!builder_->has_orphans()) {
            reaches_.resize(builder_->slot_count());
            for (const Index slot : builder_->new_slots()) {
                reaches_[slot] = 0;
                unmeasured_.push_back({slot, builder_->outside(slot).first_block});
            }
            phase_ = Phase::measure;
        }
        return work;
    }

    std::size_t measure(std::size_t budget) {
        std::size_t work = 0;
        while (work < budget && !unmeasured_.empty()) {
            auto& [slot, next_block] = unmeasured_.back();
            if (next_block == no_index) {
                unmeasured_.pop_back();
                continue;
            }
            const PointBlock& block = builder_->block(next_block);
            std::array<Vec3, PointBlock::capacity> positions{}; // fetched together, so that their cache misses overlap
            for (Index lane = 0; lane < block.count; ++lane) {
                positions[lane] = points_[block.point[lane]];
            }
            for (Index lane = 0; lane < block.count; ++lane) {
                work += extend_reach(slot, positions[lane]);
            }
            next_block = block.next;
        }
        phase_ = unmeasured_.empty() ? Phase::publish : Phase::measure;
        return work;
    }

    /// A point can be much further from the hull than from its owner's plane, but never further than from any one
    /// triangle. A neighbour of the owner is often nearer, so a point that would raise the margin tries those too.
    std::size_t extend_reach(Index owner, const Vec3& point) {
        constexpr std::size_t max_work = 16;
        double least = distance_to_face(point, owner);
        std::size_t work = 1;
        for (Index nearest = owner, from = no_index; least > reaches_[owner] && nearest != from && work < max_work;) {
            from = nearest;
            for (Index edge = 0; edge < 3; ++edge, ++work) {
                const Index neighbour = builder_->neighbour(from, edge);
                if (const double distance = distance_to_face(point, neighbour); distance < least) {
                    least = distance;
                    nearest = neighbour;
                }
            }
        }
        reaches_[owner] = std::max(reaches_[owner], least);
        return work;
    }

    [[nodiscard]] double distance_to_face(const Vec3& point, Index slot) const {
        std::array<Vec3, 3> corners{};
        std::size_t count = 0;
        for (const Index corner : builder_->corners(slot)) {
            if (corner != apex_) {
                corners[count++] = points_[corner] - point;
            }
        }
        return length(nearest_to_origin(std::span(corners).first(count)).point);
    }

    std::size_t publish() {
        worst_slot_ = no_index;
        for (Index slot = 0; slot < builder_->slot_count(); ++slot) {
            if (builder_->in_use(slot) && builder_->outside(slot).furthest != no_index &&
                (worst_slot_ == no_index || reaches_[slot] > reaches_[worst_slot_])) {
                worst_slot_ = slot;
            }
        }
        const bool exact = worst_slot_ == no_index;
        margin_ = exact ? 0 : std::min(margin_, reaches_[worst_slot_]); // the hull only grows, so old bounds hold
        Collider hull = hull_collider(*builder_, points_, apex_, margin_);
        if (exact || hull.volume < collider->volume) {
            collider = std::make_shared<const Collider>(std::move(hull));
        }
        ++iterations;
        phase_ = exact || builder_->face_count() >= max_faces_ ? Phase::done : Phase::add_eye;
        return builder_->face_count();
    }

    struct Unmeasured {
        Index slot;
        Index next_block;
    };

    std::span<const Vec3> points_;
    std::size_t max_faces_;
    Phase phase_ = Phase::search;
    SimplexSearch search_;
    std::optional<HullBuilder> builder_;
    std::vector<Vec3> lifted_;
    Index apex_ = no_index;
    std::vector<double> reaches_; ///< For each slot, a bound on its points' distance to the hull.
    std::vector<Unmeasured> unmeasured_;
    Index worst_slot_ = no_index;
    double margin_ = std::numeric_limits<double>::infinity();
};

RefiningHull::RefiningHull(std::span<const Vec3> points, const Aabb& box, std::size_t max_vertices)
    : state_(std::make_unique<State>(points, box, max_vertices)) {}

RefiningHull::RefiningHull(std::span<const Vec3> points, std::size_t max_vertices)
    : RefiningHull(points, bounding_box(points), max_vertices) {}

RefiningHull::~RefiningHull() = default;
RefiningHull::RefiningHull(RefiningHull&&) noexcept = default;
RefiningHull& RefiningHull::operator=(RefiningHull&&) noexcept = default;

std::size_t RefiningHull::refine(std::size_t budget) {
    const std::size_t begun = iterations();
    std::size_t work = 0;
    while (!done() && iterations() == begun && budget - work >= least_budget) {
        work += state_->advance(budget - work - least_budget / 2);
    }
    return work;
}

bool RefiningHull::done() const {
    return state_->done();
}

std::size_t RefiningHull::iterations() const {
    return state_->iterations;
}

const std::shared_ptr<const Collider>& RefiningHull::collider() const {
    return state_->collider;
}

double RefiningHull::error() const {
    return collider()->kind == Collider::Kind::box ? state_->diagonal : collider()->margin;
}

std::size_t refine_most_wrong(std::span<const SeenHull> hulls, std::size_t budget, double pixels) {
    std::priority_queue<std::pair<double, std::size_t>> queue;
    const auto offer = [&](std::size_t i) {
        if (hulls[i].wants_work(pixels)) {
            queue.emplace(hulls[i].error_in_pixels(), i);
        }
    };
    for (std::size_t i = 0; i < hulls.size(); ++i) {
        offer(i);
    }
    std::size_t work = 0;
    while (!queue.empty() && budget - work >= RefiningHull::least_budget) {
        const std::size_t worst = queue.top().second;
        queue.pop();
        work += hulls[worst].hull->refine(budget - work);
        offer(worst);
    }
    return work;
}

} // namespace hullscope
