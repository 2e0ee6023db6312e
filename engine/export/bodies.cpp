#include "engine/export/bodies.hpp"

#include "engine/core/text.hpp"
#include "engine/export/export_hulls.hpp"
#include "engine/lod/foliage.hpp"
#include "engine/mesh/collision_parts.hpp"
#include "engine/mesh/extract.hpp"
#include "engine/mesh/role_names.hpp"

#include <set>

namespace hullscope {

namespace {

std::vector<Mesh> visible_body(const Mesh& mesh, const HullRequest& request) {
    std::vector<Mesh> body;
    if (std::optional<Mesh> visible = request.engine ? visible_parts(mesh) : std::nullopt) {
        body.push_back(std::move(*visible));
    }
    return body;
}

/// Its shape alone. `dropped` is ascending.
Mesh without(const Mesh& mesh, std::span<const Index> dropped) {
    Soup soup{.positions = mesh.positions};
    std::vector<bool> back_to_back;
    for (Index triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        if (!std::ranges::binary_search(dropped, triangle)) {
            soup.triangles.push_back(mesh.triangles[triangle]);
            back_to_back.push_back(mesh.back_to_back[triangle]);
        }
    }
    Mesh rest = weld(std::move(soup), Weld::off());
    rest.back_to_back = std::move(back_to_back);
    return rest;
}

} // namespace

Bodies::Bodies(const Mesh& mesh, const HullRequest& request, Progress* progress)
    : whole_(&mesh), own_(visible_body(mesh, request)) {
    leave_out_foliage(request, progress);
}

Bodies::Bodies(const Mesh& mesh, const ChosenMembers& chosen, const HullRequest& request, Progress* progress)
    : whole_(&mesh), own_(visible_body(mesh, request)) {
    if (chosen.members.size() > 1 && !mesh.is_point_cloud()) {
        find_objects(chosen, request, progress);
    }
    leave_out_foliage(request, progress);
}

void Bodies::leave_out_foliage(const HullRequest& request, Progress* progress) {
    if (request.scope != HullScope::decomposed || request.foliage == FoliageCards::kept) {
        return;
    }
    std::vector<std::vector<Index>> foliage;
    std::size_t cards = 0;
    std::size_t all = 0;
    for (const Mesh& body : meshes()) {
        cards += foliage.emplace_back(foliage_triangles(body, progress)).size();
        all += body.triangles.size();
    }
    if (cards == 0) {
        return;
    }
    if (cards == all) {
        notes_.emplace_back("it is nothing but foliage cards, so those get the hulls");
        return;
    }
    std::vector<Mesh> rest;
    std::vector<Index> members;
    for (std::size_t body = 0; body < foliage.size(); ++body) {
        if (foliage[body].size() < meshes()[body].triangles.size()) {
            rest.push_back(without(meshes()[body], foliage[body]));
            if (!members_.empty()) {
                members.push_back(members_[body]);
            }
        }
    }
    own_ = std::move(rest);
    members_ = std::move(members);
    notes_.push_back("the hulls and the figures leave out " + counted(cards, "triangle") + " of foliage cards");
}

void Bodies::find_objects(const ChosenMembers& chosen, const HullRequest& request, Progress* progress) {
    const auto& [soup, outline, all] = chosen;
    const std::vector<Index> members = request.engine ? drawn_members(chosen) : std::vector(all.begin(), all.end());
    if (!keeps_objects(request)) {
        if (request.scope == HullScope::per_part) {
            objects_ = weld_each(soup, outline, members, whole_->welded_by, progress);
        }
        return;
    }
    own_.clear();
    std::set<Index> met;
    for (const Index member : members) {
        if (const Index object = outline.members[member].object; object == no_index || met.insert(object).second) {
            for (Mesh& body : weld_each(soup, outline, {&member, 1}, whole_->welded_by, progress)) {
                own_.push_back(std::move(body));
                members_.push_back(member);
            }
        }
    }
}

bool keeps_objects(const HullRequest& request) {
    return request.engine && limits_of(*request.engine).needs_render_mesh;
}

bool is_whole_file(const ChosenMembers& chosen) {
    return std::ranges::equal(chosen.members, chosen.outline.members_with(PartRole::measured));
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
