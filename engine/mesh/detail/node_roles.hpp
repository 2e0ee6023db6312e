// What each node of a file's hierarchy is for, by the file's own word and by its name.
#pragma once

#include "engine/mesh/outline.hpp"

namespace hullscope {

struct NodeRole {
    PartRole role = PartRole::measured;
    Index head = no_index; ///< The node that gives its name to this one's triangles: itself, or an ancestor.
};

/// The levels of detail of one object.
struct LodFamily {
    std::string name;
    std::vector<Index> levels; ///< Nodes, the finest first. Each is its own head.
};

struct NodeRoles {
    std::vector<NodeRole> nodes;
    std::vector<LodFamily> families;
};

NodeRoles find_node_roles(const Soup& soup, Roles roles);

/// `no_index` for a root.
inline Index parent_of(const Soup& soup, Index node) {
    return soup.nodes[node].parent < node ? soup.nodes[node].parent : no_index;
}

} // namespace hullscope
