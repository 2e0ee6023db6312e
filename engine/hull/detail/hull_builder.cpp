#include "engine/hull/detail/hull_builder.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <bit>
#include <unordered_map>
#include <utility>

// Most decisions here are coin tosses to a branch predictor. So lists are written past their end and then counted, and
// choices are made with masks.

namespace hullscope {
namespace {

template <class Item>
void grow_to(std::vector<Item>& list, std::size_t size) {
    if (list.size() < size) [[unlikely]] {
        list.resize(std::max<std::size_t>(2 * size, 24));
    }
}

Index choose(bool condition, Index if_true, Index if_false) {
    return if_false ^ ((if_true ^ if_false) & (Index{0} - Index{condition}));
}

glm::vec3 narrow(const Vec3& v) {
    constexpr double largest = std::numeric_limits<float>::max();
    return clamp(v, -largest, largest);
}

void prefetch([[maybe_unused]] const PointBlock& block) {
#ifdef __GNUC__
    for (const void* line : std::initializer_list<const void*>{&block.x, &block.y, &block.z, &block.point}) {
        __builtin_prefetch(line);
    }
#endif
}

} // namespace

HullBuilder::HullBuilder(std::span<const Vec3> points, const Simplex& simplex, Arithmetic arithmetic, double epsilon)
    : points_(points), arithmetic_(arithmetic), epsilon_(narrow(Vec3(epsilon)).x), origin_(points[simplex.corners[0]]) {
    Vec3 extent;
    for (int axis = 0; axis < 3; ++axis) {
        extent[axis] = points[simplex.extremes[2 * axis + 1]][axis] - points[simplex.extremes[2 * axis]][axis];
    }
    // A height is off by at most 12 roundings of its largest terms: 4 in the normal, and 4 in each of two dot products.
    error_weights_ = 16 * 0x1p-53 * extent;
    // An infinite error sends every test to `close_height`.
    least_error_ = arithmetic == Arithmetic::exact
                       ? std::numeric_limits<double>::min() * (1 + extent.x + extent.y + extent.z)
                       : std::numeric_limits<double>::infinity();

    // Room for the worst case, so that nothing is copied. It costs only addresses, which are scarce with 32 bits.
    const std::size_t room = sizeof(void*) > 4 ? points.size() : std::min<std::size_t>(points.size(), 1 << 15);
    const std::size_t likely_faces = 2 * std::min<std::size_t>(room, 1 << 21);
    vertices_.reserve(likely_faces / 2);
    faces_.reserve(likely_faces);
    outside_.reserve(likely_faces);
    states_.reserve(likely_faces);
    blocks_.reserve(room / 4 + 32);
    free_slots_.reserve(32);
    grow_to(seen_, 1);

    make_tetrahedron(simplex.corners);
}

/// A cone of three sides on the face in slot 0.
void HullBuilder::make_tetrahedron(std::array<Index, 4> corners) {
    auto& [a, b, c, apex] = corners;
    if (orient3d(points_[a], points_[b], points_[c], points_[apex]) == Sign::positive) {
        std::swap(b, c);
    }
    for (const Index corner : corners) {
        vertices_.push_back({points_[corner], corner, no_index});
    }
    make_room_for_faces(4);
    constexpr std::array<Triangle, 4> tetrahedron{{{0, 1, 2}, {1, 0, 3}, {2, 1, 3}, {0, 2, 3}}};
    for (Index slot = 0; slot < 4; ++slot) {
        created_[slot] = slot;
        make_face(slot, tetrahedron[slot]);
    }
    free_slots_.clear();
    constexpr Index bottom = 0;
    constexpr std::array<Index, 3> side_at{1, 2, 3}; // by the corner of the bottom
    for (Index corner = 0; corner < 3; ++corner) {
        link(base_of(side_at[corner]), edge_of(bottom, corner));
        link(edge_from_apex(side_at[corner]), edge_to_apex(side_at[next_corner(corner)]));
    }
}

Index HullBuilder::pick_eye(Index slot) {
    seen_[0] = slot;
    seen_count_ = 1;
    eye_ = outside_[slot].furthest;
    return eye_;
}

void HullBuilder::find_seen_faces() {
    const Vec3 eye = points_[eye_] - origin_;
    const Face* faces = faces_.data();
    State* states = states_.data();
    states[seen_[0]] = State::seen;
    std::size_t count = 1;
    for (std::size_t i = 0; i < count; ++i) {
        grow_to(seen_, count + 3);
        for (const HalfEdge twin : faces[seen_[i]].twins) {
            const Index slot = slot_of(twin);
            const FacePlane& plane = faces[slot].plane;
            const double height = plane.height_of(eye);
            bool sees = height > 0;
            if (std::abs(height) <= plane.error) [[unlikely]] {
                sees = states[slot] == State::kept && close_height(slot, eye_).sign == Sign::positive;
            }
            const auto before = static_cast<unsigned>(states[slot]);
            seen_[count] = slot;
            count += unsigned{sees} & ~before;
            states[slot] = static_cast<State>(before | unsigned{sees});
        }
    }
    seen_count_ = count;
}

void HullBuilder::find_horizon() {
    grow_to(horizon_, 3 * seen_count_);
    std::size_t count = 0;
    for (const Index slot : seen_slots()) {
        const Face& face = faces_[slot];
        for (Index corner = 0; corner < 3; ++corner) {
            horizon_[count] = {face.vertices[corner], face.vertices[next_corner(corner)], face.twins[corner]};
            count += states_[slot_of(face.twins[corner])] == State::kept ? 1 : 0;
        }
    }
    horizon_count_ = count;
}

bool HullBuilder::horizon_is_one_loop() const {
    std::unordered_map<Index, Index> next;
    for (const HorizonEdge& edge : horizon()) {
        next[edge.from] = edge.to;
    }
    if (horizon_count_ < 3 || next.size() != horizon_count_) {
        return false;
    }
    std::size_t length = 1;
    for (Index vertex = horizon_.front().to; vertex != horizon_.front().from; vertex = next.at(vertex)) {
        ++length;
    }
    return length == horizon_count_;
}

void HullBuilder::drop_eye() {
    for (const Index slot : seen_slots()) {
        states_[slot] = State::kept;
    }
    // The owner's other points are given to it again.
    const Index owner = seen_[0];
    grow_to(orphans_, 1);
    orphans_[orphan_lists_++] = std::exchange(outside_[owner], {}).first_block;
    created_count_ = 1;
    created_[0] = owner;
    created_planes_[0] = faces_[owner].plane;
    reassign_orphans();
}

void HullBuilder::join_horizon_to_eye() {
    remove_seen_faces();
    make_cone();
    link_cone_sides();
}

inline void HullBuilder::remove_seen_faces() {
    grow_to(orphans_, seen_count_ + 1);
    for (const Index slot : seen_slots()) {
        orphans_[orphan_lists_] = outside_[slot].first_block;
        orphan_lists_ += outside_[slot].first_block != no_index ? 1 : 0;
        outside_[slot] = {};
        states_[slot] = State::free;
        free_slots_.push_back(slot);
    }
}

inline void HullBuilder::make_cone() {
    make_room_for_faces(horizon_count_);
    const auto apex = static_cast<Index>(vertices_.size());
    vertices_.push_back({points_[eye_], eye_, no_index});
    for (Index i = 0; i < horizon_count_; ++i) {
        const HorizonEdge& edge = horizon_[i];
        const Index slot = created_[i] = free_slots_[free_slots_.size() - 1 - i];
        make_face(i, {edge.from, edge.to, apex});
        link(base_of(slot), edge.kept_side);
        vertices_[edge.from].new_slot = slot;
    }
    free_slots_.resize(free_slots_.size() - horizon_count_);
}

inline void HullBuilder::link_cone_sides() {
    for (Index i = 0; i < horizon_count_; ++i) {
        const Index next_side = vertices_[horizon_[i].to].new_slot;
        link(edge_to_apex(created_[i]), edge_from_apex(next_side));
    }
}

std::size_t HullBuilder::reassign_orphans(std::size_t budget) {
    std::size_t work = 0;
    while (work < budget && next_input_ < points_.size()) {
        make_room_for_blocks();
        const PointBlock block = next_input_block();
        assign(block);
        work += block.count;
    }
    while (work < budget && orphan_lists_ > 0) {
        make_room_for_blocks();
        const Index index = orphans_[orphan_lists_ - 1];
        const PointBlock& block = blocks_[index];
        orphans_[orphan_lists_ - 1] = block.next;
        orphan_lists_ -= block.next == no_index ? 1 : 0;
        prefetch(blocks_[orphan_lists_ > 0 ? orphans_[orphan_lists_ - 1] : index]);
        assign(block);
        work += block.count;
        free_blocks_[free_block_count_++] = index;
    }
    return work;
}

PointBlock HullBuilder::next_input_block() {
    PointBlock block{};
    Index count = 0;
    for (; count < PointBlock::capacity && next_input_ < points_.size(); ++next_input_) {
        const Vec3 position = points_[next_input_] - origin_;
        block.x[count] = position.x;
        block.y[count] = position.y;
        block.z[count] = position.z;
        block.point[count] = next_input_;
        const auto is_corner = [&](std::size_t i) { return vertices_[i].point == next_input_; };
        count += is_corner(0) || is_corner(1) || is_corner(2) || is_corner(3) ? 0 : 1;
    }
    block.count = count;
    return block;
}

void HullBuilder::assign(const PointBlock& block) {
    BlockHits hits;
    const BlockMasks masks = find_first_planes(block, std::span(created_planes_).first(created_count_), hits);
    unsigned others = 0;
    for (Index lane = 0; lane < PointBlock::capacity; ++lane) {
        others |= unsigned{block.point[lane] != eye_} << lane;
    }
    others &= (1U << block.count) - 1;

    unsigned outside = masks.surely_in_front & others;
    for (unsigned doubtful = masks.hit & ~outside & others; doubtful != 0; doubtful &= doubtful - 1) {
        const int lane = std::countr_zero(doubtful);
        outside |= unsigned{settle_doubt(block, lane, hits)} << lane;
    }
    for (unsigned inside = log_ != nullptr ? others & ~outside : 0; inside != 0; inside &= inside - 1) {
        log_->discarded.push_back(block.point[std::countr_zero(inside)]);
    }
    for (; outside != 0; outside &= outside - 1) {
        const int lane = std::countr_zero(outside);
        give(created_[static_cast<Index>(hits.plane[lane])], block, lane, hits.height[lane]);
    }
}

bool HullBuilder::settle_doubt(const PointBlock& block, int lane, BlockHits& hits) const {
    for (auto face = static_cast<Index>(hits.plane[lane]); face < created_count_; ++face) {
        const FacePlane& plane = created_planes_[face];
        const double rough = plane.height_of({block.x[lane], block.y[lane], block.z[lane]});
        if (rough < -plane.error) {
            continue;
        }
        // A rough height this small is noise, and would make a random point the furthest.
        const SignedValue height =
            rough > plane.error ? SignedValue{Sign::positive, rough} : close_height(created_[face], block.point[lane]);
        if (height.sign == Sign::positive) {
            hits.plane[lane] = face;
            hits.height[lane] = height.value;
            return true;
        }
    }
    return false;
}

inline void HullBuilder::give(Index slot, const PointBlock& block, int lane, double height) {
    OutsideSet& set = outside_[slot];
    const Index place = set.count++ % PointBlock::capacity;
    const Index spare = free_blocks_[free_block_count_ - 1];
    blocks_[spare].next = set.first_block;
    set.first_block = choose(place == 0, spare, set.first_block);
    free_block_count_ -= place == 0 ? 1 : 0;

    PointBlock& target = blocks_[set.first_block];
    const Index point = block.point[lane];
    target.x[place] = block.x[lane];
    target.y[place] = block.y[lane];
    target.z[place] = block.z[lane];
    target.point[place] = point;
    target.count = place + 1;
    if (height == set.height) [[unlikely]] {
        set.furthest = std::min(set.furthest, point);
    }
    set.furthest = choose(height > set.height, point, set.furthest);
    set.height = std::max(set.height, height);
}

inline void HullBuilder::make_room_for_blocks() {
    if (free_block_count_ <= PointBlock::capacity) [[unlikely]] {
        const std::size_t first = blocks_.size();
        blocks_.resize(first + 2 * PointBlock::capacity);
        grow_to(free_blocks_, blocks_.size());
        for (std::size_t index = blocks_.size(); index-- > first;) {
            free_blocks_[free_block_count_++] = static_cast<Index>(index);
        }
    }
}

inline void HullBuilder::make_room_for_faces(std::size_t count) {
    created_count_ = count;
    grow_to(created_, count);
    grow_to(created_planes_, count);
    while (free_slots_.size() < count) {
        free_slots_.push_back(static_cast<Index>(faces_.size()));
        faces_.emplace_back();
        outside_.emplace_back();
        states_.push_back(State::free);
    }
}

inline void HullBuilder::make_face(Index number, const Triangle& corners) {
    const Vec3& apex = vertices_[corners[2]].position;
    const Vec3 u = vertices_[corners[0]].position - apex;
    const Vec3 v = vertices_[corners[1]].position - apex;
    const Vec3 left{u.y * v.z, u.z * v.x, u.x * v.y};
    const Vec3 right{u.z * v.y, u.x * v.z, u.y * v.x};
    const Vec3 normal = left - right;
    const double offset = dot(normal, apex - origin_);
    const Vec3 sizes{std::abs(left.x) + std::abs(right.x), std::abs(left.y) + std::abs(right.y),
                     std::abs(left.z) + std::abs(right.z)};
    const double error = dot(sizes, error_weights_) + least_error_;
    const Index slot = created_[number];
    created_planes_[number] = {normal, offset, error};
    faces_[slot].plane = {normal, offset, error};
    faces_[slot].vertices = corners;
    states_[slot] = State::kept;
}

inline void HullBuilder::link(HalfEdge a, HalfEdge b) {
    faces_[slot_of(a)].twins[corner_of(a)] = b;
    faces_[slot_of(b)].twins[corner_of(b)] = a;
}

SignedValue HullBuilder::close_height(Index slot, Index point) const {
    const Triangle& face = faces_[slot].vertices;
    const Vec3& a = vertices_[face[0]].position;
    const Vec3& b = vertices_[face[1]].position;
    const Vec3& c = vertices_[face[2]].position;
    const Vec3& p = points_[point];
    if (arithmetic_ == Arithmetic::float32) {
        const glm::vec3 normal = cross(narrow(b) - narrow(a), narrow(c) - narrow(a));
        const float margin = epsilon_ > 0 ? epsilon_ * length(normal) : 0;
        const bool sees = dot(normal, narrow(p)) > dot(normal, narrow(a)) + margin;
        return {sees ? Sign::positive : Sign::negative, faces_[slot].plane.height_of(p - origin_)};
    }
    if (log_ != nullptr && !orient3d_filtered(a, b, c, p)) {
        log_->exact_tests.push_back(point);
    }
    return orient3d_estimate(a, b, c, p);
}

Triangle HullBuilder::corners(Index slot) const {
    const Triangle& face = faces_[slot].vertices;
    return {vertices_[face[0]].point, vertices_[face[1]].point, vertices_[face[2]].point};
}

double HullBuilder::furthest_distance(Index slot) const {
    const double size = length(faces_[slot].plane.normal);
    return size > 0 ? std::max(outside_[slot].height, 0.0) / size : 0;
}

} // namespace hullscope
