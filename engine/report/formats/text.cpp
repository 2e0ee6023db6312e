#include "engine/core/text.hpp"

#include "engine/report/formats.hpp"
#include "engine/report/formats/aligned.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace hullscope {
namespace {

class Sheet {
public:
    explicit Sheet(std::string_view title) : text_(printable(title) + "\n") {}

    /// Nothing is written for an empty value.
    void row(std::string_view label, std::string_view value) {
        if (!value.empty()) {
            text_ += fmt::format("  {:<22}{}\n", label, printable(value));
        }
    }

    [[nodiscard]] bool has_rows() const { return text_.find('\n') + 1 < text_.size(); }
    void gap() { text_ += '\n'; }
    std::string take() { return std::move(text_); }

private:
    std::string text_;
};

std::string triple(const Vec3& v, std::string_view between) {
    return fmt::format("{1}{0}{2}{0}{3}", between, format_number(v.x), format_number(v.y), format_number(v.z));
}

void add_verdict(Sheet& sheet, const Report& report, const Topology& topology) {
    sheet.row("Euler characteristic", format_count(topology.euler()));
    sheet.row("Genus", fmt::format("{} ({})", format_count(topology.genus), shape_text(topology)));
    sheet.row("Openings", openings_text(report.openings()));
    sheet.row("See-through", format_share(report.measures->see_through));
    sheet.row("LOD Group", report.lod->group);
    sheet.row("  because", report.lod->reason);
    for (const std::string& advice : report.lod->advice) {
        sheet.row("  advice", advice);
    }
    sheet.row("  cut-outs", foliage_text(report));
    sheet.gap();
}

std::string counts_text(const SurfaceCounts& counts) {
    return fmt::format("{}, {}, {}", counted(counts.vertices, "vertex", "vertices"), counted(counts.edges, "edge"),
                       counted(counts.faces, "face"));
}

void add_topology(Sheet& sheet, const Topology& topology) {
    const Formula formula = euler_formula(topology);
    sheet.row("V, E, F", counts_text(topology.untriangulated()));
    sheet.row("  in triangles", topology.polygons ? counts_text(topology) : "");
    sheet.row("Components", format_count(std::ssize(topology.components)) + ", in " +
                                counted(topology.patches.size(), "patch", "patches"));
    sheet.row("Boundary loops", format_count(topology.boundary_loops));
    sheet.row("Orientable", topology.orientable ? "yes" : "no");
    sheet.row("Flipped faces", topology.flipped_faces > 0 ? format_count(topology.flipped_faces) : "");
    sheet.row("Inside out",
              topology.inside_out_patches > 0 ? counted(topology.inside_out_patches, "patch", "patches") : "");
    sheet.row("Manifold", topology.manifold()
                              ? "yes"
                              : fmt::format("no, at {} and {}", counted(topology.nonmanifold_edges, "edge"),
                                            counted(topology.nonmanifold_vertices, "vertex", "vertices")));
    sheet.row("Betti numbers", fmt::format("{}, {}, {}", topology.betti[0], topology.betti[1], topology.betti[2]));
    sheet.row("Formula", fmt::format("{}   ({})", formula.symbols, formula.legend));
    sheet.row("", formula.numbers);
    sheet.gap();
}

void add_shape(Sheet& sheet, const Report& report) {
    const HullFigures& hull = report.hull;
    constexpr std::array kinds{"a point", "a segment", "a flat polygon", "a solid"};
    sheet.row("Unit", unit_text(report));
    sheet.row("Size", triple(report.box.size(), " × ") + " m");
    sheet.row("Radius", format_number(report.sphere.radius) + " m");
    if (report.lod) {
        sheet.row("Surface area", format_number(report.surface_area) + " m²");
        sheet.row("Shading model", shading_text(report));
    }
    sheet.row("Convex hull", fmt::format("{} with {} and {}, volume {} m³, area {} m²", kinds.at(hull.dimension),
                                         counted(hull.vertices, "vertex", "vertices"), counted(hull.faces, "face"),
                                         format_number(hull.volume), format_number(hull.area)));
    const Dropped& dropped = report.measures->dropped;
    sheet.row("Welded away", dropped.merged_vertices > 0 ? counted(dropped.merged_vertices, "vertex", "vertices") : "");
    sheet.row("Dropped", dropped_text(dropped));
}

TextRow surface_row(std::string label, const SurfaceCounts& counts, std::string name) {
    return {std::move(label),
            format_count(counts.vertices),
            format_count(counts.edges),
            format_count(counts.faces),
            format_count(counts.euler()),
            format_count(counts.boundary_loops),
            counts.orientable ? "yes" : "no",
            format_count(counts.genus),
            std::move(name)};
}

std::string patch_table(const Measures& measures, PatchList patches) {
    const Topology& topology = *measures.topology;
    const std::size_t shown = patches == PatchList::brief && topology.patches.size() > 12 ? 8 : topology.patches.size();
    std::vector<TextRow> rows{{"Component", "V", "E", "F", "χ", "Boundaries", "Orientable", "Genus", "Surface"}};
    for (std::size_t index = 0; index < shown; ++index) {
        const Patch& patch = topology.patches[index];
        const Component& component = topology.components[patch.component];
        const bool has_part = !measures.part_names.empty() && !measures.part_names[index].empty();
        const std::string part = (has_part ? " (" + measures.part_names[index] + ")" : "") +
                                 (patch.facing == Facing::inside_out ? ", inside out" : "");
        const bool is_whole = component.patch_count == 1 && component.euler() == patch.euler();
        if (index == component.first_patch) {
            rows.push_back(surface_row(std::to_string(patch.component + 1), component,
                                       component_name(component) + (is_whole ? part : "")));
        }
        if (!is_whole) {
            rows.push_back(surface_row(fmt::format("  patch {}", index + 1), patch, surface_name(patch) + part));
        }
    }
    using enum ColumnKind;
    const std::size_t rest = topology.patches.size() - shown;
    return aligned(std::move(rows), {text, number, number, number, number, number, text, number, text}, "  ") +
           (rest > 0 ? fmt::format("  and {}, which --patches lists\n", counted(rest, "more patch", "more patches"))
                     : "");
}

std::string loop_table(const Loops& loops, double metres_per_unit) {
    if (loops.loops.empty()) {
        return "  There are no handle or tunnel loops, since no patch has a genus above 0.\n";
    }
    std::vector<TextRow> rows{{"Loop", "Patch", "Length (m)", "Curves"}};
    for (const Loop& loop : loops.loops) {
        rows.push_back({name_of(loop.kind), std::to_string(loop.patch + 1),
                        format_number(loop.length * metres_per_unit), std::to_string(loop.curves.size())});
    }
    using enum ColumnKind;
    std::string table = aligned(std::move(rows), {text, number, number, number}, "  ");
    for (const std::string& note : loops.notes) {
        table += "  " + note + ".\n";
    }
    return table;
}

std::string chain_table(std::span<const ChainLevel> levels, double metres_per_unit) {
    std::vector<TextRow> rows{{"LOD", "Triangles", "Error", "One pixel at", "Genus", "Openings", "Marks"}};
    for (std::size_t number = 0; number < levels.size(); ++number) {
        const ChainLevel& level = levels[number];
        const double error = level.error.distance * metres_per_unit;
        rows.push_back({std::to_string(number), format_count(static_cast<std::int64_t>(level.triangles)),
                        format_length(error), format_length(distance_of_one_pixel(error)), format_count(level.genus),
                        format_count(level.openings), fmt::format("{}", fmt::join(marks_of(levels, number), ", "))});
    }
    using enum ColumnKind;
    return aligned(std::move(rows), {number, number, number, number, number, number, text}, "  ");
}

std::string chain_tables(const Report& report, const Extras& extras) {
    std::string text;
    if (!extras.own_chain.empty()) {
        text += "\n  The file's own LODs:\n" + chain_table(extras.own_chain, report.metres_per_unit);
    }
    const std::string group = printable(report.lod->group);
    if (extras.group_chain->empty()) {
        return text + "\n  " + no_chain_text(group) + "\n";
    }
    return text + fmt::format("\n  The LODs that {} would give:\n{}  Pixels are at 1080 rows and 60°. {}\n", group,
                              chain_table(*extras.group_chain, report.metres_per_unit), reducer_caveat);
}

void add_failures(Sheet& sheet, std::span<const std::string> messages) {
    for (const std::string& message : messages) {
        sheet.row("Failed check", message);
    }
}

void add_object(Sheet& sheet, const ObjectReport& object) {
    sheet.row("Instances", object.instances > 1 ? format_count(static_cast<std::int64_t>(object.instances)) : "");
    for (std::size_t level = 0; level < object.levels.size() && object.levels.size() > 1; ++level) {
        sheet.row(fmt::format("LOD {}", level),
                  object.levels[level].name + ", " + counted(object.levels[level].triangles, "triangle"));
    }
}

void add_left_out(Sheet& sheet, std::span<const LeftOut> parts) {
    constexpr std::size_t most = 8;
    sheet.row("Left out", parts.empty() ? "" : left_out_text(parts) + "; --all-parts measures everything");
    for (const LeftOut& part : parts.first(std::min(parts.size(), most))) {
        sheet.row(fmt::format("  {}", name_of(part.role)), part.name);
    }
    sheet.row("", parts.size() > most ? "and " + counted(parts.size() - most, "more", "more") + ", which --json lists"
                                      : "");
}

/// Adds the report below whatever the sheet begins with.
std::string finished(Sheet sheet, const Report& report, const Extras& extras, PatchList patches) {
    if (sheet.has_rows()) {
        sheet.gap();
    }
    if (const Topology* topology = report.topology()) {
        add_verdict(sheet, report, *topology);
        add_topology(sheet, *topology);
    } else {
        sheet.row("Point cloud", counted(report.measures->points, "point") + ", so it has no topology or LOD Group");
    }
    add_shape(sheet, report);
    std::string text = sheet.take() + (extras.group_chain ? chain_tables(report, extras) : "");
    if (report.topology() != nullptr && (report.topology()->patches.size() > 1 || patches == PatchList::full)) {
        text += "\n" + patch_table(*report.measures, patches);
    }
    if (report.measures->loops) {
        text += "\n" + loop_table(*report.measures->loops, report.metres_per_unit);
    }
    return text;
}

} // namespace

std::string to_text(const AuditEntry& entry, PatchList patches) {
    const Report& report = entry.report.value();
    const bool is_its_object =
        entry.objects && entry.objects->size() == 1 && entry.objects->front().report.measures == report.measures;
    Sheet sheet(entry.path);
    if (is_its_object) {
        sheet.row("Object", entry.objects->front().name);
        add_object(sheet, entry.objects->front());
    } else if (entry.object_count > 1) {
        sheet.row("Objects", format_count(static_cast<std::int64_t>(entry.object_count)) + ", measured together here" +
                                 (entry.objects ? "" : "; --objects reports on each"));
    }
    add_left_out(sheet, entry.left_out);
    add_failures(sheet, entry.failed_checks());
    std::string text = finished(std::move(sheet), report, entry.extras, patches);
    if (entry.objects && !is_its_object) {
        for (const ObjectReport& object : *entry.objects) {
            Sheet own(entry.path + ": " + object.name);
            add_object(own, object);
            add_failures(own, AuditRow{&entry, &object}.failed_checks());
            text += "\n" + finished(std::move(own), object.report, object.extras, patches);
        }
    }
    return text;
}

} // namespace hullscope
