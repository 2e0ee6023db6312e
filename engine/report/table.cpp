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

/// `Figure` takes the report of any file that was read.
template <class Figure>
constexpr auto of_report(Figure /*figure*/) {
    return [](const AuditEntry& entry) { return entry.report ? cell_of(Figure()(*entry.report)) : Cell{}; };
}

/// `Figure` takes the report of a file that has faces.
template <class Figure>
constexpr auto of_mesh(Figure /*figure*/) {
    return [](const AuditEntry& entry) {
        return entry.report && entry.report->lod ? cell_of(Figure()(*entry.report)) : Cell{};
    };
}

} // namespace

std::vector<Column> audit_columns(TableWidth width) {
    using enum ColumnKind;
    using enum TableWidth;
    using R = const Report&;
    std::vector<Column> columns{
        {"path", "File", text, terminal, [](const AuditEntry& entry) { return Cell{entry.path}; }},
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
        {"warnings", "Warnings", text, sheet, of_report([](R r) { return joined(r.warnings, " | "); })},
        {"error", "Error", text, sheet, [](const AuditEntry& entry) { return Cell{entry.error}; }},
    };
    std::erase_if(columns, [&](const Column& column) { return column.from > width; });
    return columns;
}

std::string group_label(const AuditEntry& entry) {
    if (!entry.report) {
        return failed_label;
    }
    return entry.report->lod ? entry.report->lod->group : point_cloud_label;
}

} // namespace hullscope
