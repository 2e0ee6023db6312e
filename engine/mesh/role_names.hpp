// What the names in a file say to a game engine's importer.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace hullscope {

/// Without any Maya namespace: "props:Crate" gives "Crate".
std::string_view local_name(std::string_view name);

bool has_unreal_collision_prefix(std::string_view name);

/// By Unreal's prefixes and Godot's suffixes.
bool is_collision_name(std::string_view name);

/// The names that the mesh of such a shape may have, the likeliest first: that of "UCX_Crate_00" is "Crate_00" or
/// "Crate". Any other name gives none.
std::vector<std::string_view> collision_targets(std::string_view name);

/// Godot's `occonly` and `navmesh`: they count among the collision parts, but nothing collides with them.
bool is_occluder_or_navmesh(std::string_view name);

/// Whether it ends in Godot's `noimp`.
bool is_not_imported(std::string_view name);

/// "Tyre_LOD2.001", taken apart.
struct LevelName {
    std::string_view stem;
    unsigned level;
    std::string_view tail; ///< A copy's ".001", a suffix such as "-col", or the "_Cube" of Blender's OBJ files.
};

std::optional<LevelName> level_name(std::string_view name);

} // namespace hullscope
