// Branch and bound over an octree, like that over a face.
#include "engine/decompose/detail/hollow.hpp"

#include <algorithm>
#include <utility>

namespace hullscope::decomposition {

std::optional<Deviation> filled_hollow(Soundings& soundings, const RoughHull& hull, double on_faces, double least) {
    using Place = Sounding::Place;
    const MeshSolid& solid = soundings.solid();
    double enough = std::max({2 * on_faces, least, hull.extent() / 30});
    std::optional<Deviation> deepest;
    Index near = 0;

    // Returns how far off a place may be, a step from this one.
    const auto sound = [&](const Vec3& place) {
        const double depth = -hull.height_of(place);
        if (depth + on_faces <= enough) {
            return depth + on_faces;
        }
        const Sounding here = soundings.at(place, near, enough);
        near = here.near;
        if (here.place == Place::close) {
            return here.gap;
        }
        if (here.place == Place::inside || solid.walls_a_cavity(near) ||
            (here.place == Place::by_an_opening && solid.holds(place))) {
            return -std::max(here.clearance, 0.0);
        }
        const SurfacePoint nearest = solid.surface().nearest(place, near);
        if (nearest.distance > enough) {
            deepest = {enough = nearest.distance, place, nearest.position};
        }
        return nearest.distance;
    };

    const Aabb box = bounding_box(hull.vertices);
    std::vector cubes{box.center()};
    for (double side = std::max({box.size().x, box.size().y, box.size().z}); !cubes.empty() && side > enough / 4;
         side /= 2) {
        for (const Vec3& middle : std::exchange(cubes, {})) {
            const double bound = sound(middle) + 0.5 * side; // a hollow is broad, so the cube's corners do not matter
            for (int child = 0; child < 8 && bound > 1.05 * enough; ++child) {
                cubes.push_back(middle + (Vec3(child & 1, child >> 1 & 1, child >> 2) - 0.5) * (side / 2));
            }
        }
    }
    return deepest;
}

} // namespace hullscope::decomposition
