#include "app/workbench/mode_table.hpp"

#include "app/modes/check/check_mode.hpp"
#include "app/modes/collision/collision_mode.hpp"
#include "app/modes/decompose/decompose_mode.hpp"
#include "app/modes/hull/hull_mode.hpp"
#include "app/modes/lod/lod_mode.hpp"
#include "app/modes/mesh/mesh_mode.hpp"
#include "app/modes/plane/plane_mode.hpp"

namespace hullscope {

std::span<const ModeKind> mode_kinds() {
    static const std::array kinds{
        HullMode::kind(),      PlaneMode::kind(),     MeshMode::kind(),  LodMode::kind(),
        DecomposeMode::kind(), CollisionMode::kind(), CheckMode::kind(),
    };
    return kinds;
}

} // namespace hullscope
