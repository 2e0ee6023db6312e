#include "engine/mesh/detail/node_roles.hpp"

#include "engine/mesh/role_names.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace hullscope {
namespace {

struct Facts {
    bool has_triangles = false;
    bool leads_to_triangles = false; ///< It has them, or a node below it has.
    bool collision = false;
    bool hidden = false;
    bool in_lod_group = false;
    Index level = no_index; ///< Its place in its family.
};

std::vector<Facts> geometry_facts(const Soup& soup) {
    std::vector<Facts> facts(soup.nodes.size());
    for (const Part& part : soup.parts) {
        if (part.node < facts.size() && part.triangle_count > 0) {
            facts[part.node].has_triangles = true;
            for (Index node = part.node; node != no_index && !facts[node].leads_to_triangles;
                 node = parent_of(soup, node)) {
                facts[node].leads_to_triangles = true;
            }
        }
    }
    return facts;
}

bool passes_collision_on(const FileNode& node, const Facts& facts) {
    // Engines still draw the children of a mesh, and Godot those of an empty node.
    return facts.collision &&
           (node.kind == FileNode::Kind::assembly ||
            (!facts.has_triangles && (has_unreal_collision_prefix(node.name) || !is_collision_name(node.name))));
}

void read_names(const Soup& soup, std::vector<Facts>& facts) {
    for (Index node = 0; node < facts.size(); ++node) {
        const FileNode& stated = soup.nodes[node];
        facts[node].collision = is_collision_name(stated.name);
        facts[node].hidden = stated.hidden || is_not_imported(stated.name);
        if (const Index parent = parent_of(soup, node); parent != no_index) {
            facts[node].collision |= passes_collision_on(soup.nodes[parent], facts[parent]);
            facts[node].in_lod_group =
                facts[parent].in_lod_group || soup.nodes[parent].kind == FileNode::Kind::lod_group;
        }
    }
}

bool can_be_level(const Facts& facts) {
    return facts.leads_to_triangles && !facts.collision;
}

std::string family_name(std::string_view name) {
    const std::optional<LevelName> parsed = level_name(name);
    return parsed && parsed->level == 0 ? std::string(parsed->stem).append(parsed->tail) : std::string(name);
}

void add_stated_families(const Soup& soup, const std::vector<Facts>& facts, std::vector<LodFamily>& families) {
    std::map<Index, std::size_t> family_of_group;
    for (Index node = 0; node < facts.size(); ++node) {
        const Index group = parent_of(soup, node);
        if (group != no_index && soup.nodes[group].kind == FileNode::Kind::lod_group && can_be_level(facts[node])) {
            const auto [entry, is_new] = family_of_group.try_emplace(group, families.size());
            if (is_new) {
                families.push_back({family_name(soup.nodes[group].name)});
            }
            families[entry->second].levels.push_back(node);
        }
    }
    // Blender writes a group's children in the order in which they were made, so names that give levels decide.
    for (LodFamily& family : families) {
        const auto name_of_level = [&](Index node) { return level_name(soup.nodes[node].name); };
        if (std::ranges::all_of(family.levels, [&](Index node) { return name_of_level(node).has_value(); })) {
            std::ranges::sort(family.levels, {},
                              [&](Index node) { return std::pair(name_of_level(node)->level, node); });
        }
    }
}

/// Families of one name. The k-th node to claim a level among them joins the k-th.
struct Namesakes {
    std::vector<std::size_t> families;
    std::map<unsigned, std::size_t> claims;

    std::size_t claim(unsigned level) { return families[std::min(claims[level]++, families.size() - 1)]; }
};

/// A stem, with the parent and the tail that a level must share, if any.
using Kinship = std::tuple<std::string_view, std::optional<Index>, std::optional<std::string_view>>;

/// The closest first. A further word, as in "Rock_LOD1_old", is no kin of a name that has none.
std::vector<Kinship> kinships(const LevelName& name, Index parent) {
    const std::optional<std::string_view> any_tail =
        name.tail.starts_with('_') ? std::optional("any word") : std::nullopt;
    return {{name.stem, parent, name.tail},
            {name.stem, parent, any_tail},
            {name.stem, std::nullopt, name.tail},
            {name.stem, std::nullopt, any_tail}};
}

void add_named_families(const Soup& soup, const std::vector<Facts>& facts, std::vector<LodFamily>& families) {
    std::vector<std::pair<LevelName, Index>> named;
    for (Index node = 0; node < facts.size(); ++node) {
        const bool is_free = !facts[node].in_lod_group && soup.nodes[node].kind != FileNode::Kind::lod_group;
        if (const auto name = level_name(soup.nodes[node].name); name && is_free && can_be_level(facts[node])) {
            named.emplace_back(*name, node);
        }
    }
    std::ranges::sort(named, {}, [](const auto& entry) { return std::pair(entry.first.level, entry.second); });
    std::map<Kinship, Namesakes> firsts;
    for (const auto& [name, node] : named) {
        const std::vector<Kinship> kin = kinships(name, parent_of(soup, node));
        if (name.level == 0) {
            for (const Kinship& kinship : kin) {
                firsts[kinship].families.push_back(families.size());
            }
            families.push_back({family_name(soup.nodes[node].name), {node}});
            continue;
        }
        const auto closest =
            std::ranges::find_if(kin, [&](const Kinship& kinship) { return firsts.contains(kinship); });
        if (closest != kin.end()) {
            families[firsts[*closest].claim(name.level)].levels.push_back(node);
        }
    }
}

/// A modeller shows one level at a time, so a family is hidden only where all its levels are.
void mark_levels(const LodFamily& family, std::vector<Facts>& facts) {
    const bool hidden = std::ranges::all_of(family.levels, [&](Index node) { return facts[node].hidden; });
    for (Index level = 0; level < family.levels.size(); ++level) {
        facts[family.levels[level]].level = level;
        facts[family.levels[level]].hidden = hidden;
    }
}

/// Whether the meshes below it are part of it. Those below a mesh that is only named `_LOD0` stay objects.
bool gathers(const FileNode& node, const Facts& facts) {
    return node.kind == FileNode::Kind::assembly ||
           (facts.level != no_index && (facts.level > 0 || facts.in_lod_group || !facts.has_triangles));
}

PartRole role_of(const Facts& facts, PartRole of_parent) {
    if (facts.collision) {
        return PartRole::collision;
    }
    if (facts.hidden) {
        return PartRole::hidden;
    }
    const bool is_later_level = facts.level != no_index && facts.level > 0;
    return is_later_level || of_parent == PartRole::lod ? PartRole::lod : PartRole::measured;
}

} // namespace

NodeRoles find_node_roles(const Soup& soup, Roles roles) {
    NodeRoles found;
    std::vector<Facts> facts = geometry_facts(soup);
    if (roles == Roles::heeded) {
        read_names(soup, facts);
        add_stated_families(soup, facts, found.families);
        add_named_families(soup, facts, found.families);
        for (const LodFamily& family : found.families) {
            mark_levels(family, facts);
        }
    }
    for (Index node = 0; node < facts.size(); ++node) {
        const Index parent = parent_of(soup, node);
        const NodeRole above = parent != no_index ? found.nodes[parent] : NodeRole{};
        facts[node].hidden |= parent != no_index && facts[parent].hidden;
        const PartRole role = role_of(facts[node], above.role);
        const bool is_gathered = parent != no_index && role == above.role && facts[node].level == no_index &&
                                 gathers(soup.nodes[above.head], facts[above.head]);
        found.nodes.push_back({role, is_gathered ? above.head : node});
    }
    return found;
}

} // namespace hullscope
