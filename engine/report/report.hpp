// The one report that the panel, the text, JSON, CSV and HTML all read. Making it from `Measures` is quick enough for
// the render thread, so the unit, the shading model and the rules can change freely.
#pragma once

#include "engine/lod/lod.hpp"
#include "engine/report/measures.hpp"
#include "engine/report/units.hpp"

namespace hullscope {

struct ReportSettings {
    std::optional<Unit> assumed_unit; ///< For formats that state none. Without it they are in metres.
    std::optional<Unit> unit;         ///< Overrules the file too, as the panel's selector does.
    std::optional<Shading> shading;   ///< Without it, the shading model is inferred.
    Rules rules = default_rules();
    double scale = 1; ///< Multiplies every length, for a kit that is modelled in miniature.
};

enum class UnitSource { assumed, file, chosen };

/// Its own lengths are metres. Those in `measures` are in the mesh's unit, ready to draw over it.
struct Report {
    std::string path;
    std::shared_ptr<const Measures> measures;

    double metres_per_unit = 1;
    UnitSource unit_source = UnitSource::assumed;
    Aabb box;
    Sphere sphere;
    double surface_area = 0;
    HullFigures hull;

    Shading shading = Shading::default_lit;
    bool shading_inferred = true;
    std::optional<Lod> lod; ///< None for a point cloud.
    std::vector<std::string> warnings;
    double scale = 1; ///< It is a factor of `metres_per_unit`.

    /// Null for a point cloud.
    [[nodiscard]] const Topology* topology() const { return measures->topology ? &*measures->topology : nullptr; }
    [[nodiscard]] const Openings& openings() const { return measures->openings; }
};

Report make_report(std::string path, std::shared_ptr<const Measures> measures, const ReportSettings& settings = {});

} // namespace hullscope
