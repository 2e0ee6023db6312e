// The sample is mapped so that it is about round, which makes the filter as good on stretched and turned clouds as on
// plain ones, and snapped to whole numbers, which makes the normals of its hull exact. A cell of the direction map, cut
// off at its reach, is a pyramid whose corners are inside that hull; so all of it is. Snapping, mapping and floats move
// a point by less than 3, and the hull is shrunk by 8 on every side, so no rounding can cost a point that matters.

#include "engine/hull/detail/interior_filter.hpp"

#include "engine/core/even_pick.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/random.hpp"
#include "engine/hull/detail/direction_map.hpp"
#include "engine/hull/detail/whole_hull.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace hullscope {
namespace {

constexpr std::size_t min_points = 8000;
constexpr std::size_t points_per_task = 32'768;
constexpr double grid_size = 0x1p20;
constexpr double safety = 8;
constexpr double max_condition = 0x1p26; // of the mapping: its rounding stays below 8 · 2^−53 · this · grid_size

std::vector<Vec3> take_sample(std::span<const Vec3> points) {
    const auto count = static_cast<std::size_t>(4 * std::sqrt(points.size()));
    Random random(points.size());
    std::vector<Vec3> sample(count);
    for (std::size_t i = 0; i < count; ++i) {
        sample[i] = points[even_pick(i, count, points.size()) + random.below(points.size() / count)];
    }
    return sample;
}

double largest_of(const Vec3& v) {
    return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
}

/// The map that gives the sample the same spread in all directions: the inverse of its covariance's Cholesky factor.
std::optional<AffineMap> rounding_map(std::span<const Vec3> sample) {
    Vec3 mean(0);
    for (const Vec3& point : sample) {
        if (!(largest_of(point) <= max_coordinate)) {
            return std::nullopt;
        }
        mean += point - sample.front();
    }
    const Vec3 center = sample.front() + mean / static_cast<double>(sample.size());
    glm::dmat3 spread(0);
    for (const Vec3& point : sample) {
        spread += outerProduct(point - center, point - center);
    }
    const Vec3 first = spread[0] / std::sqrt(spread[0].x);
    const double yy = std::sqrt(spread[1].y - first.y * first.y);
    const double zy = (spread[1].z - first.z * first.y) / yy;
    const double zz = std::sqrt(spread[2].z - first.z * first.z - zy * zy);

    AffineMap map{center};
    map.rows[0] = Vec3(1, 0, 0) / first.x;
    map.rows[1] = (Vec3(0, 1, 0) - first.y * map.rows[0]) / yy;
    map.rows[2] = (Vec3(0, 0, 1) - first.z * map.rows[0] - zy * map.rows[1]) / zz;
    const Vec3 widths = abs(first) + Vec3(0, yy, std::abs(zy) + zz);
    if (!(dot(abs(map.rows[0]) + abs(map.rows[1]) + abs(map.rows[2]), widths) < max_condition &&
          std::min({first.x, yy, zz}) > 1e-100)) {
        return std::nullopt;
    }
    double largest = 0;
    for (const Vec3& point : sample) {
        largest = std::max(largest, largest_of(map.apply(point)));
    }
    for (Vec3& row : map.rows) {
        row *= grid_size / largest;
    }
    return map;
}

/// For each face of the snapped sample's hull, the vector g such that g · p < 1 behind the face, with room to spare.
std::optional<std::vector<glm::vec3>> gauges_of(std::span<const Vec3> sample) {
    const ConvexHull hull = whole_hull(sample);
    if (hull.dimension < 3 || 2 * hull.vertices.size() > sample.size()) {
        return std::nullopt;
    }
    std::vector<Vec3> exact(hull.face_count());
    double inner_radius = grid_size;
    for (std::size_t i = 0; i < exact.size(); ++i) {
        const Vec3& a = sample[hull.face(i)[0]];
        const Vec3 normal = cross(sample[hull.face(i)[1]] - a, sample[hull.face(i)[2]] - a);
        exact[i] = normal / dot(normal, a);
        inner_radius = std::min(inner_radius, dot(normal, a) / length(normal));
    }
    if (inner_radius < 100 * safety) {
        return std::nullopt;
    }
    std::vector<glm::vec3> gauges(exact.size());
    std::ranges::transform(exact, gauges.begin(),
                           [&](const Vec3& gauge) { return gauge / (1 - safety / inner_radius); });
    return gauges;
}

void fill_side(DirectionMap& map, int side, std::span<const glm::vec3> gauges) {
    const int corners = map.cells + 1;
    const int axis = side / 2;
    std::vector<float> across(corners);
    for (int i = 0; i < corners; ++i) {
        across[i] = 2 * static_cast<float>(i) / static_cast<float>(map.cells) - 1;
    }
    std::vector<float> largest(corners * corners); // the gauge of each corner's direction
    for (const glm::vec3& gauge : gauges) {
        const float ahead = side % 2 == 0 ? gauge[axis] : -gauge[axis];
        const float per_row = gauge[(axis + 1) % 3];
        const float per_column = gauge[(axis + 2) % 3];
        for (int row = 0; row < corners && ahead + std::abs(per_row) + std::abs(per_column) > 0; ++row) {
            const float start = ahead + per_row * across[row];
            float* line = &largest[row * corners];
            for (int column = 0; column < corners; ++column) {
                const float value = start + per_column * across[column];
                line[column] = line[column] > value ? line[column] : value;
            }
        }
    }
    for (int row = 0; row < map.cells; ++row) {
        for (int column = 0; column < map.cells; ++column) {
            const float* corner = &largest[row * corners + column];
            map.reach[(side * map.cells + row) * map.cells + column] =
                1 / std::max({corner[0], corner[1], corner[corners], corner[corners + 1]});
        }
    }
}

std::optional<DirectionMap> map_of_interior(std::span<const Vec3> points) {
    std::vector<Vec3> sample = take_sample(points);
    const std::optional<AffineMap> frame = rounding_map(sample);
    if (!frame) {
        return std::nullopt;
    }
    std::ranges::transform(sample, sample.begin(), [&](const Vec3& point) { return floor(frame->apply(point) + 0.5); });
    const std::optional<std::vector<glm::vec3>> gauges = gauges_of(sample);
    if (!gauges) {
        return std::nullopt;
    }
    // Filling the map costs about as much as the pass that uses it.
    const int cells = std::clamp(static_cast<int>(std::sqrt(points.size() / gauges->size())) / 4 * 4 + 3, 7, 127);
    DirectionMap map{*frame, cells, std::vector<float>(6 * cells * cells)};
    parallel_for(6, [&](std::size_t side) { fill_side(map, static_cast<int>(side), *gauges); });
    return map;
}

} // namespace

std::optional<Survivors> drop_interior_points(std::span<const Vec3> points) {
    const std::optional<DirectionMap> map = points.size() < min_points ? std::nullopt : map_of_interior(points);
    if (!map) {
        return std::nullopt;
    }
    std::vector<std::vector<Index>> kept((points.size() + points_per_task - 1) / points_per_task);
    parallel_for(kept.size(), [&](std::size_t task) {
        const std::span<const Vec3> part = points.subspan(task * points_per_task);
        std::array<Index, points_per_task> found;
        const std::size_t count = keep_outer_points(*map, part.first(std::min(part.size(), points_per_task)), found);
        kept[task].assign(found.begin(), found.begin() + static_cast<std::ptrdiff_t>(count));
    });
    std::vector<std::size_t> starts{0};
    for (const std::vector<Index>& part : kept) {
        starts.push_back(starts.back() + part.size());
    }
    if (10 * starts.back() > 7 * points.size()) {
        return std::nullopt;
    }
    Survivors survivors{std::vector<Vec3>(starts.back()), std::vector<Index>(starts.back())};
    parallel_for(kept.size(), [&](std::size_t task) {
        for (std::size_t i = 0; i < kept[task].size(); ++i) {
            const std::size_t index = task * points_per_task + kept[task][i];
            survivors.positions[starts[task] + i] = points[index];
            survivors.indices[starts[task] + i] = static_cast<Index>(index);
        }
    });
    return survivors;
}

} // namespace hullscope
