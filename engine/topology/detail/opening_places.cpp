// Air floods in from outside, always where there is most room. Where two fronts meet and close a loop of a new class,
// they meet in the neck of an opening. Rays from there trace its rim.
#include "engine/topology/detail/opening_places.hpp"

#include "engine/core/progress.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hullscope {
namespace {

using Room = std::uint16_t; ///< The squared distance to the nearest solid voxel.
constexpr Room open_sky = 0xffff;
constexpr double thickening = 1.5; ///< About how far the thickened voxels stand out from the true surface.

/// A separable Euclidean distance transform. The outermost voxels stand for all the space beyond them.
std::vector<Room> room_around(const Voxels& voxels, Progress* progress) {
    std::vector<Room> room(voxels.solid.size());
    std::ranges::transform(voxels.solid, room.begin(),
                           [](std::uint8_t solid) { return solid != 0 ? 0 : open_sky - 1; });
    const glm::ivec3 strides{1, voxels.size.x, voxels.size.x * voxels.size.y};
    const auto each_line = [&](int axis, auto visit) {
        const int u = axis == 0 ? 1 : 0;
        const int v = axis == 2 ? 1 : 2;
        for (int j = 0; j < voxels.size[v]; ++j) {
            report_progress(progress, "Locating openings", axis / 6.0);
            for (int i = 0; i < voxels.size[u]; ++i) {
                visit(&room[i * strides[u] + j * strides[v]], strides[axis], voxels.size[axis]);
            }
        }
    };
    std::vector<int> line;
    for (int axis = 0; axis < 3; ++axis) {
        each_line(axis, [&](Room* first, int stride, int count) {
            line.assign(3 * count, open_sky);
            for (int i = 0; i < count; ++i) {
                line[count + i] = first[i * stride];
            }
            const int least = std::ranges::min(line);
            for (int i = 0; i < count; ++i) {
                int best = line[count + i];
                for (int k = 1; k < count && k * k + least < best; ++k) {
                    best = std::min(best, std::min(line[count + i - k], line[count + i + k]) + k * k);
                }
                first[i * stride] = static_cast<Room>(best);
            }
        });
    }
    for (int axis = 0; axis < 3; ++axis) {
        each_line(axis, [](Room* first, int stride, int count) { first[0] = first[(count - 1) * stride] = open_sky; });
    }
    return room;
}

struct Neck {
    Index voxel;
    Room room;
    Index loop; ///< Its class, as a number in the table.
};

/// The widest neck of each class of loop that the flood closes, widest first.
std::vector<Neck> flood(AirClasses& classes, const Voxels& thick, const std::vector<Room>& room, Progress* progress) {
    const auto width = static_cast<Index>(thick.size.x);
    const auto run_of = [&](Index voxel) {
        return classes.air().run_at(voxel / width, static_cast<int>(voxel % width));
    };
    std::vector<Index> from_root(room.size(), no_index);
    std::vector<bool> done(room.size());
    std::vector<std::vector<Index>> waiting(open_sky + 1); // by room
    waiting[open_sky] = {0};
    from_root[0] = 0;
    std::map<Index, Neck> widest;
    std::size_t visited = 0;
    for (Room level = open_sky; level > 0;) {
        if (waiting[level].empty()) {
            --level;
            continue;
        }
        if (++visited % 65536 == 0) {
            report_progress(progress, "Locating openings",
                            0.5 + static_cast<double>(visited) / static_cast<double>(2 * room.size()));
        }
        const Index voxel = waiting[level].back();
        waiting[level].pop_back();
        done[voxel] = true;
        const Index run = run_of(voxel);
        const Index layer = width * thick.size.y;
        // A step that wraps around the grid goes from one outermost voxel to another, and is left out.
        const Index x = voxel % width;
        const Index in_layer = voxel % layer;
        for (const Index next : {x > 0 ? voxel - 1 : no_index, x + 1 < width ? voxel + 1 : no_index,
                                 in_layer >= width ? voxel - width : no_index,
                                 in_layer + width < layer ? voxel + width : no_index, voxel - layer, voxel + layer}) {
            if (next >= room.size() || room[next] == 0 || (from_root[next] != no_index && !done[next])) {
                continue;
            }
            const Index arriving = classes.table().sum(from_root[voxel], classes.step(run, run_of(next)));
            if (from_root[next] == no_index) {
                from_root[next] = arriving;
                waiting[room[next]].push_back(next);
                level = std::max(level, room[next]);
            } else if (const Index loop = classes.table().sum(arriving, from_root[next]); loop != 0) {
                const Index narrower = room[next] < room[voxel] ? next : voxel;
                if (Neck& neck = widest[loop]; room[narrower] > neck.room) {
                    neck = {narrower, room[narrower], loop};
                }
            }
        }
    }
    std::vector<Neck> necks;
    necks.reserve(widest.size());
    for (const auto& [loop, neck] : widest) {
        necks.push_back(neck);
    }
    std::ranges::stable_sort(necks, std::greater(), &Neck::room);
    return necks;
}

/// Casts rays through the air, in the grid's coordinates.
class RimTracer {
public:
    explicit RimTracer(const Voxels& thick) : thick_(thick) {}

    [[nodiscard]] bool is_air(const Vec3& point) const {
        const glm::ivec3 voxel(point + 0.5);
        return thick_.solid[thick_.index(voxel.x, voxel.y, voxel.z)] == 0;
    }

    /// Where rays at right angles to `axis` hit. Those that escape are left out.
    [[nodiscard]] std::vector<Vec3> rim(const Vec3& center, const Vec3& axis, int rays) const {
        const Vec3 u = normalize(cross(axis, std::abs(axis.x) < 0.7 ? Vec3{1, 0, 0} : Vec3{0, 1, 0}));
        std::vector<Vec3> hits;
        for (int ray = 0; ray < rays; ++ray) {
            const double angle = 2 * std::numbers::pi * ray / rays;
            const Vec3 step = (u * std::cos(angle) + cross(axis, u) * std::sin(angle)) * 0.5;
            for (Vec3 point = center; point == glm::clamp(point, Vec3{0}, Vec3(thick_.size - 1)); point += step) {
                if (!is_air(point)) {
                    hits.push_back(point);
                    break;
                }
            }
        }
        return hits;
    }

    /// The axis around which the walls are nearest.
    [[nodiscard]] Vec3 best_axis(const Vec3& center) const {
        Vec3 best{0, 0, 1};
        double least = girth(center, best);
        const auto consider = [&](const Vec3& direction) {
            // The margin keeps the steps of the voxels from tilting an axis that is right.
            if (const double size = girth(center, normalize(direction)); size < 0.98 * least) {
                best = normalize(direction);
                least = size;
            }
        };
        for (int i = 0; i < 62; ++i) { // half of the directions in a 5 × 5 × 5 block
            consider(Vec3(glm::ivec3(i % 5, i / 5 % 5, i / 25) - 2));
        }
        for (const double step : {0.2, 0.1, 0.05}) {
            for (int i = 0; i < 6; ++i) {
                Vec3 nearby = best;
                nearby[i / 2] += i % 2 == 0 ? step : -step;
                consider(nearby);
            }
        }
        return best;
    }

private:
    [[nodiscard]] double girth(const Vec3& center, const Vec3& axis) const {
        constexpr int rays = 24;
        const std::vector<Vec3> hits = rim(center, axis, rays);
        double sum = 100.0 * static_cast<double>(rays - std::ssize(hits));
        for (const Vec3& hit : hits) {
            sum += distance(hit, center);
        }
        return sum;
    }

    const Voxels& thick_;
};

Vec3 centroid_of_outline(const std::vector<Vec3>& outline) {
    Vec3 sum{0};
    double total = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec3& next = outline[(i + 1) % outline.size()];
        sum += (outline[i] + next) * distance(outline[i], next);
        total += 2 * distance(outline[i], next);
    }
    return sum / total;
}

Opening describe(const Neck& neck, const Voxels& thick, const VoxelFrame& frame) {
    constexpr int rays = 96;
    const RimTracer tracer(thick);
    const auto voxel = static_cast<int>(neck.voxel);
    Vec3 center =
        glm::ivec3(voxel % thick.size.x, voxel / thick.size.x % thick.size.y, voxel / thick.size.x / thick.size.y);
    Vec3 axis = tracer.best_axis(center);
    std::vector<Vec3> rim = tracer.rim(center, axis, rays);
    for (int round = 0; round < 2 && rim.size() == rays; ++round) { // a long slit is equally narrow everywhere
        const Vec3 middle = centroid_of_outline(rim);
        if (!tracer.is_air(middle)) {
            break;
        }
        center = middle;
        axis = tracer.best_axis(center);
        rim = tracer.rim(center, axis, rays);
    }
    const double radius = std::sqrt(neck.room) - 0.5;
    if (rim.size() < rays * 3 / 4) { // the hole is far from flat, and a circle shows it better
        const Vec3 u = normalize(cross(axis, std::abs(axis.x) < 0.7 ? Vec3{1, 0, 0} : Vec3{0, 1, 0}));
        rim.resize(rays);
        for (int i = 0; i < rays; ++i) {
            const double angle = 2 * std::numbers::pi * i / rays;
            rim[i] = center + (u * std::cos(angle) + cross(axis, u) * std::sin(angle)) * radius;
        }
    }
    Opening opening{
        .center = frame.to_mesh(center), .axis = frame.axes * axis, .radius = (radius + thickening) * frame.voxel_size};
    for (std::size_t i = 0; i < rim.size(); ++i) {
        const Vec3 smooth = (rim[(i + rim.size() - 1) % rim.size()] + 2.0 * rim[i] + rim[(i + 1) % rim.size()]) / 4.0;
        opening.rim.push_back(frame.to_mesh(smooth));
    }
    return opening;
}

} // namespace

std::vector<Opening> locate_openings(AirClasses& classes, const Voxels& thick, const VoxelFrame& frame, Basis& basis,
                                     Progress* progress) {
    std::vector<Opening> openings;
    for (const Neck& neck : flood(classes, thick, room_around(thick, progress), progress)) {
        if (basis.add(classes.table()[neck.loop])) {
            report_progress(progress, "Locating openings", 1);
            openings.push_back(describe(neck, thick, frame));
        }
    }
    return openings;
}

} // namespace hullscope
