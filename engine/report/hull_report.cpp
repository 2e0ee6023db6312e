#include "engine/report/hull_report.hpp"

#include "engine/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace hullscope {
namespace {

constexpr int format_version = 1;

double cubed(double value) {
    return value * value * value;
}

std::string point_json(const Vec3& p) {
    return fmt::format("[{}, {}, {}]", p.x, p.y, p.z);
}

// A shape's place and size, as keys that follow others.

std::string size_json(const Sphere& sphere, double metres) {
    return fmt::format(R"(, "center": {}, "radius": {})", point_json(sphere.center * metres), sphere.radius * metres);
}

std::string size_json(const FittedCapsule& capsule, double metres) {
    return fmt::format(R"(, "ends": [{}, {}], "radius": {})", point_json(capsule.ends[0] * metres),
                       point_json(capsule.ends[1] * metres), capsule.radius * metres);
}

std::string size_json(const FittedBox& box, double metres) {
    return fmt::format(R"(, "center": {}, "axes": [{}, {}, {}], "half_sides": {})", point_json(box.center * metres),
                       point_json(box.axes[0]), point_json(box.axes[1]), point_json(box.axes[2]),
                       point_json(box.half_sides * metres));
}

/// In the order of `SimpleShape`.
constexpr std::array<std::array<const char*, 2>, 3> simple_shape_names{
    {{"box", "boxes"}, {"sphere", "spheres"}, {"capsule", "capsules"}}};

std::string primitive_json(const std::optional<SimpleShape>& shape, double metres) {
    if (!shape) {
        return "null";
    }
    return fmt::format(R"({{"shape": "{}"{}}})", simple_shape_names.at(shape->index())[0],
                       std::visit([&](const auto& which) { return size_json(which, metres); }, *shape));
}

/// " (2 boxes and 1 capsule)", or nothing.
std::string primitives_text(const CollisionHulls& coarse) {
    std::vector<std::string> kinds;
    for (std::size_t kind = 0; kind < simple_shape_names.size(); ++kind) {
        const auto count = std::ranges::count_if(
            coarse.roles, [&](const HullRole& role) { return role.primitive && role.primitive->index() == kind; });
        if (count > 0) {
            kinds.push_back(counted(count, simple_shape_names.at(kind)[0], simple_shape_names.at(kind)[1]));
        }
    }
    return kinds.empty() ? "" : " (" + listed(kinds) + ")";
}

std::string fit_json(const CollisionFit& fit, double metres) {
    return fmt::format(R"(, "excess": {}, "miss": {})", fit.excess.distance * metres, fit.miss.distance * metres);
}

std::string fit_text(const CollisionFit& fit, double metres) {
    const auto line = [&](const char* name, const Deviation& worst, const char* meaning) {
        const Vec3 at = worst.from * metres;
        return worst.distance == 0
                   ? fmt::format("  {:<11}none\n", name)
                   : fmt::format("  {:<11}{} m of {}, at ({}, {}, {})\n", name, format_number(worst.distance * metres),
                                 meaning, format_number(at.x), format_number(at.y), format_number(at.z));
    };
    return line("Excess", fit.excess, "collision off the mesh") + line("Miss", fit.miss, "mesh outside the collision");
}

/// The keys that a budget adds. Notes are our own words, so they need no escapes.
std::string coarse_json(const CollisionHulls& coarse, double metres) {
    std::vector<std::string> hulls;
    hulls.reserve(coarse.hulls.size());
    for (const CoarseHull& hull : coarse.hulls) {
        hulls.push_back(fmt::format(
            R"({{"vertices": {}, "faces": {}, "triangles": {}, "volume": {}, "volume_share": {}, "error": {}, "thickness": {}, "primitive": {}}})",
            hull.vertices.size(), hull.faces, hull.triangles.size(), hull.volume * cubed(metres),
            hull.volume / hull.full_volume, hull.error * metres, hull.thickness * metres,
            primitive_json(coarse.roles.at(hulls.size()).primitive, metres)));
    }
    return fmt::format(R"(, "error": {0}, "volume_share": {1}, "hulls": [{2}], "notes": [{4}{3}{4}])",
                       coarse.error * metres, coarse.volume / coarse.full_volume, fmt::join(hulls, ", "),
                       fmt::join(coarse.notes, R"(", ")"), coarse.notes.empty() ? "" : "\"");
}

std::string shapes_json(const ShapeFits& fits, double metres) {
    const auto key = [](FittedShape shape) { return lower_case(portable_name(name_of(shape))); };
    const std::array<std::string, fitted_shapes.size()> sizes{
        size_json(fits.sphere, metres),
        fmt::format(R"(, "min": {}, "max": {})", point_json(fits.aabb.min * metres),
                    point_json(fits.aabb.max * metres)),
        size_json(fits.capsule, metres), size_json(fits.oriented_box, metres)};
    std::string text = R"(, "shapes": {)";
    for (const FittedShape shape : fitted_shapes) {
        text += fmt::format(R"("{}": {{"volume": {}{}}}, )", key(shape), fits.volume_of(shape) * cubed(metres),
                            sizes.at(static_cast<std::size_t>(shape)));
    }
    return text + fmt::format(R"("cheapest_that_fits": "{}"}})", key(fits.cheapest_that_fits()));
}

std::string shapes_text(const ShapeFits& fits, double metres) {
    std::string text = "\n";
    for (const FittedShape shape : fitted_shapes) {
        text += fmt::format("  {:<13}{:>10} m³ {:>8}{}\n", name_of(shape),
                            format_number(fits.volume_of(shape) * cubed(metres)),
                            share_text(fits.volume_of(shape), fits.hull_volume),
                            shape == fits.cheapest_that_fits() ? "  the cheapest that fits" : "");
    }
    return text;
}

} // namespace

HullFigures hull_figures(const ConvexHull& hull, double metres_per_unit) {
    const double square = metres_per_unit * metres_per_unit;
    return {hull.dimension, hull.vertices.size(), hull.face_count(), hull.volume * square * metres_per_unit,
            hull.area * square};
}

HullFigures hull_figures(const CollisionHulls& hulls, double metres_per_unit) {
    return {3, hulls.vertices, hulls.faces, hulls.volume * cubed(metres_per_unit),
            hulls.area * metres_per_unit * metres_per_unit};
}

std::string share_text(double part, double whole) {
    return whole > 0 ? fmt::format("{:.{}f}%", 100 * part / whole, part < 10 * whole ? 1 : 0) : "–";
}

std::string hull_text(const HullReport& report) {
    const HullFigures& hull = report.hull;
    const std::optional<CollisionFit>& fit = report.fit();
    constexpr std::array kinds{"a point", "a segment", "a flat polygon", "a solid"};
    const auto count = [](std::size_t value) { return format_count(static_cast<std::int64_t>(value)); };
    std::string text =
        fmt::format("{}\n  Points     {}\n  Dimension  {} ({})\n  Vertices   {}\n  Faces      {}\n  Volume     {} m³\n"
                    "  Area       {} m²\n",
                    printable(report.name) + (report.appendices.empty() ? "" : ", and its exact hull"),
                    count(report.points), hull.dimension, kinds.at(hull.dimension), count(hull.vertices),
                    count(hull.faces), format_number(hull.volume), format_number(hull.area));
    if (const auto& coarse = report.coarse) {
        text += fmt::format("  Hulls      {}{}\n", count(coarse->hulls.size()), primitives_text(*coarse));
        if (!fit) { // these say nothing of a mesh's hollows
            text += fmt::format("  Share      {} of the full volume\n  Error      {} m\n",
                                share_text(coarse->volume, coarse->full_volume),
                                format_number(coarse->error * report.metres_per_unit));
        }
    }
    text += fit ? fit_text(*fit, report.metres_per_unit) : "";
    for (const std::string& note : report.coarse ? report.coarse->notes : std::vector<std::string>()) {
        text += fmt::format("  Note       {}\n", note);
    }
    text += fmt::format("  Time       {} ms\n", format_number(1000 * report.seconds));
    text += report.shapes ? shapes_text(*report.shapes, report.metres_per_unit) : "";
    for (const HullAppendix& appendix : report.appendices) {
        text += appendix.text;
    }
    return text;
}

std::string hull_json(const HullReport& report) {
    const HullFigures& hull = report.hull;
    const std::optional<CollisionFit>& fit = report.fit();
    std::string appendices;
    for (const HullAppendix& appendix : report.appendices) {
        appendices += fmt::format(R"(, "{}": {})", appendix.key, appendix.json);
    }
    return fmt::format(
        R"({{"format": {}, "points": {}, "dimension": {}, "vertices": {}, "faces": {}, "volume": {}, "area": {}, "seconds": {}{}{}{}{}}})"
        "\n",
        format_version, report.points, hull.dimension, hull.vertices, hull.faces, hull.volume, hull.area,
        report.seconds, report.coarse ? coarse_json(*report.coarse, report.metres_per_unit) : "",
        fit ? fit_json(*fit, report.metres_per_unit) : "",
        report.shapes ? shapes_json(*report.shapes, report.metres_per_unit) : "", appendices);
}

std::string hull_obj(std::span<const Vec3> points, const ConvexHull& hull) {
    std::string text;
    for (const Index vertex : hull.vertices) {
        text += fmt::format("v {} {} {}\n", points[vertex].x, points[vertex].y, points[vertex].z);
    }
    const auto number = [&](Index vertex) {
        return std::ranges::lower_bound(hull.vertices, vertex) - hull.vertices.begin() + 1;
    };
    for (const auto& [a, b, c] : hull.triangles()) {
        text += fmt::format("f {} {} {}\n", number(a), number(b), number(c));
    }
    return text + (hull.dimension == 0 ? "p 1\n" : hull.dimension == 1 ? "l 1 2\n" : "");
}

} // namespace hullscope
