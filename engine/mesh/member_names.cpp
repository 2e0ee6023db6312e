#include "engine/mesh/member_names.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <charconv>
#include <span>

namespace hullscope {
namespace {

bool stands_for_object(const Outline& outline, Index member) {
    const Index object = outline.members[member].object;
    return object != no_index && outline.objects[object].instances.front() == member;
}

std::vector<Index> namesakes(const Outline& outline, std::string_view name) {
    std::vector<Index> found;
    for (Index member = 0; member < outline.members.size(); ++member) {
        if (outline.members[member].name == name || display_name(outline, member) == name) {
            found.push_back(member);
        }
    }
    return found;
}

/// Those that a bare name may mean. Objects come before their further instances, and before parts with roles.
std::vector<Index> likeliest(const Outline& outline, const std::vector<Index>& members) {
    std::vector<Index> objects = members;
    std::erase_if(objects, [&](Index member) { return !stands_for_object(outline, member); });
    return objects.empty() ? members : objects;
}

std::string listed(const Outline& outline, std::span<const Index> members) {
    constexpr std::size_t most = 8;
    std::string text;
    for (const Index member : members.first(std::min(members.size(), most))) {
        text += fmt::format("{}'{}'", text.empty() ? "" : ", ", printable(address_of(outline, member)));
    }
    return members.size() > most ? text + " and " + counted(members.size() - most, "more", "more") : text;
}

Index numbered_member(const Outline& outline, std::string_view name) {
    const std::size_t mark = name.rfind('#');
    std::size_t number = 0;
    const char* end = name.data() + name.size();
    if (mark == std::string_view::npos || std::from_chars(name.data() + mark + 1, end, number).ptr != end) {
        return no_index;
    }
    const std::vector<Index> found = namesakes(outline, name.substr(0, mark));
    return number >= 1 && number <= found.size() ? found[number - 1] : no_index;
}

} // namespace

const std::string& display_name(const Outline& outline, Index member) {
    const Member& named = outline.members[member];
    if (named.object == no_index) {
        return named.name;
    }
    const Object& object = outline.objects[named.object];
    return named.name == outline.members[object.instances.front()].name ? object.name : named.name;
}

Index member_named(const Outline& outline, std::string_view name, std::string_view file) {
    const std::vector<Index> found = likeliest(outline, namesakes(outline, name));
    if (found.size() > 1) {
        throw Error(fmt::format("{}: {} are named '{}'; choose among {}", file, counted(found.size(), "object"),
                                printable(name), listed(outline, found)));
    }
    if (const Index member = found.empty() ? numbered_member(outline, name) : found.front(); member != no_index) {
        return member;
    }
    std::vector<Index> objects;
    for (const Object& object : outline.objects) {
        if (!object.name.empty()) {
            objects.push_back(object.instances.front());
        }
    }
    throw Error(fmt::format("{}: no object is named '{}'; it has {}", file, printable(name),
                            objects.empty() ? "no named objects" : listed(outline, objects)));
}

std::string address_of(const Outline& outline, Index member) {
    const std::string& name = display_name(outline, member);
    const std::vector<Index> found = namesakes(outline, name);
    if (!name.empty() && likeliest(outline, found) == std::vector{member}) {
        return name;
    }
    return fmt::format("{}#{}", name, std::ranges::find(found, member) - found.begin() + 1);
}

} // namespace hullscope
