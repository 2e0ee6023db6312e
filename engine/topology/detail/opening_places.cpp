// Air floods in from outside, always where there is most room. Where two fronts meet and close a loop of a new class,
// they meet in the neck of an opening.
#include "engine/topology/detail/opening_places.hpp"

#include "engine/core/progress.hpp"
#include "engine/topology/detail/rim.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

using Room = std::uint16_t; ///< The squared distance to the nearest solid voxel.
constexpr Room open_sky = 0xffff;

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
    std::ranges::sort(necks, std::greater(), [](const Neck& neck) { return std::pair(neck.room, neck.loop); });
    return necks;
}

} // namespace

std::vector<Opening> locate_openings(AirClasses& classes, const Voxels& thick, const VoxelFrame& frame,
                                     NewOpenings wanted, Progress* progress) {
    std::vector<Opening> openings;
    for (const Neck& neck : flood(classes, thick, room_around(thick, progress), progress)) {
        const Chain& loop = classes.table()[neck.loop];
        const bool out_of_sight = wanted.after.add(loop);
        if (wanted.before.add(loop) && !out_of_sight) {
            report_progress(progress, "Locating openings", 1);
            openings.push_back(trace_rim(thick, frame, neck.voxel, std::sqrt(neck.room) - 0.5));
        }
    }
    return openings;
}

} // namespace hullscope
