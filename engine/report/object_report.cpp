#include "engine/report/object_report.hpp"

#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/report/unit_choice.hpp"

#include <map>

namespace hullscope {

std::vector<LeftOut> left_out_of(const Outline& outline) {
    std::vector<LeftOut> parts;
    for (const Member& member : outline.members) {
        if (member.role != PartRole::measured) {
            parts.push_back({member.name, member.role});
        }
    }
    return parts;
}

std::string left_out_text(std::span<const LeftOut> parts) {
    std::string text;
    for (const auto& [role, words] : {std::pair{PartRole::lod, "later LOD"},
                                      {PartRole::collision, "collision part"},
                                      {PartRole::hidden, "hidden part"}}) {
        if (const auto count = std::ranges::count(parts, role, &LeftOut::role); count > 0) {
            text += (text.empty() ? "" : ", ") + counted(count, words);
        }
    }
    return text;
}

Belongings belongings_of(const Outline& outline, std::span<const Index> members) {
    std::map<Index, bool> has_collision; // by object
    const auto object_of = [&](const Member& member) {
        return member.owner != no_index ? outline.members[member.owner].object : no_index;
    };
    for (const Index member : members) {
        has_collision[object_of(outline.members[member])] = false;
    }
    has_collision.erase(no_index);
    if (has_collision.empty()) {
        return {};
    }
    for (const Member& member : outline.members) {
        if (member.role == PartRole::collision && has_collision.contains(object_of(member))) {
            has_collision[object_of(member)] = true;
        }
    }
    Belongings belongings{has_collision.size(), 0, outline.members.size(), true};
    for (const auto& [object, collides] : has_collision) {
        belongings.instances += outline.objects[object].instances.size();
        belongings.levels = std::min(belongings.levels, outline.most_levels(first_instance(outline, object)));
        belongings.has_collision &= collides;
    }
    return belongings;
}

Report make_part_report(std::string path, std::shared_ptr<const Measures> measures, const ReportSettings& settings) {
    Report report = make_report(std::move(path), std::move(measures), settings);
    for (const std::string& doubt : choose_unit(*report.measures, settings).warnings) {
        std::erase(report.warnings, doubt);
    }
    return report;
}

ObjectReport make_object_report(const Outline& outline, Index object, Report report) {
    const std::string stem = to_utf8(path_from_utf8(report.path).stem());
    const auto named = [&](const std::string& name) { return name.empty() ? stem : name; };
    const std::vector<Index>& instances = outline.objects[object].instances;
    ObjectReport made{named(outline.objects[object].name), instances.size(), {}, std::move(report)};
    for (const Index level : outline.members[instances.front()].levels) {
        made.levels.push_back({named(outline.members[level].name), outline.members[level].triangles});
    }
    return made;
}

} // namespace hullscope
