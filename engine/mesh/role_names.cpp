#include "engine/mesh/role_names.hpp"

#include "engine/core/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace hullscope {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::array<std::string_view, 4> unreal_prefixes{"UCX_", "UBX_", "USP_", "UCP_"};
constexpr std::size_t prefix_size = 4;

std::string_view without_trailing(std::string_view name, std::string_view characters) {
    return name.substr(0, name.find_last_not_of(characters) + 1);
}

/// "Crate.001" gives "Crate", for a dot.
std::string_view without_number(std::string_view name, char separator) {
    const std::string_view rest = without_trailing(name, digits);
    return rest.size() < name.size() && rest.ends_with(separator) ? rest.substr(0, rest.size() - 1) : name;
}

/// What stands before one of Godot's suffixes. Godot looks past the number that a modeller adds to a copy.
std::optional<std::string_view> before_suffix(std::string_view name, std::string_view suffix) {
    name = without_trailing(name, "0123456789._ ");
    if (name.size() <= suffix.size()) {
        return std::nullopt;
    }
    const std::size_t separator = name.size() - suffix.size() - 1;
    const bool found = std::string_view("-_$").find(name[separator]) != std::string_view::npos &&
                       lower_case(name.substr(separator + 1)) == suffix;
    return found ? std::optional(name.substr(0, separator)) : std::nullopt;
}

/// Our own exports call a shape of "Crate" "Crate_hull_00".
std::string_view without_shape_label(std::string_view name) {
    const std::string_view rest = without_number(name, '_');
    for (const std::string_view label : {"_hull", "_box", "_sphere", "_capsule"}) {
        if (rest.ends_with(label)) {
            return rest.substr(0, rest.size() - label.size());
        }
    }
    return name;
}

} // namespace

std::string_view local_name(std::string_view name) {
    return name.substr(name.rfind(':') + 1);
}

bool has_unreal_collision_prefix(std::string_view name) {
    return std::ranges::count(unreal_prefixes, local_name(name).substr(0, prefix_size)) > 0;
}

bool is_collision_name(std::string_view name) {
    return !collision_targets(name).empty();
}

std::vector<std::string_view> collision_targets(std::string_view name) {
    name = local_name(name);
    if (has_unreal_collision_prefix(name)) {
        const std::string_view rest = name.substr(prefix_size);
        return {rest, without_number(rest, '.'), without_number(without_number(rest, '.'), '_')};
    }
    for (const std::string_view suffix : {"colonly", "convcolonly", "occonly", "navmesh"}) {
        if (const std::optional<std::string_view> target = before_suffix(name, suffix)) {
            return {*target, without_shape_label(*target)};
        }
    }
    return {};
}

bool is_occluder_or_navmesh(std::string_view name) {
    return before_suffix(name, "occonly") || before_suffix(name, "navmesh");
}

bool is_not_imported(std::string_view name) {
    return before_suffix(name, "noimp").has_value();
}

std::optional<LevelName> level_name(std::string_view name) {
    constexpr std::string_view marker = "_lod";
    const std::string lowered = lower_case(name);
    for (std::size_t stem = lowered.find(marker, 1); stem != std::string::npos; stem = lowered.find(marker, stem + 1)) {
        unsigned level = 0;
        const auto [end, error] = std::from_chars(name.data() + stem + marker.size(), name.data() + name.size(), level);
        const std::string_view tail = name.substr(end - name.data());
        if (error == std::errc() && (tail.empty() || tail.find_first_of("._-") == 0)) {
            return LevelName{name.substr(0, stem), level, tail};
        }
    }
    return std::nullopt;
}

} // namespace hullscope
