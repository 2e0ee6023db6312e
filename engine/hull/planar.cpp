#include "engine/hull/planar.hpp"

#include "engine/core/exact_sum.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <numeric>
#include <tuple>
#include <utility>

namespace hullscope {
namespace {

using Kind = PlanarStep::Kind;
using Indices = std::vector<Index>;

/// The points, the count of tests and the step being written, which all four algorithms share.
class Board {
public:
    Board(std::span<const Vec2> points, Recording recording) : points_(points), recording_(recording) {}

    PlanarRun run;

    /// From left to right, and upwards.
    [[nodiscard]] bool before(Index a, Index b) const {
        return std::pair(points_[a].x, points_[a].y) < std::pair(points_[b].x, points_[b].y);
    }

    [[nodiscard]] auto order() const {
        return [this](Index a, Index b) { return before(a, b); };
    }

    /// The first of each set of equal points, in the order of the input.
    [[nodiscard]] Indices distinct() const {
        Indices all(points_.size());
        std::iota(all.begin(), all.end(), Index{0});
        std::ranges::sort(all, {}, [&](Index point) { return std::tuple(points_[point].x, points_[point].y, point); });
        all.erase(std::ranges::unique(all, {}, [&](Index point) { return points_[point]; }).begin(), all.end());
        std::ranges::sort(all);
        return all;
    }

    Sign turn(Index a, Index b, Index c) {
        const Sign sign = orient2d(points_[a], points_[b], points_[c]);
        ++run.tests;
        if (recording_ == Recording::steps) {
            pending_.turns.push_back({a, b, c, sign});
        }
        return sign;
    }

    /// Whether `q` is further right of the line from `a` to `b` than `p`. It compares what two orientation tests have
    /// already computed, so it does not count as one. Ties go to one end of the tied run, which is a corner.
    [[nodiscard]] bool further_right(Index a, Index b, Index q, Index p) const {
        ExactSum sum;
        for (const auto& [from, sense] : {std::pair(points_[a], 1.0), std::pair(points_[b], -1.0)}) {
            for (const auto& [to, side] : {std::pair(points_[q], sense), std::pair(points_[p], -sense)}) {
                sum.add(from.x, to.y, side);
                sum.add(from.y, to.x, -side);
            }
        }
        const Sign sign = sum.total().sign;
        return sign == Sign::zero ? before(q, p) : sign == Sign::positive;
    }

    /// Seen from the corner `from`: whether `b` is to the right of `a`, or in line with it and further.
    bool wraps_wider(Index from, Index a, Index b) {
        const Sign sign = turn(from, a, b);
        return sign == Sign::zero ? before(from, a) == before(a, b) : sign == Sign::negative;
    }

    [[nodiscard]] const Vec2& position(Index point) const { return points_[point]; }

    void drop(Index point) { pending_.dropped.push_back(point); }
    void forget_turns() { pending_.turns.clear(); }

    void end_step(Kind kind, Index point, const Indices& chain, bool closed) {
        PlanarStep step = std::exchange(pending_, {});
        if (recording_ == Recording::steps) {
            const auto round = static_cast<Index>(std::max<std::size_t>(run.rounds.size(), 1) - 1);
            run.steps.push_back(
                {kind, point, chain, closed, std::move(step.turns), std::move(step.dropped), run.tests, round});
        }
    }

private:
    std::span<const Vec2> points_;
    Recording recording_;
    PlanarStep pending_{};
};

Indices quickhull(Board& board, const Indices& points) {
    struct Side {
        Index from;
        Index to;
        Indices outside; ///< To its right.
    };
    const auto [left, right] = std::ranges::minmax(points, board.order());
    std::deque<Side> sides{{left, right}, {right, left}};
    for (const Index point : points) {
        if (point != left && point != right) {
            const Sign sign = board.turn(left, right, point);
            sign == Sign::zero ? board.drop(point) : sides[sign == Sign::negative ? 0 : 1].outside.push_back(point);
        }
    }
    Indices hull{left, right};
    board.end_step(Kind::split, right, hull, true);

    for (; !sides.empty(); sides.pop_front()) {
        const Side side = std::move(sides.front());
        if (side.outside.empty()) {
            continue;
        }
        const Index eye = std::ranges::min(
            side.outside, [&](Index q, Index p) { return board.further_right(side.from, side.to, q, p); });
        Side first{side.from, eye};
        Side second{eye, side.to};
        for (const Index point : side.outside) {
            if (point == eye) {
                continue;
            }
            if (board.turn(side.from, eye, point) == Sign::negative) {
                first.outside.push_back(point);
            } else if (board.turn(eye, side.to, point) == Sign::negative) {
                second.outside.push_back(point);
            } else {
                board.drop(point);
            }
        }
        hull.insert(std::ranges::find(hull, side.from) + 1, eye);
        board.end_step(Kind::extend, eye, hull, true);
        sides.push_back(std::move(first));
        sides.push_back(std::move(second));
    }
    return hull;
}

/// Its tests are counted, and each standard library's sort would make a different number.
void merge_sort(std::span<Index> points, const auto& before) {
    if (points.size() > 1) {
        const std::size_t half = std::bit_floor(points.size() - 1);
        merge_sort(points.first(half), before);
        merge_sort(points.subspan(half), before);
        Indices merged(points.size());
        std::ranges::merge(points.first(half), points.subspan(half), merged.begin(), before);
        std::ranges::copy(merged, points.begin());
    }
}

/// The leftmost point, then the rest by their angle around it, the nearer first.
Indices sorted_by_angle(Board& board, Indices points) {
    std::iter_swap(points.begin(), std::ranges::min_element(points, board.order()));
    merge_sort(std::span(points).subspan(1), [&](Index a, Index b) {
        const Sign sign = board.turn(points.front(), a, b);
        return sign == Sign::zero ? board.before(a, b) : sign == Sign::positive;
    });
    return points;
}

void scan(Board& board, Indices& stack, Index point) {
    while (stack.size() > 1 && board.turn(stack[stack.size() - 2], stack.back(), point) != Sign::positive) {
        board.drop(stack.back());
        stack.pop_back();
    }
    stack.push_back(point);
}

Indices graham_scan(Board& board, const Indices& points) {
    const Indices& sorted = board.run.sorted = sorted_by_angle(board, points);
    Indices stack(sorted.begin(), sorted.begin() + 2);
    board.forget_turns();
    board.end_step(Kind::sort, sorted.front(), stack, sorted.size() == 2);
    for (const Index point : std::span(sorted).subspan(2)) {
        scan(board, stack, point);
        board.end_step(Kind::scan, point, stack, point == sorted.back());
    }
    return stack;
}

/// Adds the widest of `candidates` to `chain`. Returns whether that closes it.
bool wrap(Board& board, Indices& chain, const Indices& candidates) {
    const Index from = chain.back();
    Index best = no_index;
    for (const Index point : candidates) {
        if (point != from && (best == no_index || board.wraps_wider(from, best, point))) {
            best = point;
        }
    }
    const bool closed = best == chain.front();
    if (!closed) {
        chain.push_back(best);
    }
    board.end_step(Kind::wrap, best, chain, closed);
    return closed;
}

Indices gift_wrapping(Board& board, const Indices& points) {
    Indices chain{std::ranges::min(points, board.order())};
    while (!wrap(board, chain, points)) {
    }
    return chain;
}

/// The widest corner of a convex polygon, by bisection: around the polygon, width rises once and falls once.
Index tangent(Board& board, Index from, const Indices& polygon) {
    if (const auto own = std::ranges::find(polygon, from); own != polygon.end()) {
        return own + 1 == polygon.end() ? polygon.front() : own[1];
    }
    const auto wider = [&](std::size_t a, std::size_t b) { return board.wraps_wider(from, polygon[a], polygon[b]); };
    const bool rises_first = polygon.size() > 1 && wider(0, 1);
    if (!rises_first && (polygon.size() <= 2 || !wider(0, polygon.size() - 1))) {
        return polygon.front();
    }
    std::size_t low = 1;
    std::size_t high = polygon.size() - 1;
    while (low < high) {
        const std::size_t middle = (low + high) / 2;
        const bool rises = wider(middle, middle + 1);
        if (rises_first ? rises && wider(0, middle) : rises || !wider(0, middle)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return polygon[low];
}

/// Reorders the points so that each run of `size` lies apart from the others, by halving across x and y in turn. Any
/// grouping would do for the algorithm; this one is for the eye, and makes no orientation test.
void gather(const Board& board, std::span<Index> points, std::size_t size, int axis = 0) {
    if (points.size() > size) {
        const std::size_t half = (points.size() + size - 1) / size / 2 * size;
        std::ranges::sort(points, {}, [&](Index point) {
            return std::tuple(board.position(point)[axis], board.position(point)[1 - axis], point);
        });
        gather(board, points.first(half), size, 1 - axis);
        gather(board, points.subspan(half), size, 1 - axis);
    }
}

ChanRound hulls_of_groups(Board& board, Indices points, std::size_t size) {
    gather(board, points, size);
    ChanRound round{size};
    for (std::size_t first = 0; first < points.size(); first += size) {
        const std::span group = std::span(points).subspan(first, std::min(size, points.size() - first));
        round.groups.emplace_back(group.begin(), group.end());
        Indices& stack = round.hulls.emplace_back();
        for (const Index point : sorted_by_angle(board, {group.begin(), group.end()})) {
            scan(board, stack, point);
        }
    }
    board.forget_turns();
    return round;
}

Indices chan(Board& board, Indices points) {
    for (std::size_t guess = 4;; guess *= guess) {
        board.run.rounds.push_back(hulls_of_groups(board, points, guess));
        const ChanRound& round = board.run.rounds.back();
        Indices chain{std::ranges::min(points, board.order())};
        board.end_step(Kind::group, chain.front(), chain, false);
        while (chain.size() <= guess) {
            Indices tangents;
            for (const Indices& hull : round.hulls) {
                tangents.push_back(tangent(board, chain.back(), hull));
            }
            board.forget_turns(); // only the tests between the tangents are shown
            if (wrap(board, chain, tangents)) {
                return chain;
            }
        }
        board.end_step(Kind::give_up, chain.back(), chain, false);
        points.clear(); // a point inside its group's hull is inside the whole, and need not be tried again
        for (const Indices& hull : round.hulls) {
            points.insert(points.end(), hull.begin(), hull.end());
        }
    }
}

} // namespace

PlanarRun planar_hull(std::span<const Vec2> points, PlanarAlgorithm algorithm, Recording recording) {
    Board board(points, recording);
    const Indices distinct = board.distinct();
    Indices hull = distinct;
    if (distinct.size() == 1) {
        board.end_step(Kind::trivial, hull.front(), hull, true);
    } else if (distinct.size() > 1) {
        switch (algorithm) {
        case PlanarAlgorithm::quickhull:
            hull = quickhull(board, distinct);
            break;
        case PlanarAlgorithm::graham_scan:
            hull = graham_scan(board, distinct);
            break;
        case PlanarAlgorithm::gift_wrapping:
            hull = gift_wrapping(board, distinct);
            break;
        case PlanarAlgorithm::chan:
            hull = chan(board, distinct);
            break;
        }
    }
    board.run.hull = std::move(hull);
    return std::move(board.run);
}

} // namespace hullscope
