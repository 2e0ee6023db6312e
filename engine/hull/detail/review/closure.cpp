#include "engine/hull/detail/review/heights.hpp"
#include "engine/hull/detail/review/phases.hpp"

#include <tuple>
#include <utility>

namespace hullscope::reviewing {
namespace {

/// The corners of a sheet's outline, in order. It is the loop of open edges through the least of their vertices, which
/// cannot be on a hole. Empty if they make no simple loop there.
std::vector<Index> outline_of(const Faces& faces, std::span<const Side> open) {
    const Buckets<> neighbours(faces.surface.vertices.size(), [&](const auto& put) {
        for (const Side& side : open) {
            put(side.from, side.to);
            put(side.to, side.from);
        }
    });
    const auto place = [&](Index vertex) {
        return std::tuple(faces.at(vertex).x, faces.at(vertex).y, faces.at(vertex).z);
    };
    Index start = open.front().from;
    for (const Side& side : open) {
        start = std::ranges::min({start, side.from, side.to}, {}, place);
    }
    std::vector<Index> loop;
    for (Index vertex = start, before = no_index; loop.empty() || vertex != start;) {
        const std::span<const Index> next = neighbours[vertex];
        if (next.size() != 2) {
            return {};
        }
        loop.push_back(vertex);
        before = std::exchange(vertex, next[0] != before ? next[0] : next[1]);
    }
    return loop;
}

Vec3 normal_of(const Faces& faces, std::span<const Index> outline) {
    Vec3 normal(0);
    for (std::size_t i = 2; i < outline.size(); ++i) {
        normal += area_normal(faces.at(outline[0]), faces.at(outline[i - 1]), faces.at(outline[i]));
    }
    return normal;
}

/// A hole in a two-sided sheet is a loop of open edges too, but it has far less area than the faces.
bool has_one_side(const Faces& faces, std::span<const Index> outline) {
    double area = 0;
    for (const Vec3& normal : faces.normals) {
        area += length(normal);
    }
    return area <= 2 * length(normal_of(faces, outline));
}

/// A notch is to a polygon what a concave edge is to a solid. Returns how deep the outline is at each corner.
std::vector<double> notch_depths(const Faces& faces, std::span<const Index> outline) {
    const auto corner = [&](std::size_t i) { return faces.at(outline[i % outline.size()]); };
    const Vec3 normal = normal_of(faces, outline);
    std::vector<double> depths(outline.size());
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec3 before = corner(i + outline.size() - 1);
        if (dot(area_normal(before, corner(i), corner(i + 1)), normal) < 0) {
            depths[i] = distance_from_line(before, corner(i + 1), corner(i));
        }
    }
    return depths;
}

/// Returns the open edges that are not on the outline.
std::vector<Side> check_outline(const Faces& faces, std::span<const Side> open, Findings& findings) {
    const std::vector<Index> outline = outline_of(faces, open);
    if (!has_one_side(faces, outline)) {
        return {open.begin(), open.end()};
    }
    const std::vector<double> depths = notch_depths(faces, outline);
    std::vector<Index> place_of(faces.surface.vertices.size(), no_index);
    for (Index i = 0; i < outline.size(); ++i) {
        place_of[outline[i]] = i;
    }
    std::vector<Side> others;
    for (const Side& side : open) {
        if (place_of[side.from] == no_index) {
            others.push_back(side);
            continue;
        }
        // Each corner is reported with the edge that follows it.
        const bool forward = (place_of[side.from] + 1) % outline.size() == place_of[side.to];
        const Index corner = forward ? side.from : side.to;
        if (const double depth = depths[place_of[corner]]; depth > 0) {
            Flaw flaw = flaw_of_edge(FlawKind::concave_edge, {&side, 1});
            flaw.distance = depth;
            flaw.vertex = corner;
            flaw.position = faces.at(corner);
            findings.add(std::move(flaw));
        }
    }
    return others;
}

} // namespace

void check_closure(const Faces& faces, Expected expected, Findings& findings) {
    std::vector<Side> open;
    for (std::size_t edge = 0; edge < faces.edges.size(); ++edge) {
        if (const std::span<const Side> sides = faces.edges[edge]; sides.size() == 1) {
            open.push_back(sides[0]);
        } else if (sides.size() > 2) {
            findings.add(flaw_of_edge(FlawKind::nonmanifold_edge, sides));
        }
    }
    if (expected == Expected::sheet && !open.empty()) {
        open = check_outline(faces, open, findings);
    }
    for (const Side& side : open) {
        findings.add(flaw_of_edge(FlawKind::open_edge, {&side, 1}));
    }
}

} // namespace hullscope::reviewing
