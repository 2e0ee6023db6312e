#include "engine/core/text.hpp"
#include "engine/topology/topology.hpp"

#include <algorithm>

namespace hullscope {
namespace {

std::string closed_name(const SurfaceCounts& surface) {
    constexpr std::array orientable{"sphere", "torus", "double torus", "triple torus"};
    if (surface.orientable) {
        return surface.genus < 4 ? orientable.at(static_cast<std::size_t>(surface.genus))
                                 : format_count(surface.genus) + "-fold torus";
    }
    if (surface.genus <= 2) {
        return surface.genus == 1 ? "projective plane" : "Klein bottle";
    }
    return "sphere with " + counted(surface.genus, "cross-cap");
}

} // namespace

std::string surface_name(const SurfaceCounts& surface) {
    const auto holes = static_cast<std::size_t>(surface.boundary_loops);
    if (holes == 0) {
        return closed_name(surface);
    }
    if (surface.genus == 0 && holes == 1) {
        return "disc";
    }
    if (!surface.orientable && surface.genus == 1) {
        return holes == 1 ? "Möbius strip" : "Möbius strip with " + counted(holes - 1, "hole");
    }
    return closed_name(surface) + (!surface.orientable && surface.genus > 2 ? " and " : " with ") +
           counted(holes, "hole");
}

std::string component_name(const Component& component) {
    if (component.patch_count > 1) {
        return counted(component.patch_count, "joined patch", "joined patches");
    }
    return surface_name(component) + (component.patch_euler == component.euler() ? "" : ", joined to itself");
}

const std::string& part_name(const Mesh& mesh, const Patch& patch) {
    return std::prev(std::ranges::upper_bound(mesh.parts, patch.first_triangle, {}, &Part::first_triangle))->name;
}

} // namespace hullscope
