#include "engine/mesh/detail/node_roles.hpp"

#include "engine/mesh/role_names.hpp"

#include <algorithm>
#include <map>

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

/// A group that is named as collision passes that on. A mesh does not: engines still draw its children.
void read_names(const Soup& soup, std::vector<Facts>& facts) {
    for (Index node = 0; node < facts.size(); ++node) {
        const FileNode& stated = soup.nodes[node];
        facts[node].collision = is_collision_name(stated.name);
        facts[node].hidden = stated.hidden || is_not_imported(stated.name);
        if (const Index parent = parent_of(soup, node); parent != no_index) {
            const bool is_group = !facts[parent].has_triangles || soup.nodes[parent].kind == FileNode::Kind::assembly;
            facts[node].collision |= facts[parent].collision && is_group;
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
    return parsed && parsed->level == 0 ? std::string(parsed->stem).append(parsed->copy) : std::string(name);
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
}

/// Families of one name. The k-th node to claim a level among them joins the k-th.
struct Namesakes {
    std::vector<std::size_t> families;
    std::map<unsigned, std::size_t> claims;

    std::size_t claim(unsigned level) { return families[std::min(claims[level]++, families.size() - 1)]; }
};

/// A later level joins a `_LOD0` among its siblings, or else one anywhere.
void add_named_families(const Soup& soup, const std::vector<Facts>& facts, std::vector<LodFamily>& families) {
    std::vector<std::pair<LevelName, Index>> named;
    for (Index node = 0; node < facts.size(); ++node) {
        const bool is_free = !facts[node].in_lod_group && soup.nodes[node].kind != FileNode::Kind::lod_group;
        if (const auto name = level_name(soup.nodes[node].name); name && is_free && can_be_level(facts[node])) {
            named.emplace_back(*name, node);
        }
    }
    std::ranges::sort(named, {}, [](const auto& entry) { return std::pair(entry.first.level, entry.second); });
    std::map<std::pair<std::string_view, Index>, Namesakes> siblings;
    std::map<std::string_view, Namesakes> anywhere;
    for (const auto& [name, node] : named) {
        const std::pair place{name.stem, parent_of(soup, node)};
        if (name.level == 0) {
            siblings[place].families.push_back(families.size());
            anywhere[name.stem].families.push_back(families.size());
            families.push_back({family_name(soup.nodes[node].name), {node}});
        } else if (anywhere.contains(name.stem)) {
            Namesakes& firsts = siblings.contains(place) ? siblings[place] : anywhere[name.stem];
            families[firsts.claim(name.level)].levels.push_back(node);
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
