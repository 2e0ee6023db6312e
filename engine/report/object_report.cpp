#include "engine/report/object_report.hpp"

#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/mesh/extract.hpp"
#include "engine/report/unit_choice.hpp"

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

std::shared_ptr<const Measures> measure_object(const Soup& soup, const Outline& outline, Index object, Weld how,
                                               const MeasureOptions& options, Progress* progress) {
    const std::span first = std::span(outline.objects[object].instances).first(1);
    return measure(weld(extract(soup, outline, first), how, progress), options, progress);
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
