#include "app/modes/mesh/patch_table.hpp"

#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"

#include <algorithm>

namespace hullscope {
namespace {

TableCell count_cell(std::int64_t count) {
    return {format_count(count), static_cast<double>(count)};
}

std::string orientation_text(const Topology& /*topology*/, const Patch& patch) {
    return patch.orientable ? std::array{"yes", "cavity", "inside out"}[static_cast<std::size_t>(patch.facing)] : "no";
}

std::string orientation_text(const Topology& topology, const Component& component) {
    const auto patches = std::span(topology.patches).subspan(component.first_patch, component.patch_count);
    if (patches.size() == 1) {
        return orientation_text(topology, patches.front());
    }
    if (!component.orientable) {
        return "no";
    }
    const auto inside_out = std::ranges::count(patches, Facing::inside_out, &Patch::facing);
    return inside_out > 0 ? format_count(inside_out) + " inside out" : "yes";
}

/// `Row` is `Component` or `Patch`.
template <class Row>
void add_counts(std::vector<TableColumn>& columns, const Topology& topology, const std::vector<Row>& rows) {
    const auto add = [&](const char* title, float width, std::int64_t SurfaceCounts::* count,
                         ColumnNeed need = ColumnNeed::always) {
        columns.push_back(
            {title, width, [&rows, count](std::size_t row) { return count_cell(rows[row].*count); }, need});
    };
    add("V", 66, &SurfaceCounts::vertices, ColumnNeed::if_room);
    add("E", 70, &SurfaceCounts::edges, ColumnNeed::if_room);
    add("F", 70, &SurfaceCounts::faces);
    columns.push_back({"χ", 42, [&rows](std::size_t row) { return count_cell(rows[row].euler()); }});
    add("Boundaries", 92, &SurfaceCounts::boundary_loops, ColumnNeed::if_room);
    columns.push_back(
        {"Orientable", 90, [&](std::size_t row) { return TableCell{orientation_text(topology, rows[row])}; }});
    add("Genus", 66, &SurfaceCounts::genus);
}

TableColumn number_column() {
    return {"#", 46, [](std::size_t row) { return count_cell(static_cast<std::int64_t>(row + 1)); }};
}

std::string named(std::string surface, const std::string& part) {
    return part.empty() ? surface : surface.append(" · ").append(part);
}

std::vector<TableColumn> component_columns(const Mesh& mesh, const Topology& topology) {
    std::vector<TableColumn> columns{
        number_column(), {"Surface", 0, [&](std::size_t row) {
                              const Component& component = topology.components[row];
                              return TableCell{named(component_name(component),
                                                     part_name(mesh, topology.patches[component.first_patch]))};
                          }}};
    add_counts(columns, topology, topology.components);
    return columns;
}

std::vector<TableColumn> patch_columns(const Mesh& mesh, const Topology& topology) {
    std::vector<TableColumn> columns{
        number_column(),
        {"Surface", 0,
         [&](std::size_t row) {
             return TableCell{named(surface_name(topology.patches[row]), part_name(mesh, topology.patches[row]))};
         }},
        {"Comp.", 62, [&](std::size_t row) { return count_cell(topology.patches[row].component + 1); }}};
    add_counts(columns, topology, topology.patches);
    return columns;
}

} // namespace

bool PatchTable::draw(Ui& ui, const Area& scene, const Asset& asset) {
    if (!shown || !asset.measures->topology) {
        return false;
    }
    const Topology& topology = *asset.measures->topology;
    begin_side_card(ui, "patches", scene, 850);
    const std::array titles{counted(topology.components.size(), "component"),
                            counted(topology.patches.size(), "patch", "patches")};
    for (const Rows kind : {Rows::components, Rows::patches}) {
        if (button(ui, titles[static_cast<std::size_t>(kind)].c_str(),
                   rows_ == kind ? Emphasis::primary : Emphasis::plain)) {
            rows_ = kind;
            clear_selection();
        }
        ImGui::SameLine();
    }
    if (button(ui, "Close")) {
        shown = false;
        clear_selection();
    }
    const bool whole = rows_ == Rows::components;
    std::vector<TableColumn> columns = (whole ? component_columns : patch_columns)(asset.mesh, topology);
    if (ImGui::GetContentRegionAvail().x < ui.px(760)) {
        std::erase_if(columns, [](const TableColumn& column) { return column.need == ColumnNeed::if_room; });
    }
    const std::optional<std::size_t> clicked =
        table_.draw(ui, whole ? "components" : "patches", columns,
                    whole ? topology.components.size() : topology.patches.size(), selected_, scene.size().y / 3.5F);
    ImGui::End();
    selected_ = clicked ? clicked : selected_;
    return clicked.has_value();
}

std::optional<PatchRange> PatchTable::selection(const Topology& topology) const {
    if (!selected_) {
        return std::nullopt;
    }
    if (rows_ == Rows::patches) {
        return PatchRange{static_cast<Index>(*selected_), 1};
    }
    return PatchRange{topology.components[*selected_].first_patch, topology.components[*selected_].patch_count};
}

void PatchTable::clear_selection() {
    selected_.reset();
    table_.sort_again();
}

} // namespace hullscope
