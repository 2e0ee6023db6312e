#include "engine/export/collision_file.hpp"

#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/mesh/extract.hpp"
#include "engine/mesh/member_names.hpp"

#include <fmt/core.h>

namespace hullscope {

MadeFile collision_file(const Original& original, const HullRequest& request, const CollisionHulls& hulls) {
    const auto& [soup, outline, members] = original.chosen;
    const std::string extension = lower_case(to_utf8(original.file.extension()));
    const UpAxis usual = extension == ".stl" || extension == ".ply" ? UpAxis::z : UpAxis::y;
    Scene scene{.metres_per_unit = original.metres_per_unit, .up = original.up.value_or(soup.up.value_or(usual))};
    const std::vector<Index> drawn = drawn_members(original.chosen);
    const auto members_of = [&](Index body) {
        return hulls.body_members.empty() ? std::span(drawn) : std::span(hulls.body_members).subspan(body, 1);
    };
    std::string name;
    std::size_t number = 0;
    for (std::size_t hull = 0; hull < hulls.hulls.size(); ++hull) {
        if (const Index body = hulls.roles[hull].body; hull == 0 || body != hulls.roles[hull - 1].body) {
            const std::span<const Index> own = members_of(body);
            name = own.size() == 1 ? display_name(outline, own[0]) : "";
            name = !name.empty() ? name : original.file.empty() ? original.name : to_utf8(original.file.stem());
            number = 0;
            if (keeps_objects(request) && request.format != SceneFormat::stl && !own.empty()) {
                scene.nodes.push_back({name, extract(soup, outline, own)});
            }
        }
        scene.nodes.push_back({hull_node_name(request.engine, name, number++),
                               {.positions = hulls.hulls[hull].vertices, .triangles = hulls.hulls[hull].triangles}});
    }
    return {scene_file(scene, request.format)};
}

std::string format_caveat(const Mesh& mesh, const HullRequest& request, double metres_per_unit) {
    if (request.format == SceneFormat::glb || request.format == SceneFormat::fbx) {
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
