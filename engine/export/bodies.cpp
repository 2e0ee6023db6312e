#include "engine/export/bodies.hpp"

#include "engine/export/export_hulls.hpp"
#include "engine/mesh/collision_parts.hpp"
#include "engine/mesh/extract.hpp"
#include "engine/mesh/role_names.hpp"

#include <set>

namespace hullscope {

Bodies::Bodies(const Mesh& mesh, const HullRequest& request) : whole_(&mesh) {
    if (std::optional<Mesh> visible = request.engine ? visible_parts(mesh) : std::nullopt) {
        own_.push_back(std::move(*visible));
    }
}

Bodies::Bodies(const Mesh& mesh, const ChosenMembers& chosen, const HullRequest& request, Progress* progress)
    : Bodies(mesh, request) {
    if (chosen.members.size() < 2 || mesh.is_point_cloud()) {
        return;
    }
    const auto& [soup, outline, all] = chosen;
    const std::vector<Index> members = request.engine ? drawn_members(chosen) : std::vector(all.begin(), all.end());
    if (!keeps_objects(request)) {
        if (request.scope == HullScope::per_part) {
            objects_ = weld_each(soup, outline, members, mesh.welded_by, progress);
        }
        return;
    }
    own_.clear();
    std::set<Index> met;
    for (const Index member : members) {
        if (const Index object = outline.members[member].object; object == no_index || met.insert(object).second) {
            for (Mesh& body : weld_each(soup, outline, {&member, 1}, mesh.welded_by, progress)) {
                own_.push_back(std::move(body));
                members_.push_back(member);
            }
        }
    }
}

bool keeps_objects(const HullRequest& request) {
    return request.engine && limits_of(*request.engine).needs_render_mesh;
}

std::vector<Index> drawn_members(const ChosenMembers& chosen) {
    std::vector<Index> drawn(chosen.members.begin(), chosen.members.end());
    const auto is_collision = [&](Index member) { return is_collision_name(chosen.outline.members[member].name); };
    if (!std::ranges::all_of(drawn, is_collision)) {
        std::erase_if(drawn, is_collision);
    }
    return drawn;
}

} // namespace hullscope
