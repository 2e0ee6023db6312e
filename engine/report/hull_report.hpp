// A hull as text, JSON and OBJ.
#pragma once

#include "engine/collision/fit.hpp"
#include "engine/export/export_hulls.hpp"
#include "engine/hull/convex_hull.hpp"
#include "engine/report/measures.hpp"

namespace hullscope {

/// A verdict on another hull of the same points.
struct HullAppendix {
    const char* key;
    std::string json; ///< The key's value.
    std::string text;
    bool failed;
};

struct HullReport {
    std::string name;
    std::size_t points = 0;
    HullFigures hull; ///< In metres. With a budget, the sums over its hulls.
    double seconds = 0;

    double metres_per_unit = 1; ///< Of the three below.
    std::optional<CollisionHulls> coarse;
    std::optional<CollisionFit> exact_fit; ///< Where the exact hull of a mesh is exported.
    std::optional<ShapeFits> shapes;
    std::vector<HullAppendix> appendices;

    [[nodiscard]] const std::optional<CollisionFit>& fit() const { return coarse ? coarse->fit : exact_fit; }
};

HullFigures hull_figures(const ConvexHull& hull, double metres_per_unit = 1);
HullFigures hull_figures(const CollisionHulls& hulls, double metres_per_unit = 1);

/// "93.2%", or a dash if `whole` is 0.
std::string share_text(double part, double whole);

std::string hull_text(const HullReport& report);
std::string hull_json(const HullReport& report);

/// Outward-facing triangles on the extreme vertices, with coordinates that read back to the same doubles. A segment is
/// written as a line element, and a point as a point element.
std::string hull_obj(std::span<const Vec3> points, const ConvexHull& hull);

} // namespace hullscope
