// Uses something of each folder of hullscope::geometry, with no file and no window.
#include "engine/collision/gjk.hpp"
#include "engine/debug_draw/draw_list.hpp"
#include "engine/hull/history.hpp"
#include "engine/topology/loops.hpp"
#include "engine/topology/near_seam.hpp"
#include "engine/topology/openings.hpp"

#include <iostream>

int main() {
    using namespace hullscope;
    const std::vector<Vec3> points{{0, 0, 0}, {6, 0, 0}, {0, 6, 0}, {0, 0, 6}, {1, 1, 1}};
    const ConvexHull hull = convex_hull(points);
    std::cout << "volume " << hull.volume << (find_fault(points, hull.triangles()) ? ", faulty" : ", sound");
    std::cout << ", steps " << HullHistory(points).last_step();

    const Mesh mesh = weld({.positions = points, .triangles = hull.triangles()});
    std::cout << ", " << surface_name(measure_topology(mesh)) << ", openings " << find_openings(mesh).count
              << ", loops " << find_loops(mesh).loops.size() << (find_near_seam(mesh) ? ", a seam" : ", no seam")
              << ", foliage " << foliage_share(mesh);

    const Shape solid(HullShape{points});
    const Shape ball(SphereShape{1});
    std::cout << ", gap " << proximity({&solid}, {&ball, {.position = {-3, 1, 1}}}).distance;

    DrawList list;
    list.box(solid.aabb(), {Color::hex(0xff8000)});
    std::cout << ", lines " << list.lines.size() << '\n';
}
