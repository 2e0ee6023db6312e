#include "engine/export/scenes/grafted.hpp"

#include "engine/core/text.hpp"
#include "engine/export/formats/writers.hpp"
#include "engine/export/scenes/hull_nodes.hpp"
#include "engine/mesh/role_names.hpp"

#include <fmt/core.h>

namespace hullscope::scenes {
namespace {

/// "'a', 'b' and 3 more".
std::string some_of(std::vector<std::string> names) {
    constexpr std::size_t most = 3;
    const std::size_t count = names.size();
    names.resize(count > most + 1 ? most : count);
    for (std::string& name : names) {
        name = "'" + printable(name) + "'";
    }
    if (count > names.size()) {
        names.push_back(fmt::format("{} more", count - names.size()));
    }
    return listed(names);
}

/// The node itself if it can hold hulls, or else the nearest ancestor that can. Below a LOD group an engine would take
/// them for part of a level.
Index host_of(const Soup& soup, Index node) {
    Index host = node;
    for (Index above = node; above != no_index; above = soup.nodes[above].parent) {
        const FileNode& stated = soup.nodes[above];
        if (stated.kind == FileNode::Kind::lod_group ||
            (above == host && (!stated.id || !is_invertible(Transform(stated.frame))))) {
            host = stated.parent;
        }
    }
    return host;
}

Mount mount_below(const ChosenMembers& file, Index member, Index host) {
    const Index node = node_of(file, member);
    const FileNode& stated = file.soup.nodes[node];
    const Transform above =
        host != no_index ? Transform(file.soup.nodes[host].frame) : Transform(glm::dmat3(file.soup.turn));
    const Pose pose = host == node ? Pose() : rigid_part(inverse(above) * Transform(stated.frame));
    return {member, stated.name, pose, above * transform_of(pose)};
}

/// The collision parts that belong to objects leave. Those that stand alone, such as an invisible wall, stay.
void remove_earlier_collision(const Soup& soup, std::span<const Mount> mounts, writers::Graft& graft,
                              std::vector<std::string>& notes) {
    const Outline outline = find_outline(soup); // with their roles, even where all parts were measured
    std::set<std::string_view> meshes;
    for (const Mount& mount : mounts) {
        meshes.insert(local_name(mount.name));
    }
    std::vector<std::string> replaced;
    std::vector<std::string> kept;
    for (const Member& member : outline.members) {
        if (member.role != PartRole::collision || is_occluder_or_navmesh(member.name)) {
            continue;
        }
        const bool is_owned = member.owner != no_index ||
                              std::ranges::any_of(collision_targets(member.name),
                                                  [&](std::string_view name) { return meshes.contains(name); });
        bool is_removed = false;
        for (const Index part : member.parts) {
            const std::optional<std::int64_t>& id = soup.nodes[soup.parts[part].node].id;
            if (id && is_owned) {
                graft.removed.insert(*id);
                is_removed = true;
            }
        }
        (is_removed ? replaced : kept).push_back(member.name);
    }
    if (!replaced.empty()) {
        notes.push_back("replaced the earlier collision " + some_of(replaced));
    }
    if (!kept.empty()) {
        notes.push_back("kept the collision of no object: " + some_of(kept));
    }
}

/// What the engine will make of the original's names, which are not ours to change.
void note_names(const Soup& soup, std::span<const Mount> mounts, GameEngine engine, std::vector<std::string>& notes) {
    std::map<std::string, std::size_t> counts;
    std::vector<std::string> repeated;
    std::vector<std::string> doubled;
    for (const Mount& mount : mounts) {
        const std::string name = lower_case(local_name(mount.name));
        if (++counts[name] == 2) {
            repeated.push_back(mount.name);
        }
        if (name.ends_with("-col") || name.ends_with("-convcol")) {
            doubled.push_back(mount.name);
        }
    }
    if (engine == GameEngine::unreal && !repeated.empty()) {
        notes.push_back("Unreal finds hulls by their mesh's name, but several are named " + some_of(repeated) +
                        "; rename them in the original");
    }
    if (engine == GameEngine::godot && !doubled.empty()) {
        notes.push_back("Godot adds a collider of its own to " + some_of(doubled) + "; take the suffix off the name");
    }
    if (std::ranges::count(soup.unread, Unread::skins) + std::ranges::count(soup.unread, Unread::morphs) > 0) {
        notes.emplace_back("the hulls fit the file's own pose, and follow no skin or morph");
    }
}

} // namespace

std::optional<MadeFile> grafted_file(const Original& original, const HullRequest& request, const CollisionHulls& hulls,
                                     const std::filesystem::path& folder) {
    const ChosenMembers& file = original.chosen;
    const Soup& soup = file.soup;
    const bool has_ids = std::ranges::any_of(soup.nodes, [](const FileNode& node) { return node.id.has_value(); });
    if (!has_ids || !has_hierarchy(request.format) || !is_whole_file(file) ||
        soup.metres_per_unit != original.metres_per_unit || (original.up && original.up != soup.up)) {
        return std::nullopt;
    }
    std::vector<Mount> mounts;
    std::vector<Index> hosts;
    std::set<std::int64_t> met; // a node that is reached by two paths has its children once
    for (const Index member : drawn_members(file)) {
        const Index node = node_of(file, member);
        const Index host = host_of(soup, node);
        if (const std::optional<std::int64_t>& id = soup.nodes[node].id;
            host != node || (id && met.insert(*id).second)) {
            mounts.push_back(mount_below(file, member, host));
            hosts.push_back(host);
        }
    }
    writers::Graft graft;
    for (const std::size_t mount : add_hull_nodes(original, request, hulls, mounts, graft.scene)) {
        graft.hosts.push_back(hosts[mount] != no_index ? soup.nodes[hosts[mount]].id : std::nullopt);
    }
    std::vector<std::string> notes;
    remove_earlier_collision(soup, mounts, graft, notes);
    note_names(soup, mounts, request.engine.value(), notes);
    std::optional<MadeFile> made = request.format == SceneFormat::glb
                                       ? writers::grafted_glb(original.file, graft)
                                       : writers::grafted_fbx(original.file, graft, folder);
    if (made) {
        made->notes.insert(made->notes.begin(), notes.begin(), notes.end());
    }
    return made;
}

} // namespace hullscope::scenes
