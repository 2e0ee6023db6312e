#include "engine/mesh/seams.hpp"

#include "engine/core/from_chars.hpp"
#include "engine/core/progress.hpp"
#include "engine/mesh/point_grid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

/// The first of 1, 2 and 5 times a power of ten that is not below `least`, exactly as it reads back from text.
double round_up(double least) {
    for (auto exponent = static_cast<int>(std::floor(std::log10(least)));; ++exponent) {
        for (const int digit : {1, 2, 5}) {
            const std::string text = fmt::format("{}e{}", digit, exponent);
            double value = 0;
            from_chars(text, value);
            if (value >= least) {
                return value;
            }
        }
    }
}

struct BoundaryEdge {
    Edge clusters; ///< Ascending.
    Edge ends;     ///< In the same order.

    auto operator<=>(const BoundaryEdge&) const = default;
};

} // namespace

std::optional<NearSeam> find_near_seam(std::span<const Vec3> positions,
                                       std::span<const std::vector<Index>> boundary_loops, double diameter,
                                       Progress* progress) {
    std::size_t count = 0;
    for (const std::vector<Index>& loop : boundary_loops) {
        count += loop.size();
    }
    NearSeam seam;
    PointGrid clusters(diameter / 5000, count);
    std::vector<BoundaryEdge> edges;
    std::vector<Index> cluster_of;
    for (const std::vector<Index>& loop : boundary_loops) {
        report_progress(progress, "Checking seams");
        cluster_of.clear();
        double spread = 0;
        for (const Index vertex : loop) {
            const Index near = clusters.nearest(positions[vertex]);
            cluster_of.push_back(near != no_index ? near : clusters.add(positions[vertex]));
            spread = std::max(spread, distance(positions[vertex], positions[loop[0]]));
        }
        if (spread > 0 && spread < 1e-6 * diameter) { // the pole of a sphere, where sin π is not quite 0
            seam.edges += loop.size();
            seam.gap = std::max(seam.gap, spread);
        }
        for (std::size_t i = 0; i < loop.size(); ++i) {
            const std::size_t j = (i + 1) % loop.size();
            const auto [low, high] = cluster_of[i] < cluster_of[j] ? std::pair(i, j) : std::pair(j, i);
            if (cluster_of[i] != cluster_of[j]) {
                edges.push_back({{cluster_of[low], cluster_of[high]}, {loop[low], loop[high]}});
            }
        }
    }
    std::ranges::sort(edges);
    for (std::size_t i = 1; i < edges.size(); ++i) {
        const Edge a = edges[i - 1].ends;
        const Edge b = edges[i].ends;
        if (edges[i - 1].clusters != edges[i].clusters) {
            continue;
        }
        const double gap =
            std::max(distance(positions[a[0]], positions[b[0]]), distance(positions[a[1]], positions[b[1]]));
        if (gap > 0 && gap < distance(positions[a[0]], positions[a[1]]) / 20) {
            seam.edges += 2;
            seam.gap = std::max(seam.gap, gap);
            ++i;
        }
    }
    if (seam.edges == 0) {
        return std::nullopt;
    }
    // Several vertices may meet in one place, and the two furthest apart need not be the ends of paired edges.
    seam.weld_distance = round_up(2 * seam.gap);
    return seam;
}

} // namespace hullscope
