#include "engine/export/collision_file.hpp"

#include "engine/export/scenes/grafted.hpp"
#include "engine/export/scenes/rebuilt.hpp"

#include <fmt/core.h>

namespace hullscope {

MadeFile collision_file(const Original& original, const HullRequest& request, const CollisionHulls& hulls,
                        FileContent content, const std::filesystem::path& folder) {
    const bool has_render_mesh = content == FileContent::with_render_mesh && keeps_objects(request) &&
                                 request.format != SceneFormat::stl && !original.chosen.members.empty();
    if (std::optional<MadeFile> grafted =
            has_render_mesh ? scenes::grafted_file(original, request, hulls, folder) : std::nullopt) {
        return std::move(*grafted);
    }
    const Scene scene = rebuilt_scene(original, request, hulls, has_render_mesh ? content : FileContent::hulls_only,
                                      has_hierarchy(request.format) ? scenes::Nodes::nested : scenes::Nodes::flat);
    MadeFile file{scene_file(scene, request.format)};
    if (std::string losses = has_render_mesh ? scenes::losses_note(original, request.format) : ""; !losses.empty()) {
        file.notes.push_back(std::move(losses));
    }
    return file;
}

std::vector<std::string> separate_files(const Original& original, const HullRequest& request,
                                        const CollisionHulls& hulls) {
    const Scene all = rebuilt_scene(original, request, hulls, FileContent::hulls_only, scenes::Nodes::flat);
    std::vector<std::string> files;
    for (const SceneNode& node : all.nodes) {
        if (node.mesh != no_index) {
            const Scene one{{{.name = node.name, .mesh = 0}}, {all.meshes[node.mesh]}, {}, all.metres_per_unit, all.up};
            files.push_back(scene_file(one, request.format));
        }
    }
    return files;
}

std::string format_caveat(const Mesh& mesh, const HullRequest& request, double metres_per_unit) {
    if (has_hierarchy(request.format)) {
        return {};
    }
    if (const std::optional<GameEngine> engine = request.engine; engine && limits_of(*engine).needs_render_mesh) {
        return fmt::format("{} finds collision hulls by their node names, so write {} for it", limits_of(*engine).title,
                           engine == GameEngine::unreal ? ".fbx" : ".glb");
    }
    if (mesh.metres_per_unit && metres_per_unit != 1) {
        return fmt::format("this format states no unit, so import it with the input's, which is {} m", metres_per_unit);
    }
    return {};
}

} // namespace hullscope
