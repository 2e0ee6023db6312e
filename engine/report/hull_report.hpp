// A hull as text, JSON and OBJ, and a run of QuickHull as a trace.
#pragma once

#include "engine/hull/history.hpp"
#include "engine/report/measures.hpp"

namespace hullscope {

struct HullReport {
    std::string name;
    std::size_t points = 0;
    HullFigures hull; ///< In metres.
    double seconds = 0;
};

HullFigures hull_figures(const ConvexHull& hull, double metres_per_unit = 1);

std::string hull_text(const HullReport& report);
std::string hull_json(const HullReport& report);

/// Outward-facing triangles on the extreme vertices, with coordinates that read back to the same doubles. A segment is
/// written as a line element, and a point as a point element.
std::string hull_obj(std::span<const Vec3> points, const ConvexHull& hull);

/// JSON Lines, one for each step from 1.
std::string hull_trace(const HullHistory& history);

} // namespace hullscope
