#include "engine/topology/detail/facing.hpp"

#include "engine/core/progress.hpp"
#include "engine/mesh/buckets.hpp"
#include "engine/shapes/point_tree.hpp"
#include "engine/topology/detail/enclosure.hpp"

#include <algorithm>

namespace hullscope {
namespace {

/// A shell that is thinner than this share of its diagonal is a sheet with two sides, and rounding decides its volume.
constexpr double least_thickness = 1e-4;

/// Of a closed, orientable patch, wound as its first triangle is.
struct Winding {
    double volume = 0;
    Index with = 0; ///< Faces that are wound so, and not back to back.
    Index against = 0;

    [[nodiscard]] bool mostly_inwards(const Patch& patch) const {
        return volume != 0 && 2 * std::int64_t{volume < 0 ? with : against} > patch.faces;
    }
};

std::vector<Winding> measure_windings(const Mesh& mesh, const std::vector<bool>& turned, const Topology& topology) {
    std::vector<Winding> windings(topology.patches.size());
    const std::vector<Index>& patch_of = topology.marks.patch_of_triangle;
    for (Index first = 0, end = 0; first < patch_of.size(); first = end) {
        const Patch& patch = topology.patches[patch_of[first]];
        const bool closed = patch.orientable && patch.boundary_loops == 0;
        const Vec3 apex = mesh.corners(patch.first_triangle)[0]; // near it, wherever the origin is
        Winding sum = windings[patch_of[first]];
        for (; end < patch_of.size() && patch_of[end] == patch_of[first]; ++end) {
            if (closed) {
                const auto [a, b, c] = mesh.corners(end);
                sum.volume += dot(a - apex, cross(b - a, c - a)) * (turned[end] ? -1 / 6.0 : 1 / 6.0);
                (turned[end] ? sum.against : sum.with) += is_back_to_back(mesh, end) ? 0 : 1;
            }
        }
        windings[patch_of[first]] = sum;
    }
    return windings;
}

/// Those that have an inside, smallest first.
std::vector<Shell> find_shells(const Mesh& mesh, std::span<const Winding> windings, const Buckets<>& triangles) {
    std::vector<Shell> shells;
    for (Index patch = 0; patch < windings.size(); ++patch) {
        if (windings[patch].volume == 0) {
            continue;
        }
        Shell shell{patch, triangles[patch], {}, std::abs(windings[patch].volume)};
        double area = 0;
        for (const Index triangle : shell.triangles) {
            area += mesh.area(triangle);
            for (const Vec3& corner : mesh.corners(triangle)) {
                shell.bounds.add(corner);
            }
        }
        if (2 * shell.volume / area > least_thickness * length(shell.bounds.size())) {
            shells.push_back(shell);
        }
    }
    std::ranges::sort(shells, {}, [](const Shell& shell) { return std::pair(shell.volume, shell.patch); });
    return shells;
}

/// An inward shell is a cavity if the smallest one around it is not inward. They come in marked as inside out.
void find_cavities(const Mesh& mesh, std::span<const Shell> shells, std::vector<Patch>& patches, Progress* progress) {
    std::vector<const Shell*> inward;
    std::vector<Vec3> centers;
    for (const Shell& shell : shells) {
        if (patches[shell.patch].facing == Facing::inside_out) {
            inward.push_back(&shell);
            centers.push_back(shell.bounds.center());
        }
    }
    const PointTree tree(centers);
    std::vector<bool> enclosed(patches.size());
    std::vector<Index> found;
    std::vector<const Shell*> candidates;
    for (const Shell& outer : shells) {
        report_progress(progress, "Finding cavities");
        tree.find(outer.bounds, found);
        candidates.clear();
        for (const Index index : found) {
            const Shell* inner = inward[index];
            if (inner < &outer && !enclosed[inner->patch] && contains(outer.bounds, inner->bounds.min) &&
                contains(outer.bounds, inner->bounds.max)) {
                candidates.push_back(inner);
            }
        }
        if (candidates.empty()) {
            continue;
        }
        const std::vector<bool> inside = lie_inside(mesh, candidates, outer);
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            enclosed[candidates[i]->patch] = inside[i];
            if (inside[i] && patches[outer.patch].facing == Facing::outwards_or_open) {
                patches[candidates[i]->patch].facing = Facing::cavity;
            }
        }
    }
}

} // namespace

void find_facings(const Mesh& mesh, const std::vector<bool>& turned, Topology& topology, Progress* progress) {
    std::vector<Patch>& patches = topology.patches;
    const std::vector<Winding> windings = measure_windings(mesh, turned, topology);
    const auto inwards = [&](Index patch) { return windings[patch].mostly_inwards(patches[patch]); };
    bool any = false;
    for (Index patch = 0; patch < patches.size(); ++patch) {
        any = any || inwards(patch);
    }
    if (!any) {
        return;
    }

    const Buckets<> triangles(patches.size(), [&](auto put) {
        for (Index triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
            put(topology.marks.patch_of_triangle[triangle], triangle);
        }
    });
    std::vector<Shell> shells = find_shells(mesh, windings, triangles);
    for (const Shell& shell : shells) {
        patches[shell.patch].facing = inwards(shell.patch) ? Facing::inside_out : Facing::outwards_or_open;
    }
    find_cavities(mesh, shells, patches, progress);

    std::ranges::sort(shells, {}, &Shell::patch);
    for (const Shell& shell : shells) {
        if (patches[shell.patch].facing == Facing::inside_out) {
            topology.marks.inside_out.push_back({shell.patch, shell.bounds});
        }
    }
    topology.inside_out_patches = std::ssize(topology.marks.inside_out);
}

} // namespace hullscope
