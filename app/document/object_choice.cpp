#include "app/document/object_choice.hpp"

#include <map>

namespace hullscope {
namespace {

/// A member's name, and how many of that name come before it.
using Key = std::pair<std::string_view, std::size_t>;

std::vector<Key> keys_of(const Outline& outline) {
    std::map<std::string_view, std::size_t> seen;
    std::vector<Key> keys;
    keys.reserve(outline.members.size());
    for (const Member& member : outline.members) {
        keys.emplace_back(member.name, seen[member.name]++);
    }
    return keys;
}

} // namespace

std::vector<Index> ObjectChoice::members(const Outline& outline) const {
    if (selected) {
        return {*selected};
    }
    std::vector<Index> shown = outline.members_with(PartRole::measured);
    std::erase_if(shown, [&](Index member) { return hidden.contains(member); });
    return shown;
}

ObjectChoice ObjectChoice::carried_over(const Outline& from, const Outline& to) const {
    std::map<Key, Index> now;
    for (const Key& key : keys_of(to)) {
        now.emplace(key, static_cast<Index>(now.size()));
    }
    const std::vector<Key> before = keys_of(from);
    ObjectChoice carried;
    for (const Index member : hidden) {
        if (now.contains(before[member]) && to.members[now[before[member]]].role == PartRole::measured) {
            carried.hidden.insert(now[before[member]]);
        }
    }
    if (carried.members(to).empty()) {
        carried.hidden.clear();
    }
    if (selected && now.contains(before[*selected])) {
        carried.selected = now[before[*selected]];
    }
    return carried;
}

} // namespace hullscope
