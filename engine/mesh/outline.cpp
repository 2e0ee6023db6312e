#include "engine/mesh/outline.hpp"

#include "engine/mesh/detail/node_roles.hpp"
#include "engine/mesh/role_names.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <map>

namespace hullscope {
namespace {

/// Objects by their mesh and scale. A placement's Gram matrix holds its scale, whatever its rotation or mirroring.
class InstanceFinder {
public:
    /// Returns the object that an earlier node placed in this way, or else remembers and returns `new_object`.
    Index find_or_add(const FileNode& node, Index new_object) {
        constexpr double tolerance = 1e-5; // for transforms that were written as floats
        const glm::dmat3 gram = transpose(glm::dmat3(node.basis)) * glm::dmat3(node.basis);
        const double trace = gram[0][0] + gram[1][1] + gram[2][2];
        if (node.mesh == no_index || !std::isfinite(trace)) {
            return new_object;
        }
        const auto is_close = [&](const glm::dmat3& other) {
            return std::ranges::all_of(std::array{0, 1, 2}, [&](int axis) {
                return distance(gram[axis], other[axis]) <= tolerance * std::sqrt(trace * gram[axis][axis]);
            });
        };
        const auto end = known_.upper_bound({node.mesh, trace * (1 + 3 * tolerance)});
        for (auto entry = known_.lower_bound({node.mesh, trace * (1 - 3 * tolerance)}); entry != end; ++entry) {
            if (is_close(entry->second.gram)) {
                return entry->second.object;
            }
        }
        known_.insert({{node.mesh, trace}, {gram, new_object}});
        return new_object;
    }

private:
    struct Known {
        glm::dmat3 gram;
        Index object;
    };

    std::multimap<std::pair<Index, double>, Known> known_;
};

class OutlineFinder {
public:
    OutlineFinder(const Soup& soup, Roles roles) : soup_(soup), roles_(find_node_roles(soup, roles)) {}

    Outline find() && {
        gather_members();
        find_objects();
        find_owners();
        return std::move(outline_);
    }

private:
    void gather_members();
    void find_objects();
    void find_owners();
    [[nodiscard]] const FileNode* placing_node(Index member) const;
    [[nodiscard]] std::vector<Index> owners_above() const;

    const Soup& soup_;
    NodeRoles roles_;
    Outline outline_;
    std::vector<Index> heads_; ///< Each member's node, or `no_index`.
};

void OutlineFinder::gather_members() {
    const auto loose = static_cast<Index>(soup_.nodes.size());
    const auto head_of = [&](Index node) { return node < loose ? roles_.nodes[node].head : loose; };
    std::map<Index, Member> by_head;
    for (Index index = 0; index < soup_.parts.size(); ++index) {
        if (const Part& part = soup_.parts[index]; part.triangle_count > 0) {
            Member& member = by_head[head_of(part.node)];
            member.parts.push_back(index);
            member.triangles += part.triangle_count;
        }
    }
    if (soup_.parts.empty() && !soup_.triangles.empty()) {
        by_head[loose].triangles = soup_.triangles.size();
    }
    outline_.member_of_node.assign(loose + 1, no_index);
    for (auto& [head, member] : by_head) {
        if (head != loose) {
            member.name = soup_.nodes[head].name;
            member.role = roles_.nodes[head].role;
        }
        outline_.member_of_node[head] = static_cast<Index>(outline_.members.size());
        outline_.members.push_back(std::move(member));
        heads_.push_back(head != loose ? head : no_index);
    }
    for (Index node = 0; node < loose; ++node) {
        outline_.member_of_node[node] = outline_.member_of_node[head_of(node)];
    }
}

/// The one node whose mesh is all of the member. Null if several come together in it.
const FileNode* OutlineFinder::placing_node(Index member) const {
    const Index head = heads_[member];
    if (head == no_index || soup_.nodes[head].kind == FileNode::Kind::assembly) {
        return head != no_index ? &soup_.nodes[head] : nullptr;
    }
    const std::vector<Index>& parts = outline_.members[member].parts;
    const Index node = soup_.parts[parts.front()].node;
    const bool is_alone = std::ranges::all_of(parts, [&](Index part) { return soup_.parts[part].node == node; });
    return is_alone ? &soup_.nodes[node] : nullptr;
}

void OutlineFinder::find_objects() {
    std::map<Index, const LodFamily*> family_of_head;
    for (const LodFamily& family : roles_.families) {
        family_of_head[family.levels.front()] = &family;
    }
    InstanceFinder instances;
    for (const Index index : outline_.members_with(PartRole::measured)) {
        Member& member = outline_.members[index];
        const LodFamily* family = family_of_head[heads_[index]];
        member.levels = {index};
        for (std::size_t level = 1; family != nullptr && level < family->levels.size(); ++level) {
            if (const Index later = outline_.member_of_node[family->levels[level]]; later != no_index) {
                member.levels.push_back(later);
            }
        }
        for (const Index level : member.levels) {
            outline_.members[level].owner = index;
        }
        const auto next = static_cast<Index>(outline_.objects.size());
        const FileNode* node = placing_node(index);
        member.object = node != nullptr ? instances.find_or_add(*node, next) : next;
        if (member.object == next) {
            outline_.objects.push_back({family != nullptr ? family->name : member.name});
        }
        outline_.objects[member.object].instances.push_back(index);
    }
}

/// For each node, the owner of the nearest ancestor that has one. A LOD group's is that of its levels.
std::vector<Index> OutlineFinder::owners_above() const {
    std::vector<Index> owners(soup_.nodes.size(), no_index);
    for (Index index = 0; index < heads_.size(); ++index) {
        if (const Index head = heads_[index]; head != no_index && outline_.members[index].owner != no_index) {
            owners[head] = outline_.members[index].owner;
            const Index parent = parent_of(soup_, head);
            if (parent != no_index && soup_.nodes[parent].kind == FileNode::Kind::lod_group) {
                owners[parent] = owners[head];
            }
        }
    }
    for (Index node = 0; node < owners.size(); ++node) {
        if (const Index parent = parent_of(soup_, node); owners[node] == no_index && parent != no_index) {
            owners[node] = owners[parent];
        }
    }
    return owners;
}

/// A part with a role belongs to the sibling that it names, an ancestor, whatever else it names, or the only object.
void OutlineFinder::find_owners() {
    const std::vector<Index> measured = outline_.members_with(PartRole::measured);
    if (measured.size() == outline_.members.size()) {
        return;
    }
    const auto parent = [&](Index member) {
        return heads_[member] != no_index ? parent_of(soup_, heads_[member]) : no_index;
    };
    std::map<std::pair<std::string_view, Index>, Index> siblings;
    std::map<std::string_view, Index> anywhere;
    for (const Index index : measured) {
        const Member& member = outline_.members[index];
        for (const std::string_view name :
             {local_name(member.name), local_name(outline_.objects[member.object].name)}) {
            siblings.try_emplace({name, parent(index)}, index);
            anywhere.try_emplace(name, index);
        }
    }
    const std::vector<Index> above = owners_above();
    const auto owner_of = [&](Index index) {
        const std::vector<std::string_view> targets = collision_targets(outline_.members[index].name);
        for (const std::string_view target : targets) {
            if (const auto sibling = siblings.find({target, parent(index)}); sibling != siblings.end()) {
                return sibling->second;
            }
        }
        if (above[heads_[index]] != no_index) {
            return above[heads_[index]];
        }
        const auto named =
            std::ranges::find_if(targets, [&](std::string_view name) { return anywhere.contains(name); });
        return named != targets.end() ? anywhere[*named] : measured.size() == 1 ? measured.front() : no_index;
    };
    for (Index index = 0; index < heads_.size(); ++index) {
        if (Member& member = outline_.members[index]; member.owner == no_index) {
            member.owner = owner_of(index);
        }
    }
}

} // namespace

std::size_t Outline::most_levels(std::span<const Index> some) const {
    std::size_t most = 1;
    for (const Index member : some) {
        most = std::max(most, members[member].levels.size());
    }
    return most;
}

std::vector<Index> Outline::members_with(PartRole role) const {
    std::vector<Index> found;
    for (Index index = 0; index < members.size(); ++index) {
        if (members[index].role == role) {
            found.push_back(index);
        }
    }
    return found;
}

std::optional<std::size_t> Outline::level_of(Index member) const {
    if (members[member].owner == no_index) {
        return std::nullopt;
    }
    const std::vector<Index>& levels = members[members[member].owner].levels;
    const auto found = std::ranges::find(levels, member);
    return found != levels.end() ? std::optional<std::size_t>(found - levels.begin()) : std::nullopt;
}

Outline find_outline(const Soup& soup, Roles roles) {
    Outline outline = OutlineFinder(soup, roles).find();
    return outline.objects.empty() ? OutlineFinder(soup, Roles::ignored).find() : std::move(outline);
}

} // namespace hullscope
