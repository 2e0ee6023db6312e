#include "tests/bench/peers.hpp"

#include "tests/bench/bench.hpp"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/convex_hull_3.h>
#include <LinearMath/btConvexHullComputer.h>

extern "C" {
#include <libqhull_r/qhull_ra.h>
}

namespace hullscope::bench {

QhullAnswer qhull_hull(std::span<const Vec3> points, WithVolume with_volume) {
    static FILE* const silence = std::fopen("/dev/null", "w");
    qhT state;
    qh_zero(&state, silence);
    std::string options = "qhull";
    QhullAnswer answer;
    auto* coordinates = const_cast<double*>(&points.front().x); // these options leave them as they are
    const double start = now();
    answer.solid =
        qh_new_qhull(&state, 3, static_cast<int>(points.size()), coordinates, 0, options.data(), nullptr, silence) == 0;
    answer.seconds = now() - start;
    if (answer.solid && with_volume == WithVolume::yes) {
        qh_getarea(&state, state.facet_list);
    }

    answer.volume = state.totvol;
    qh_freeqhull(&state, 0);
    int blocks_left = 0;
    int bytes_left = 0;
    qh_memfreeshort(&state, &blocks_left, &bytes_left);
    return answer;
}

std::size_t cgal_inexact_constructions_hull(std::span<const Vec3> points) {
    std::vector<CGAL::Epick::Point_3> input;
    input.reserve(points.size());
    for (const Vec3& point : points) {
        input.emplace_back(point.x, point.y, point.z);
    }
    std::vector<CGAL::Epick::Point_3> vertices;
    std::vector<std::array<std::size_t, 3>> faces;
    CGAL::convex_hull_3(input.begin(), input.end(), vertices, faces);
    return vertices.size();
}

std::size_t bullet_hull(std::span<const Vec3> points) {
    btConvexHullComputer computer;
    computer.compute(&points.front().x, sizeof(Vec3), static_cast<int>(points.size()), 0, 0);
    return computer.vertices.size();
}

} // namespace hullscope::bench
