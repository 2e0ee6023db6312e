#include "app/overlays/objects/subject.hpp"

#include "engine/core/text.hpp"
#include "engine/mesh/member_names.hpp"
#include "engine/report/object_report.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

/// From 0.
std::int64_t place_of(Index member, const std::vector<Index>& members) {
    return std::ranges::find(members, member) - members.begin();
}

std::string selected_text(const Outline& outline, Index selected) {
    const Member& member = outline.members[selected];
    switch (member.role) {
    case PartRole::measured:
        if (const std::vector<Index>& instances = outline.objects[member.object].instances; instances.size() > 1) {
            return fmt::format("Instance {} of {}", format_count(place_of(selected, instances) + 1),
                               format_count(std::ssize(instances)));
        }
        return outline.objects.size() > 1 ? "One of " + counted(outline.objects.size(), "object") : "The only object";
    case PartRole::lod:
        if (const std::optional<std::size_t> level = outline.level_of(selected)) {
            return fmt::format("LOD {} of {}", *level, display_name(outline, member.owner));
        }
        return "A later LOD";
    case PartRole::collision:
        return "A collision part";
    case PartRole::hidden:
        break;
    }
    return "A hidden part";
}

} // namespace

std::string subject_text(const Document& document) {
    const Asset& asset = *document.asset();
    if (!asset.contents) {
        return {};
    }
    const Outline& outline = asset.contents->outline;
    if (const std::optional<Index> selected = document.choice().selected) {
        return selected_text(outline, *selected) + " in " + asset.name;
    }
    const std::size_t placed = whole_of(document.asset())->members.size();
    if (placed == 1) {
        return "Without " + left_out_text(left_out_of(outline));
    }
    const std::string all = placed == outline.objects.size()
                                ? counted(placed, "object")
                                : counted(placed, "instance") + " of " + counted(outline.objects.size(), "object");
    return asset.members.size() == placed ? all + ", measured together"
                                          : format_count(std::ssize(asset.members)) + " of " + all + ": those shown";
}

} // namespace hullscope
