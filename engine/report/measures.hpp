// The slow half of a report: everything that depends on the mesh alone, in the mesh's own unit.
#pragma once

#include "engine/lod/lod.hpp"
#include "engine/mesh/seams.hpp"
#include "engine/topology/loops.hpp"
#include "engine/topology/openings.hpp"

namespace hullscope {

struct HullFigures {
    int dimension = 0;
    std::size_t vertices = 0;
    std::size_t faces = 0;
    double volume = 0;
    double area = 0;
};

/// Marks are for drawing, and take memory in proportion to the mesh.
enum class KeepMarks { no, yes };

enum class FindLoops { no, yes };

/// What a file holds for a mesh besides its triangles.
struct Belongings {
    std::size_t objects = 1;    ///< Those that the mesh is made of.
    std::size_t instances = 1;  ///< How often the file places them.
    std::size_t levels = 1;     ///< Of detail, in the object that has fewest.
    bool has_collision = false; ///< Every object does.
};

/// The defaults suit a mesh that will be drawn.
struct MeasureOptions {
    OpeningDetail openings = OpeningDetail::places;
    KeepMarks marks = KeepMarks::yes;
    FindLoops loops = FindLoops::no;
    Belongings belongings; ///< They are passed on to the measures, for the rules to test.
};

struct Measures {
    std::size_t points = 0;           ///< A cloud's points, or a mesh's vertices.
    std::optional<Topology> topology; ///< None for a point cloud.
    Openings openings;
    std::optional<Loops> loops;          ///< If they were asked for.
    std::vector<std::string> part_names; ///< For each patch, if the file has several parts.
    Aabb box;
    Sphere sphere;
    double surface_area = 0;
    HullFigures hull;
    double foliage_share = 0; ///< How much of the area is two-sided cut-out material, from 0 to 1.

    std::optional<NearSeam> near_seam; ///< Only if its weld was tried, and helps.

    Dropped dropped;
    std::optional<double> stated_metres_per_unit;
    std::vector<std::string> warnings; ///< From reading and welding.

    double see_through = 0; ///< How much of its outline is gaps, over all directions, from 0 to 1.
    FoliageSigns foliage;
    Belongings belongings;
};

/// Uses all cores. Throws `Error` if the mesh has no points.
std::shared_ptr<const Measures> measure(const Mesh& mesh, const MeasureOptions& options = {},
                                        Progress* progress = nullptr);

} // namespace hullscope
