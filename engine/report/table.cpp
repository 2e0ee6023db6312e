#include "engine/report/table.hpp"

#include "engine/core/text.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace hullscope {
namespace {

Cell cell_of(std::string text) {
    return {std::move(text)};
}

Cell cell_of(const char* text) {
    return {text};
}

Cell cell_of(bool yes) {
    return {yes ? "yes" : "no"};
}

Cell cell_of(double value) {
    return {format_number(value), value};
}

Cell cell_of(std::int64_t count) {
    return {format_count(count), static_cast<double>(count)};
}

std::string joined(std::span<const std::string> lines, std::string_view between) {
    return fmt::format("{}", fmt::join(lines, between));
}

Cell cell_of(std::size_t count) {
    return cell_of(static_cast<std::int64_t>(count));
}

/// `Figure` takes the report of anything that was read.
template <class Figure>
constexpr auto of_report(Figure /*figure*/) {
    return [](const AuditRow& row) { return row.report() != nullptr ? cell_of(Figure()(*row.report())) : Cell{}; };
}

/// `Figure` takes the report of something that has faces.
template <class Figure>
constexpr auto of_mesh(Figure /*figure*/) {
    return [](const AuditRow& row) {
        return row.report() != nullptr && row.report()->lod ? cell_of(Figure()(*row.report())) : Cell{};
    };
}

template <class Figure>
constexpr auto of_object(Figure /*figure*/) {
    return [](const AuditRow& row) { return row.object != nullptr ? cell_of(Figure()(*row.object)) : Cell{}; };
}

/// One figure of each level, as in "380 / 190 / 94".
template <class Figure>
constexpr auto of_levels(Figure /*figure*/) {
    return [](const AuditRow& row) {
        std::vector<std::string> figures;
        for (const ChainLevel& level : row.extras().chain()) {
            figures.push_back(Figure()(level, row.report()->metres_per_unit));
        }
        return Cell{joined(figures, " / ")};
    };
}

/// "LOD 2: openings 14 → 9 | LOD 3: stalls", or empty.
std::string chain_marks_text(std::span<const ChainLevel> levels) {
    std::vector<std::string> marked;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        if (const std::vector<std::string> marks = marks_of(levels, level); !marks.empty()) {
            marked.push_back(fmt::format("LOD {}: {}", level, joined(marks, ", ")));
        }
    }
    return joined(marked, " | ");
}

bool has_several_objects(const AuditEntry& entry) {
    return entry.object_count > 1;
}

/// For spreadsheets, new columns go at the end.
std::vector<Column> all_columns() {
    using enum ColumnKind;
    using enum TableWidth;
    using R = const Report&;
    using O = const ObjectReport&;
    using L = const ChainLevel&;
    return {
        {"path", "File", text, terminal, [](const AuditRow& row) { return Cell{row.file->path}; }},
        {"group", "LOD Group", text, terminal, of_mesh([](R r) { return r.lod->group; })},
        {"vertices", "Vertices", number, sheet, of_mesh([](R r) { return r.topology()->vertices; })},
        {"edges", "Edges", number, sheet, of_mesh([](R r) { return r.topology()->edges; })},
        {"faces", "Triangles", number, terminal, of_mesh([](R r) { return r.topology()->faces; })},
        {"components", "Components", number, page, of_mesh([](R r) { return r.topology()->betti[0]; })},
        {"euler", "Euler", number, terminal, of_mesh([](R r) { return r.topology()->euler(); })},
        {"genus", "Genus", number, terminal, of_mesh([](R r) { return r.topology()->genus; })},
        {"openings", "Openings", number, terminal, of_mesh([](R r) { return r.openings().count; })},
        {"openings_from_materials", "From materials", number, sheet,
         of_mesh([](R r) { return r.openings().from_materials; })},
        {"boundary_loops", "Boundary loops", number, sheet, of_mesh([](R r) { return r.topology()->boundary_loops; })},
        {"orientable", "Orientable", text, sheet, of_mesh([](R r) { return r.topology()->orientable; })},
        {"nonmanifold_edges", "Non-manifold edges", number, sheet,
         of_mesh([](R r) { return r.topology()->nonmanifold_edges; })},
        {"nonmanifold_vertices", "Non-manifold vertices", number, sheet,
         of_mesh([](R r) { return r.topology()->nonmanifold_vertices; })},
        {"radius", "Radius (m)", number, terminal, of_report([](R r) { return r.sphere.radius; })},
        {"surface_area", "Area (m²)", number, sheet, of_mesh([](R r) { return r.surface_area; })},
        {"hull_volume", "Hull volume (m³)", number, sheet, of_report([](R r) { return r.hull.volume; })},
        {"shading", "Shading", text, sheet, of_mesh([](R r) { return name_of(r.shading); })},
        {"shading_inferred", "Inferred", text, sheet, of_mesh([](R r) { return r.shading_inferred; })},
        {"use_as_occluder", "Use as Occluder", text, sheet, of_mesh([](R r) { return r.lod->use_as_occluder; })},
        {"nanite", "Nanite", text, sheet, of_mesh([](R r) { return r.lod->nanite; })},
        {"reason", "Because", text, page, of_mesh([](R r) { return r.lod->reason; })},
        {"advice", "Advice", text, sheet, of_mesh([](R r) { return joined(r.lod->advice, " "); })},
        {"warnings", "Warnings", text, sheet, [](const AuditRow& row) { return Cell{joined(row.warnings(), " | ")}; }},
        {"error", "Error", text, sheet, [](const AuditRow& row) { return Cell{row.file->error}; }},
        {"flipped_faces", "Flipped faces", number, sheet, of_mesh([](R r) { return r.topology()->flipped_faces; })},
        {"inside_out_patches", "Inside-out patches", number, sheet,
         of_mesh([](R r) { return r.topology()->inside_out_patches; })},
        {"object_count", "Objects", number, sheet,
         [](const AuditRow& row) { return row.file->report ? cell_of(row.file->object_count) : Cell{}; }},
        {"left_out", "Left out", text, sheet,
         [](const AuditRow& row) { return Cell{row.leads() ? left_out_text(row.file->left_out) : ""}; }},
        {"object", "Object", text, sheet, of_object([](O o) { return o.name; })},
        {"instances", "Instances", number, sheet, of_object([](O o) { return o.instances; })},
        {"levels", "LODs", number, sheet, of_object([](O o) { return o.levels.size(); })},
        {"see_through", "See-through", number, terminal,
         [](const AuditRow& row) {
             const Report* r = row.report();
             return r != nullptr && r->lod ? Cell{format_share(r->measures->see_through), r->measures->see_through}
                                           : Cell{};
         }},
        {"failed_checks", "Failed checks", text, sheet,
         [](const AuditRow& row) { return Cell{joined(row.failed_checks(), " | ")}; }},
        {"foliage", "Foliage", text, sheet, of_mesh([](R r) { return foliage_text(r); })},
        {"chain_triangles", "Triangles by LOD", text, sheet,
         of_levels([](L l, double) { return std::to_string(l.triangles); })},
        {"chain_errors", "Errors (m)", text, sheet,
         of_levels([](L l, double unit) { return fmt::format("{:.3g}", l.error.distance * unit); })},
        {"chain_distances", "One pixel at (m)", text, sheet, of_levels([](L l, double unit) {
             return fmt::format("{:.4g}", distance_of_one_pixel(l.error.distance * unit));
         })},
        {"chain_marks", "Marks", text, sheet,
         [](const AuditRow& row) { return Cell{chain_marks_text(row.extras().chain())}; }},
    };
}

} // namespace

std::vector<Column> audit_columns(TableWidth width, std::span<const AuditEntry> entries) {
    const std::vector<Column> all = all_columns();
    std::vector<Column> columns = all;
    std::erase_if(columns, [&](const Column& column) { return column.from > width; });
    const auto add = [&](std::ptrdiff_t place, std::string_view key) {
        columns.insert(columns.begin() + place, *std::ranges::find(all, key, &Column::key));
    };
    if (width != TableWidth::sheet) { // it goes with the openings
        const auto after_openings = std::ranges::find(columns, std::string_view("openings"), &Column::key) + 1;
        std::rotate(after_openings, columns.end() - 1, columns.end());
    }
    if (width != TableWidth::sheet && reported_on(entries) == ReportOn::objects) {
        add(1, "object");
        add(3, "instances");
    } else if (width != TableWidth::sheet && std::ranges::any_of(entries, has_several_objects)) {
        add(2, "object_count");
    }
    return columns;
}

ReportOn reported_on(std::span<const AuditEntry> entries) {
    const bool listed = std::ranges::any_of(entries, [](const AuditEntry& entry) { return entry.objects.has_value(); });
    return listed ? ReportOn::objects : ReportOn::files;
}

std::string contents_remark(std::span<const AuditEntry> entries) {
    std::vector<std::string> sentences;
    if (const auto several = std::ranges::count_if(entries, has_several_objects);
        several > 0 && reported_on(entries) == ReportOn::files) {
        sentences.push_back(counted(several, "file holds", "files hold") +
                            " several objects, which are measured together; --objects gives each its own row.");
    }
    std::vector<LeftOut> left_out;
    for (const AuditEntry& entry : entries) {
        left_out.insert(left_out.end(), entry.left_out.begin(), entry.left_out.end());
    }
    if (!left_out.empty()) {
        sentences.push_back("Left out: " + left_out_text(left_out) + "; --all-parts measures everything.");
    }
    return joined(sentences, " ");
}

std::string no_chain_text(const std::string& group) {
    return "The rules do not say how many LODs " + group + " has; add a [[group]] with its name and lods.";
}

std::string group_label(const AuditRow& row) {
    if (row.report() == nullptr) {
        return failed_label;
    }
    return row.report()->lod ? row.report()->lod->group : point_cloud_label;
}

} // namespace hullscope
