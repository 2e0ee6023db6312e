#include "engine/export/scenes/rebuilt.hpp"

#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/export/scenes/hull_nodes.hpp"
#include "engine/mesh/extract.hpp"
#include "engine/mesh/member_names.hpp"
#include "engine/mesh/role_names.hpp"

#include <fmt/core.h>

#include <set>

namespace hullscope::scenes {
namespace {

/// That of the one member, or the one that all their parts have, or else the file's stem.
std::string name_of(const Original& original, std::span<const Index> members) {
    const auto& [soup, outline, chosen] = original.chosen;
    std::set<std::string> names;
    for (const Index member : members) {
        for (const Index part : outline.members[member].parts) {
            names.insert(soup.parts[part].name);
        }
    }
    if (members.size() == 1 && outline.members.size() > 1) {
        names = {display_name(outline, members[0])};
    }
    if (names.size() == 1 && !names.begin()->empty()) {
        return *names.begin();
    }
    return original.file.empty() ? original.name : to_utf8(original.file.stem());
}

/// Godot makes none for a glTF that has none.
void fill_in_flat_normals(Soup& mesh) {
    mesh.appearance.normals.resize(mesh.triangles.size(), {glm::vec3(0), glm::vec3(0), glm::vec3(0)});
    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        const auto [a, b, c] = mesh.triangles[triangle];
        const Vec3 across = cross(mesh.positions[b] - mesh.positions[a], mesh.positions[c] - mesh.positions[a]);
        const glm::vec3 flat = std::isnormal(length(across)) ? normalize(across) : Vec3(0, 1, 0);
        std::ranges::replace(mesh.appearance.normals[triangle], glm::vec3(0), flat);
    }
}

/// A soup has an array for all its triangles if any has a value.
void drop_blank_arrays(Soup& mesh) {
    const auto drop_if_all = [](auto& entries, const auto& blank) {
        if (std::ranges::all_of(entries,
                                [&](const auto& corners) { return std::ranges::count(corners, blank) == 3; })) {
            entries.clear();
        }
    };
    drop_if_all(mesh.appearance.colors, glm::u8vec4(255));
    std::vector<std::vector<TriangleUvs>>& sets = mesh.appearance.further_uvs;
    while (!sets.empty() && (drop_if_all(sets.back(), glm::vec2(0)), sets.back().empty())) {
        sets.pop_back();
    }
}

class ObjectTree {
public:
    ObjectTree(const Original& original, FileContent content, Nodes nodes, Scene& scene)
        : original_(original), file_(original.chosen), content_(content), nodes_(nodes), scene_(scene),
          placed_(file_.soup.nodes.size()) {}

    /// Returns a mount for each, and in `parents` its node.
    std::vector<Mount> add(std::span<const Index> members, std::vector<Index>& parents) {
        for (const Index member : members) {
            if (const Index node = node_of(file_, member); node != no_index) {
                member_at_[node] = member;
            }
            names_[member] = unique(name_of(original_, {&member, 1}));
        }
        const bool keeps_groups = nodes_ == Nodes::nested && is_whole_file(file_);
        std::vector<Mount> mounts;
        for (const Index member : members) {
            const Index node = node_of(file_, member);
            const Placed placed = node != no_index && keeps_groups ? place(node) : add_object(member, node, {});
            mounts.push_back({member, names_[member], {}, placed.frame});
            parents.push_back(placed.node);
        }
        for (Index node = 0; keeps_groups && content_ == FileContent::with_render_mesh && node < placed_.size();
             ++node) {
            if (is_marker(node)) {
                place(node);
            }
        }
        return mounts;
    }

private:
    struct Placed {
        Index node = no_index;
        Transform frame{1};
    };

    /// Importers rename a second node of one name, which would part it from its hulls.
    std::string unique(const std::string& wanted) {
        std::string name = portable_name(wanted);
        for (std::size_t& number = copies_[lower_case(name)]; !taken_.insert(lower_case(name)).second;) {
            name = fmt::format("{}_{}", portable_name(wanted), 1 + ++number);
        }
        return name;
    }

    /// Whether it only holds others, or marks a place.
    [[nodiscard]] bool is_group(Index node) const {
        const FileNode& stated = file_.soup.nodes[node];
        return file_.outline.member_of_node[node] == no_index && stated.kind == FileNode::Kind::plain &&
               !stated.hidden && !is_collision_name(stated.name) && !is_not_imported(stated.name);
    }

    /// Such as a socket: a group of a glTF or an FBX, below nothing that is left out.
    [[nodiscard]] bool is_marker(Index node) const {
        for (Index above = node; above != no_index; above = file_.soup.nodes[above].parent) {
            if (!is_group(above) && !member_at_.contains(above)) {
                return false;
            }
        }
        return file_.soup.nodes[node].id.has_value();
    }

    /// Adds the node after its ancestors, unless it is there. One that is left out stands for its parent.
    Placed place(Index node) {
        if (node == no_index || placed_[node]) {
            return node == no_index ? Placed{} : *placed_[node];
        }
        const Placed parent = place(file_.soup.nodes[node].parent);
        if (const auto member = member_at_.find(node); member != member_at_.end()) {
            return placed_[node].emplace(add_object(member->second, node, parent));
        }
        return placed_[node].emplace(is_group(node) ? add_node(unique(file_.soup.nodes[node].name), node, parent)
                                                    : parent);
    }

    Placed add_node(std::string name, Index node, const Placed& parent) {
        const bool has_frame = node != no_index && nodes_ == Nodes::nested;
        const Transform wanted =
            has_frame ? transform_of(rigid_part(Transform(file_.soup.nodes[node].frame))) : parent.frame;
        const Pose pose = wanted == parent.frame ? Pose() : rigid_part(inverse(parent.frame) * wanted);
        scene_.nodes.push_back({std::move(name), parent.node, no_index, pose});
        return {static_cast<Index>(scene_.nodes.size() - 1), parent.frame * transform_of(pose)};
    }

    Placed add_object(Index member, Index node, const Placed& parent) {
        const Placed placed = add_node(names_[member], node, parent);
        if (content_ == FileContent::with_render_mesh) {
            const Transform to_node = inverse(placed.frame);
            const auto next = static_cast<Index>(scene_.meshes.size());
            scene_.nodes.back().mesh =
                shared_.find_or_add(file_.outline.members[member].object, to_node * placement_of(file_, member), next);
            if (scene_.nodes.back().mesh == next) {
                scene_.meshes.push_back(render_mesh(member, to_node));
            }
        }
        return placed;
    }

    [[nodiscard]] Soup render_mesh(Index member, const Transform& to_node) const {
        Soup mesh = transformed(extract(file_.soup, file_.outline, {&member, 1}), to_node);
        const std::vector<Index>& parts = file_.outline.members[member].parts;
        for (std::size_t part = 0; part < parts.size(); ++part) {
            const Index material = file_.soup.parts[parts[part]].material;
            mesh.parts[part].material = material < scene_.materials.size() ? material : no_index;
        }
        fill_in_flat_normals(mesh);
        drop_blank_arrays(mesh);
        return mesh;
    }

    const Original& original_;
    const ChosenMembers& file_;
    FileContent content_;
    Nodes nodes_;
    Scene& scene_;
    std::vector<std::optional<Placed>> placed_; ///< By the file's node.
    std::map<Index, Index> member_at_;          ///< Likewise.
    std::map<Index, std::string> names_;        ///< By member.
    std::set<std::string> taken_;
    std::map<std::string, std::size_t> copies_;
    SharedMeshes shared_;
};

} // namespace

Scene rebuilt_scene(const Original& original, const HullRequest& request, const CollisionHulls& hulls,
                    FileContent content, Nodes nodes) {
    const Soup& soup = original.chosen.soup;
    const std::string extension = lower_case(to_utf8(original.file.extension()));
    const UpAxis usual = extension == ".stl" || extension == ".ply" ? UpAxis::z : UpAxis::y;
    Scene scene{.materials = soup.materials,
                .metres_per_unit = original.metres_per_unit,
                .up = original.up.value_or(soup.up.value_or(usual))};
    for (Material& material : scene.materials) {
        material.name = portable_name(material.name);
        material.texture = soup.uvs.empty() ? nullptr : material.texture;
    }
    const std::vector<Index> drawn = drawn_members(original.chosen);
    if (!keeps_objects(request) || drawn.empty()) {
        const Mount whole{.name = portable_name(name_of(original, drawn))};
        add_hull_nodes(original, request, hulls, {&whole, 1}, scene);
        return scene;
    }
    std::vector<Index> parents;
    const std::vector<Mount> mounts = ObjectTree(original, content, nodes, scene).add(drawn, parents);
    std::size_t node = scene.nodes.size();
    for (const std::size_t mount : add_hull_nodes(original, request, hulls, mounts, scene)) {
        scene.nodes[node++].parent = parents[mount];
    }
    return scene;
}

} // namespace hullscope::scenes
