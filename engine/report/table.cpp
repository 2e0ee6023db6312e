#include "engine/report/table.hpp"

#include "engine/core/text.hpp"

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

std::string joined(const std::vector<std::string>& lines, std::string_view between) {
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

bool has_several_objects(const AuditEntry& entry) {
    return entry.object_count > 1;
}

/// For spreadsheets, new columns go at the end.
std::vector<Column> all_columns() {
    using enum ColumnKind;
    using enum TableWidth;
    using R = const Report&;
    using O = const ObjectReport&;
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

std::string group_label(const AuditRow& row) {
    if (row.report() == nullptr) {
        return failed_label;
    }
    return row.report()->lod ? row.report()->lod->group : point_cloud_label;
}

} // namespace hullscope
