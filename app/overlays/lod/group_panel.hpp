// The panel's lines about the LOD Group, which two tabs show.
#pragma once

#include "app/overlays/hull/hull_scene.hpp"

namespace hullscope {

struct GroupVerdict {
    Lod lod;
    double radius; ///< In metres.
};

/// That of the mesh, or of a point cloud's hull so far if it has one.
std::optional<GroupVerdict> group_verdict(const Report& report, const std::optional<HullSoFar>& so_far);

/// The group with its reason and its advice.
void group_lines(Ui& ui, const Report& report, const GroupVerdict& verdict);

/// The radius and the see-through, and the unit, the scale and the shading model to change.
void group_facts(Ui& ui, Document& document, const GroupVerdict& verdict);

} // namespace hullscope
