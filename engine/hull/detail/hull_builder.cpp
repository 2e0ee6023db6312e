#include "engine/hull/detail/hull_builder.hpp"

#include "engine/core/predicates.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace hullscope {

HullBuilder::HullBuilder(std::span<const Vec3> points, const Simplex& simplex, Arithmetic arithmetic)
    : points_(points), arithmetic_(arithmetic), origin_(points[simplex.corners[0]]) {
    Vec3 extent;
    for (int axis = 0; axis < 3; ++axis) {
        extent[axis] = points[simplex.extremes[2 * axis + 1]][axis] - points[simplex.extremes[2 * axis]][axis];
    }
    // A height is off by at most 12 roundings of its largest terms: 4 in the normal, and 4 in each of two dot products.
    error_weights_ = 16 * 0x1p-53 * extent;
    // An infinite error sends every test to `sees_closely`.
    least_error_ = arithmetic == Arithmetic::exact
                       ? std::numeric_limits<double>::min() * (1 + extent.x + extent.y + extent.z)
                       : std::numeric_limits<double>::infinity();

    const std::size_t likely_faces = std::min<std::size_t>(2 * points.size(), 256);
    vertices_.reserve(likely_faces / 2);
    faces_.reserve(likely_faces);
    outside_.reserve(likely_faces);
    states_.reserve(likely_faces);
    blocks_.reserve(points.size() / PointBlock::capacity + likely_faces / 8);

    auto [a, b, c, d] = simplex.corners;
    if (orient3d(points[a], points[b], points[c], points[d]) == Sign::positive) {
        std::swap(b, c);
    }
    for (const Index corner : {a, b, c, d}) {
        vertices_.push_back({points[corner], corner, no_index});
    }
    const Index base = add_face(0, 1, 2);
    horizon_ = {{1, 0, 4 * base}, {2, 1, 4 * base + 1}, {0, 2, 4 * base + 2}};
    for (const HorizonEdge& edge : horizon_) {
        link(4 * add_face(edge.from, edge.to, 3), edge.kept_side);
    }
    link(4 * 1 + 1, 4 * 3 + 2);
    link(4 * 2 + 1, 4 * 1 + 2);
    link(4 * 3 + 1, 4 * 2 + 2);
}

Index HullBuilder::pick_eye(Index slot) {
    seen_.assign(1, slot);
    eye_ = outside_[slot].furthest;
    return eye_;
}

void HullBuilder::find_seen_faces() {
    const Vec3 eye = points_[eye_] - origin_;
    states_[seen_.front()] = State::seen;
    for (std::size_t i = 0; i < seen_.size(); ++i) {
        for (const HalfEdge twin : faces_[seen_[i]].twins) {
            const Index slot = twin / 4;
            const FacePlane& plane = faces_[slot].plane;
            const double height = plane.height_of(eye);
            if ((states_[slot] == State::kept) & (height >= -plane.error)) {
                if (height > plane.error || sees_closely(slot, eye_)) {
                    states_[slot] = State::seen;
                    seen_.push_back(slot);
                }
            }
        }
    }
}

void HullBuilder::find_horizon() {
    // Every edge is written and only horizon edges are counted, because a branch here cannot be predicted.
    horizon_.resize(3 * seen_.size());
    std::size_t count = 0;
    for (const Index slot : seen_) {
        const Face& face = faces_[slot];
        for (Index edge = 0; edge < 3; ++edge) {
            horizon_[count] = {face.vertices[edge], face.vertices[(edge + 1) % 3], face.twins[edge]};
            count += states_[face.twins[edge] / 4] == State::kept ? 1 : 0;
        }
    }
    horizon_.resize(count);
}

bool HullBuilder::horizon_is_one_loop() const {
    std::unordered_map<Index, Index> next;
    for (const HorizonEdge& edge : horizon_) {
        next[edge.from] = edge.to;
    }
    if (horizon_.size() < 3 || next.size() != horizon_.size()) {
        return false;
    }
    std::size_t length = 1;
    for (Index vertex = horizon_.front().to; vertex != horizon_.front().from; vertex = next.at(vertex)) {
        ++length;
    }
    return length == horizon_.size();
}

void HullBuilder::join_horizon_to_eye() {
    for (const Index slot : seen_) {
        if (outside_[slot].first_block != no_index) {
            orphans_.push_back(outside_[slot].first_block);
        }
        outside_[slot] = {};
        states_[slot] = State::free;
        free_slots_.push_back(slot);
    }
    created_.clear();
    created_planes_.clear();

    const auto apex = static_cast<Index>(vertices_.size());
    vertices_.push_back({points_[eye_], eye_, no_index});
    for (const HorizonEdge& edge : horizon_) {
        const Index slot = add_face(edge.from, edge.to, apex);
        link(4 * slot, edge.kept_side);
        vertices_[edge.from].new_slot = slot;
    }
    for (const HorizonEdge& edge : horizon_) {
        link(4 * vertices_[edge.from].new_slot + 1, 4 * vertices_[edge.to].new_slot + 2);
    }
}

std::size_t HullBuilder::reassign_orphans(std::size_t budget) {
    std::size_t work = 0;
    while (work < budget && next_input_ < points_.size()) {
        PointBlock block{};
        for (; block.count < PointBlock::capacity && next_input_ < points_.size(); ++next_input_) {
            const Vec3 position = points_[next_input_] - origin_;
            block.x[block.count] = position.x;
            block.y[block.count] = position.y;
            block.z[block.count] = position.z;
            block.point[block.count] = next_input_;
            const auto is_here = [&](const Vertex& corner) { return corner.point == next_input_; };
            block.count += std::any_of(vertices_.begin(), vertices_.begin() + 4, is_here) ? 0 : 1;
        }
        assign(block);
        work += block.count;
    }
    while (work < budget && !orphans_.empty()) {
        // Each point may start a block. With room for that, the block being read stays where it is.
        if (blocks_.capacity() < blocks_.size() + PointBlock::capacity) {
            blocks_.reserve(2 * blocks_.size() + PointBlock::capacity);
        }
        const Index index = orphans_.back();
        PointBlock& block = blocks_[index];
        assign(block);
        work += block.count;
        orphans_.back() = block.next;
        if (block.next == no_index) {
            orphans_.pop_back();
        }
        block.next = std::exchange(free_block_, index);
    }
    return work;
}

void HullBuilder::assign(const PointBlock& block) {
    BlockHits hits;
    find_first_planes(block, created_planes_, hits);
    const auto none = static_cast<Index>(created_.size());
    for (Index lane = 0; lane < block.count; ++lane) {
        auto face = static_cast<Index>(hits.plane[lane]);
        double height = hits.height[lane];
        if (face != none && !(height > created_planes_[face].error)) [[unlikely]] {
            if (block.point[lane] == eye_) {
                continue;
            }
            for (; face != none; ++face) {
                const FacePlane& plane = created_planes_[face];
                height = plane.height_of({block.x[lane], block.y[lane], block.z[lane]});
                if (height > plane.error ||
                    (height >= -plane.error && sees_closely(created_[face], block.point[lane]))) {
                    break;
                }
            }
        }
        if (face != none) {
            give(created_[face], block, lane, height);
        } else if (log_ != nullptr) {
            log_->discarded.push_back(block.point[lane]);
        }
    }
}

inline void HullBuilder::give(Index slot, const PointBlock& block, Index lane, double height) {
    OutsideSet& set = outside_[slot];
    if (set.first_block == no_index || blocks_[set.first_block].count == PointBlock::capacity) {
        set.first_block = new_block(set.first_block);
    }
    PointBlock& target = blocks_[set.first_block];
    const Index point = block.point[lane];
    const Index place = target.count++;
    target.x[place] = block.x[lane];
    target.y[place] = block.y[lane];
    target.z[place] = block.z[lane];
    target.point[place] = point;
    const bool further = (height > set.height) | ((height == set.height) & (point < set.furthest));
    set.furthest = further ? point : set.furthest;
    set.height = std::max(set.height, height);
}

inline Index HullBuilder::new_block(Index next) {
    Index index = free_block_;
    if (index == no_index) {
        index = static_cast<Index>(blocks_.size());
        blocks_.emplace_back();
    } else {
        free_block_ = blocks_[index].next;
    }
    blocks_[index].count = 0;
    blocks_[index].next = next;
    return index;
}

inline Index HullBuilder::add_face(Index a, Index b, Index c) {
    auto slot = static_cast<Index>(faces_.size());
    if (free_slots_.empty()) {
        faces_.emplace_back();
        outside_.emplace_back();
        states_.push_back(State::kept);
    } else {
        slot = free_slots_.back();
        free_slots_.pop_back();
        states_[slot] = State::kept;
    }
    const Vec3& apex = vertices_[c].position;
    const Vec3 u = vertices_[a].position - apex;
    const Vec3 v = vertices_[b].position - apex;
    const Vec3 left{u.y * v.z, u.z * v.x, u.x * v.y};
    const Vec3 right{u.z * v.y, u.x * v.z, u.y * v.x};
    const FacePlane plane{left - right, dot(left - right, apex - origin_),
                          dot(abs(left) + abs(right), error_weights_) + least_error_};
    faces_[slot].plane = plane;
    faces_[slot].vertices = {a, b, c};
    created_.push_back(slot);
    created_planes_.push_back(plane);
    return slot;
}

inline void HullBuilder::link(HalfEdge a, HalfEdge b) {
    faces_[a / 4].twins[a % 4] = b;
    faces_[b / 4].twins[b % 4] = a;
}

bool HullBuilder::sees_closely(Index slot, Index point) const {
    const Triangle& face = faces_[slot].vertices;
    const Vec3& a = vertices_[face[0]].position;
    const Vec3& b = vertices_[face[1]].position;
    const Vec3& c = vertices_[face[2]].position;
    const Vec3& p = points_[point];
    if (arithmetic_ == Arithmetic::float32) {
        const auto narrow = [](const Vec3& v) {
            constexpr double largest = std::numeric_limits<float>::max();
            return glm::vec3(clamp(v, -largest, largest));
        };
        const glm::vec3 normal = cross(narrow(b) - narrow(a), narrow(c) - narrow(a));
        return dot(normal, narrow(p)) > dot(normal, narrow(a));
    }
    if (log_ != nullptr && !orient3d_filtered(a, b, c, p)) {
        log_->exact_tests.push_back(point);
    }
    return orient3d(a, b, c, p) == Sign::positive;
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
