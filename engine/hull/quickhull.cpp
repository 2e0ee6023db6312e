#include "engine/hull/quickhull.hpp"

#include "engine/hull/detail/flat_hull.hpp"
#include "engine/hull/detail/hull_builder.hpp"

#include <optional>
#include <queue>

namespace hullscope {

class QuickHull::State {
public:
    State(std::span<const Vec3> points, Arithmetic arithmetic, double epsilon)
        : points_(points), arithmetic_(arithmetic), epsilon_(epsilon), search_(points) {}

    void step(StepRecord* record) {
        if (builder_) {
            add_furthest_point(record);
        } else {
            build_first_tetrahedron(record);
        }
        if (status_ == HullStatus::running) {
            number_new_faces(record);
        }
    }

    void drop_eye() {
        const Index slot = queue_.top().slot;
        queue_.pop();
        builder_->log_to(nullptr);
        builder_->drop_eye();
        enqueue(slot);
        status_ = HullStatus::running;
        skip_removed_faces();
    }

    [[nodiscard]] HullStatus status() const { return status_; }
    [[nodiscard]] const Simplex& simplex() const { return search_.simplex(); }
    [[nodiscard]] ConvexHull hull() const { return builder_ ? builder_->merged() : flat_hull(points_, simplex()); }

    [[nodiscard]] std::vector<Triangle> triangles() const {
        if (!builder_) {
            return hull().triangles();
        }
        std::vector<Triangle> result;
        for (Index slot = 0; slot < builder_->slot_count(); ++slot) {
            if (builder_->in_use(slot)) {
                result.push_back(builder_->corners(slot));
            }
        }
        return result;
    }

private:
    /// A face that owns points. Of equally far ones, the older goes first.
    struct Waiting {
        double distance;
        FaceId id;
        Index slot;

        bool operator<(const Waiting& other) const {
            return distance != other.distance ? distance < other.distance : id > other.id;
        }
    };

    void build_first_tetrahedron(StepRecord* record) {
        search_.advance();
        if (simplex().dimension < 3) {
            status_ = HullStatus::flat;
            return;
        }
        builder_.emplace(points_, simplex(), arithmetic_, epsilon_);
        builder_->log_to(record);
        builder_->reassign_orphans();
    }

    void add_furthest_point(StepRecord* record) {
        const Waiting furthest = queue_.top();
        builder_->log_to(record);
        const Index eye = builder_->pick_eye(furthest.slot);
        builder_->find_seen_faces();
        builder_->find_horizon();
        if (record != nullptr) {
            record->eye = eye;
            record->eye_face = furthest.id;
            record->eye_distance = furthest.distance;
            for (const Index slot : builder_->seen_slots()) {
                record->seen.push_back(ids_[slot]);
            }
        }
        if (arithmetic_ != Arithmetic::exact && !builder_->horizon_is_one_loop()) {
            status_ = HullStatus::torn_horizon;
            return;
        }
        builder_->join_horizon_to_eye();
        builder_->reassign_orphans();
    }

    void number_new_faces(StepRecord* record) {
        ids_.resize(builder_->slot_count());
        for (const Index slot : builder_->new_slots()) {
            ids_[slot] = next_id_++;
            enqueue(slot);
            if (record != nullptr) {
                record_new_face(slot, *record);
            }
        }
        skip_removed_faces();
    }

    void enqueue(Index slot) {
        if (builder_->outside(slot).furthest != no_index) {
            queue_.push({builder_->furthest_distance(slot), ids_[slot], slot});
        }
    }

    void skip_removed_faces() {
        while (!queue_.empty() &&
               (!builder_->in_use(queue_.top().slot) || ids_[queue_.top().slot] != queue_.top().id)) {
            queue_.pop();
        }
        if (queue_.empty()) {
            status_ = HullStatus::finished;
        }
    }

    void record_new_face(Index slot, StepRecord& record) const {
        for (Index index = builder_->outside(slot).first_block; index != no_index;) {
            const PointBlock& block = builder_->block(index);
            record.owned.insert(record.owned.end(), block.point.begin(), block.point.begin() + block.count);
            index = block.next;
        }
        record.created.push_back({ids_[slot], builder_->corners(slot), static_cast<Index>(record.owned.size())});
    }

    std::span<const Vec3> points_;
    Arithmetic arithmetic_;
    double epsilon_;
    HullStatus status_ = HullStatus::running;
    SimplexSearch search_;
    std::optional<HullBuilder> builder_;
    std::priority_queue<Waiting> queue_; ///< Removed faces stay in it until they reach the top.
    std::vector<FaceId> ids_;            ///< Of the face in each slot.
    FaceId next_id_ = 0;
};

QuickHull::QuickHull(std::span<const Vec3> points, Arithmetic arithmetic, double epsilon)
    : state_(std::make_unique<State>(points, arithmetic, epsilon)) {}

QuickHull::~QuickHull() = default;
QuickHull::QuickHull(QuickHull&&) noexcept = default;
QuickHull& QuickHull::operator=(QuickHull&&) noexcept = default;

HullStatus QuickHull::status() const {
    return state_->status();
}

void QuickHull::step(StepRecord* record) {
    if (record != nullptr) {
        *record = {};
    }
    if (!done()) {
        state_->step(record);
    }
}

void QuickHull::drop_eye() {
    if (status() == HullStatus::torn_horizon) {
        state_->drop_eye();
    }
}

const Simplex& QuickHull::simplex() const {
    return state_->simplex();
}

std::vector<Triangle> QuickHull::triangles() const {
    return state_->triangles();
}

ConvexHull QuickHull::hull() const {
    return state_->hull();
}

} // namespace hullscope
