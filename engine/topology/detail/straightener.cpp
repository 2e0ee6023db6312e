#include "engine/topology/detail/straightener.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

constexpr double slack = 1 + 1e-6;

double turn(const Vec2& a, const Vec2& b) {
    return a.x * b.y - a.y * b.x;
}

/// Where `c` falls when `a` and `b` are laid on `flat_a` and `flat_b`, with `c` to the left of the way from a to b.
Vec2 laid_flat(const Vec3& a, const Vec3& b, const Vec3& c, const Vec2& flat_a, const Vec2& flat_b) {
    const Vec3 along = (b - a) / dot(b - a, b - a);
    const Vec2 base = flat_b - flat_a;
    return flat_a + base * dot(c - a, along) + Vec2{-base.y, base.x} * length(cross(c - a, along));
}

} // namespace

double length_around(std::span<const Vec3> points) {
    double sum = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        sum += distance(points[i], points[(i + 1) % points.size()]);
    }
    return sum;
}

Straightener::Straightener(const Surface& surface, const LoopBasis& basis, std::size_t most_gates)
    : surface_(surface), basis_(basis), most_gates_(most_gates),
      corners_at_(surface.positions.size(),
                  [&](auto put) {
                      for (Index corner = 0; corner < surface.mate.size(); ++corner) {
                          put(vertex_at(surface.triangles, corner), corner);
                      }
                  }),
      stop_at_(surface.positions.size()) {}

std::vector<Vec3> Straightener::points_of(const Curve& curve) {
    std::vector<Vec3> points = points_along(curve.arcs);
    // A corner stays where the line starts. On a curve of few steps that matters, so the far side is tried as well.
    if (curve.arcs.size() <= most_gates_) {
        std::vector<Arc> arcs = curve.arcs;
        std::ranges::rotate(arcs, arcs.begin() + std::ssize(arcs) / 2);
        if (std::vector<Vec3> other = points_along(arcs); length_around(other) < length_around(points)) {
            return other;
        }
    }
    return points;
}

std::vector<Vec3> Straightener::points_along(std::span<const Arc> arcs) {
    stops_ = {{0, 0}};
    for (const Arc& arc : arcs) {
        stop_at_[arc.to] = stops_.size();
        stops_.push_back({stops_.back().homology ^ arc.homology, stops_.back().length + arc.length});
    }
    std::vector<Vec3> points;
    for (std::size_t step = 0; step < arcs.size(); step = std::max(step + 1, furthest_)) {
        look_from(step, arcs[step].from);
        points.push_back(surface_.positions[arcs[step].from]);
        points.insert(points.end(), way_to_furthest_.begin(), way_to_furthest_.end());
    }
    for (const Arc& arc : arcs) {
        stop_at_[arc.to] = 0;
    }
    return points;
}

void Straightener::look_from(std::size_t step, Index vertex) {
    viewer_ = furthest_ = step;
    way_to_furthest_.clear();
    const Fingerprint so_far = stops_[step].homology;
    for (const Index corner : corners_at_[vertex]) {
        const Index side = next_side(corner);
        const auto [right, left] = edge_of(surface_.triangles, side);
        const Vec2 flat_right{distance(surface_.at(corner), surface_.positions[right]), 0};
        const Vec2 flat_left =
            laid_flat(surface_.at(corner), surface_.positions[right], surface_.positions[left], Vec2{0}, flat_right);
        look_through({side,
                      {right, flat_right, so_far ^ class_of(corner)},
                      {left, flat_left, so_far ^ class_of(previous_side(corner))},
                      flat_right,
                      flat_left});
    }
}

void Straightener::look_through(const Gate& gate) {
    const Index mate = surface_.mate[gate.side];
    if (mate == no_index || gates_.size() == most_gates_ || !(turn(gate.right_limit, gate.left_limit) > 0)) {
        return;
    }
    // Nothing is worth seeing that is further away than the rest of the curve is long.
    const Vec2 across = gate.left.flat - gate.right.flat;
    const Vec2 nearest =
        gate.right.flat + across * std::clamp(-dot(gate.right.flat, across) / dot(across, across), 0.0, 1.0);
    if (length(nearest) > (stops_.back().length - stops_[viewer_].length) * slack) {
        return;
    }
    gates_.push_back(gate);
    const bool starts_right = vertex_at(surface_.triangles, mate) == gate.right.vertex;
    const Index right_side = starts_right ? previous_side(mate) : next_side(mate);
    const Index left_side = starts_right ? next_side(mate) : previous_side(mate);
    const Seen ahead{vertex_at(surface_.triangles, previous_side(mate)),
                     laid_flat(surface_.positions[gate.left.vertex], surface_.positions[gate.right.vertex],
                               surface_.at(previous_side(mate)), gate.left.flat, gate.right.flat),
                     gate.right.homology ^ class_of(right_side)};
    const bool past_right = turn(gate.right_limit, ahead.flat) > 0;
    const bool before_left = turn(ahead.flat, gate.left_limit) > 0;
    if (past_right && before_left) {
        consider(ahead);
    }
    if (past_right) {
        look_through({right_side, gate.right, ahead, gate.right_limit, before_left ? ahead.flat : gate.left_limit});
    }
    if (before_left) {
        look_through({left_side, ahead, gate.left, past_right ? ahead.flat : gate.right_limit, gate.left_limit});
    }
    gates_.pop_back();
}

void Straightener::consider(const Seen& target) {
    const std::size_t step = stop_at_[target.vertex];
    if (step <= furthest_) {
        return;
    }
    const Stop& stop = stops_[step];
    if (stop.homology != target.homology || length(target.flat) > (stop.length - stops_[viewer_].length) * slack) {
        return;
    }
    furthest_ = step;
    way_to_furthest_.clear();
    for (const Gate& gate : gates_) {
        const double right = turn(gate.right.flat, target.flat);
        const double share = right / (right + turn(target.flat, gate.left.flat));
        const Vec3& start = surface_.positions[gate.right.vertex];
        way_to_furthest_.push_back(start + (surface_.positions[gate.left.vertex] - start) *
                                               (share > 0 ? std::min(share, 1.0) : 0));
    }
}

} // namespace hullscope
