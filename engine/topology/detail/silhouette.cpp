#include "engine/topology/detail/silhouette.hpp"

#include "engine/core/union_find.hpp"
#include "engine/topology/detail/byte_rows.hpp"

#include <utility>

namespace hullscope {
namespace {

/// Calls `visit(line, pixel)` where the edge crosses each line of pixels whose coordinate `axis` is `line`.
void each_crossing(Vec2 from, Vec2 to, int axis, auto visit) {
    if (from[axis] > to[axis]) {
        std::swap(from, to);
    }
    constexpr int last = Silhouette::size - 1;
    const int begin = pixel_from(from[axis], last);
    const int end = pixel_from(to[axis], last);
    const double slope = begin < end ? (to[1 - axis] - from[1 - axis]) / (to[axis] - from[axis]) : 0;
    for (int line = begin; line < end; ++line) {
        visit(line, pixel_from(from[1 - axis] + (line - from[axis]) * slope, last));
    }
}

} // namespace

void Silhouette::add_edge(const Vec2& from, const Vec2& to, int triangles) {
    const int change = from.y > to.y ? triangles : -triangles;
    each_crossing(from, to, 1, [&](int y, int x) {
        winding_change_[y * size + x] += change;
        parted_from_left_[y * size + x] = 1;
    });
    each_crossing(from, to, 0, [&](int x, int y) { parted_from_below_[y * size + x] = 1; });
}

void Silhouette::take_runs(int y, std::vector<Run>& runs) {
    const std::size_t row = static_cast<std::size_t>(y) * size;
    int winding = 0;
    for (int begin = 0, end = 0; begin < size; begin = end) {
        winding += std::exchange(winding_change_[row + begin], 0);
        end = find_byte(&parted_from_left_[row], 1, begin + 1, size);
        for (int x = begin; winding == 0 && (x = find_byte(&painted_[row], 0, x, end)) < end; x = runs.back().end) {
            runs.push_back({y, x, find_byte(&painted_[row], 1, x, end)});
        }
    }
}

SilhouetteAreas Silhouette::measure_and_clear() {
    std::vector<Run> runs;
    for (int y = 0; y < size; ++y) {
        take_runs(y, runs);
    }
    UnionFind spaces(runs.size());
    for (Index run = 0, below = 0; run < runs.size(); ++run) {
        const auto [y, begin, end] = runs[run];
        while (std::pair(runs[below].y, runs[below].end) <= std::pair(y - 1, begin)) {
            ++below;
        }
        for (Index other = below; runs[other].y < y && runs[other].begin < end; ++other) {
            const int last = std::min(end, runs[other].end);
            if (find_byte(&parted_from_below_[static_cast<std::size_t>(y) * size], 0,
                          std::max(begin, runs[other].begin), last) < last) {
                spaces.join(run, other);
            }
        }
    }
    SilhouetteAreas areas{.outline = size * size};
    for (Index run = 0; run < runs.size(); ++run) {
        const int length = runs[run].end - runs[run].begin;
        spaces.find(run) == 0 ? areas.outline -= length : areas.gaps += length;
    }
    for (std::vector<std::uint8_t>* marks : {&parted_from_left_, &parted_from_below_, &painted_}) {
        std::ranges::fill(*marks, std::uint8_t{0});
    }
    return areas;
}

} // namespace hullscope
