#include "engine/report/wording.hpp"

#include "engine/core/text.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

Formula formula_of(const SurfaceCounts& counts, std::size_t surfaces, std::int64_t cross_caps,
                   std::optional<std::int64_t> joins) {
    Formula formula{"V − E + F = 2s − 2g",
                    fmt::format("{} = 2·{} − 2·{}", euler_sum(counts),
                                format_count(static_cast<std::int64_t>(surfaces)),
                                format_count(counts.genus - cross_caps)),
                    fmt::format("s {}, g {}", joins ? "patches" : "components", cross_caps > 0 ? "handles" : "genus")};
    const auto subtract = [&](const char* symbol, std::int64_t value, const char* meaning) {
        formula.symbols += fmt::format(" − {}", symbol);
        formula.numbers += " − " + (value < 0 ? "(" + format_count(value) + ")" : format_count(value));
        formula.legend += fmt::format(", {} {}", symbol, meaning);
    };
    if (cross_caps > 0) {
        subtract("k", cross_caps, "cross-caps");
    }
    subtract("h", counts.boundary_loops, "boundary loops");
    if (joins) {
        subtract("j", *joins, "non-manifold joins");
    }
    formula.numbers += " = " + format_count(counts.euler());
    return formula;
}

} // namespace

std::string euler_sum(const SurfaceCounts& counts) {
    return fmt::format("{} − {} + {}", format_count(counts.vertices), format_count(counts.edges),
                       format_count(counts.faces));
}

Formula euler_formula(const Topology& topology) {
    return formula_of(topology.untriangulated(), topology.patches.size(), topology.cross_caps,
                      topology.manifold() ? std::nullopt : std::optional(topology.patch_euler - topology.euler()));
}

Formula euler_formula(const SurfaceCounts& surface) {
    return formula_of(surface, 1, 0, std::nullopt);
}

std::string shape_text(const Topology& topology) {
    return topology.components.size() == 1 ? component_name(topology.components[0])
                                           : counted(topology.components.size(), "component");
}

std::string dropped_text(const Dropped& dropped) {
    std::string text;
    const auto add = [&](std::size_t count, std::string_view singular, std::string_view plural) {
        if (count > 0) {
            text += (text.empty() ? "" : ", ") + counted(count, singular, plural);
        }
    };
    add(dropped.unused_vertices, "unused vertex", "unused vertices");
    add(dropped.degenerate_triangles, "triangle that repeats a vertex", "triangles that repeat a vertex");
    add(dropped.duplicate_triangles, "duplicate triangle", "duplicate triangles");
    return text;
}

std::string facing_text(const Topology& topology) {
    const std::string patches = topology.inside_out_patches > 0
                                    ? counted(topology.inside_out_patches, "inside-out patch", "inside-out patches")
                                    : "";
    const std::string faces = topology.flipped_faces > 0 ? counted(topology.flipped_faces, "flipped face") : "";
    return patches + (patches.empty() || faces.empty() ? "" : ", ") + faces;
}

std::string openings_text(const Openings& openings) {
    if (openings.count == 0) {
        return "none seen";
    }
    const std::string count = "about " + format_count(openings.count);
    return openings.from_materials == 0
               ? count
               : fmt::format("{} ({} from materials)", count, format_count(openings.from_materials));
}

std::string unit_name(double metres_per_unit) {
    const std::optional<Unit> unit = unit_of_length(metres_per_unit);
    return unit ? name_of(*unit) : format_number(metres_per_unit) + " m";
}

std::string unit_text(const Report& report) {
    constexpr std::array sources{" (assumed)", " (stated by the file)", ""};
    return unit_name(report.metres_per_unit / report.scale) + sources.at(static_cast<std::size_t>(report.unit_source)) +
           (report.scale != 1 ? ", scaled by " + format_number(report.scale) : "");
}

std::string shading_text(const Report& report) {
    return std::string(name_of(report.shading)) + (report.shading_inferred ? " (inferred)" : "");
}

std::string foliage_text(const Report& report) {
    const FoliageSigns& signs = report.measures->foliage;
    if (!report.shading_inferred || signs.verdict == Foliage::maybe || signs.against.empty()) {
        return "";
    }
    return signs.verdict == Foliage::yes ? "taken for foliage, though it has " + listed(signs.against)
                                         : "not taken for foliage, since it has " + listed(signs.against);
}

} // namespace hullscope
