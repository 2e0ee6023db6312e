// Phrases about a report that read the same in the panel and in the terminal.
#pragma once

#include "engine/report/report.hpp"

namespace hullscope {

/// The Euler–Poincaré formula with a mesh's numbers. Terms that this kind of mesh cannot have are left out.
struct Formula {
    std::string symbols; ///< "V − E + F = 2s − 2g − h"
    std::string numbers; ///< "288 − 864 + 576 = 2·1 − 2·1 − 0 = 0"
    std::string legend;  ///< "s components, g genus, h boundary loops"
};

/// "8 − 12 + 6".
std::string euler_sum(const SurfaceCounts& counts);

/// Of the file's own polygons.
Formula euler_formula(const Topology& topology);

/// For a connected, orientable manifold, such as a hull.
Formula euler_formula(const SurfaceCounts& surface);

/// "torus", or "9 components".
std::string shape_text(const Topology& topology);

/// "3 unused vertices, 1 duplicate triangle", or empty. Merged vertices are not among them.
std::string dropped_text(const Dropped& dropped);

/// "1 inside-out patch, 3 flipped faces", or empty.
std::string facing_text(const Topology& topology);

/// "about 14", or "about 9 (4 from materials)".
std::string openings_text(const Openings& openings);

/// "cm", or "0.3048 m".
std::string unit_name(double metres_per_unit);

/// "m (assumed)", "cm (stated by the file)".
std::string unit_text(const Report& report);

/// "default_lit (inferred)".
std::string shading_text(const Report& report);

/// "not taken for foliage, since it has straight bars": the signs that the reason and the advice do not tell, or empty.
std::string foliage_text(const Report& report);

} // namespace hullscope
