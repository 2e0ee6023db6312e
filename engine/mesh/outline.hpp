// The objects that an artist made, found among a file's nodes, and the parts that belong to them without being
// measured.
#pragma once

#include "engine/mesh/soup.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace hullscope {

enum class PartRole { measured, lod, collision, hidden };

inline const char* name_of(PartRole role) {
    return std::array{"measured", "lod", "collision", "hidden"}[static_cast<std::size_t>(role)];
}

/// Triangles that go by one name: an object in one of its places, or a part with a role.
struct Member {
    std::string name;
    PartRole role = PartRole::measured;
    std::vector<Index> parts;  ///< Among the soup's, if it has any.
    std::size_t triangles = 0; ///< Before welding.
    Index owner = no_index;    ///< The measured member that it belongs to, if that is known. Such a one owns itself.

    // Only a measured member has these.
    Index object = no_index;
    std::vector<Index> levels; ///< Itself, and then its later levels of detail.
};

/// What an engine would import as one static mesh.
struct Object {
    std::string name;             ///< Empty where the file gives none.
    std::vector<Index> instances; ///< The members that place it. The first stands for all.
};

/// Members and objects are in the file's order. A point cloud has none.
struct Outline {
    std::vector<Member> members;
    std::vector<Object> objects;
    std::vector<Index> member_of_node; ///< With a last entry for the parts that have no node.

    /// For a part of the soup, or of a mesh that was made from it.
    [[nodiscard]] Index member_of(const Part& part) const {
        return member_of_node[std::min<std::size_t>(part.node, member_of_node.size() - 1)];
    }

    [[nodiscard]] std::vector<Index> members_with(PartRole role) const;

    /// The most levels of detail that one of these members has, which is at least 1.
    [[nodiscard]] std::size_t most_levels(std::span<const Index> some) const;

    /// Its place among its owner's levels, if it is one.
    [[nodiscard]] std::optional<std::size_t> level_of(Index member) const;
};

enum class Roles { heeded, ignored };

/// Near-linear in the nodes and parts. Roles are ignored in a file that has nothing but parts with roles.
Outline find_outline(const Soup& soup, Roles roles = Roles::heeded);

} // namespace hullscope
