// The triangles themselves are cut, and never made anew from the polygons. So no two can come to coincide, even on a
// face with corners in a line or a surface that passes through itself.
#include "engine/mesh/edits.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace hullscope {
namespace {

constexpr std::array<std::string_view, 3> kind_names{"split-edge", "split-face", "remove-face"};

/// The side of the triangle that joins those vertices, if one does.
std::optional<std::size_t> side_along(const Triangle& triangle, const Edge& edge) {
    for (std::size_t side = 0; side < 3; ++side) {
        if (std::ranges::is_permutation(Edge{triangle[side], triangle[(side + 1) % 3]}, edge)) {
            return side;
        }
    }
    return std::nullopt;
}

/// At `wanted`, unless a vertex of a crossing face is there, to which it would be welded. Then it gives way to
/// `corner`.
Index add_vertex(Soup& soup, Vec3 wanted, Index corner) {
    if (distance(soup.positions[corner], wanted) <= 1e-6 * length(wanted)) {
        throw Error("that is too small to be split again");
    }
    const auto is_near = [&](const Vec3& other) {
        return distance(other, wanted) < 1e-3 * distance(soup.positions[corner], wanted);
    };
    while (std::ranges::any_of(soup.positions, is_near)) {
        wanted += (soup.positions[corner] - wanted) / 3.0;
    }
    soup.positions.push_back(wanted);
    return static_cast<Index>(soup.positions.size() - 1);
}

void split_edge(Soup& soup, const Edge& edge) {
    std::vector<TriangleDiagonals>& diagonals = soup.appearance.diagonals;
    const Index middle = add_vertex(soup, (soup.positions[edge[0]] + soup.positions[edge[1]]) / 2.0, edge[0]);
    for (std::size_t triangle = 0, count = soup.triangles.size(); triangle < count; ++triangle) {
        if (const std::optional<std::size_t> side = side_along(soup.triangles[triangle], edge)) {
            const std::size_t next = (*side + 1) % 3;
            soup.triangles.push_back(
                {middle, soup.triangles[triangle][next], soup.triangles[triangle][(next + 1) % 3]});
            diagonals.push_back({false, diagonals[triangle][next], true});
            soup.triangles[triangle][next] = middle;
            diagonals[triangle][next] = true;
        }
    }
}

void split_face(Soup& soup, const PolygonFace& face) {
    if (const std::optional<Edge> edge = splitting_edge(face)) {
        for (const Index triangle : face.triangles) {
            if (const std::optional<std::size_t> side = side_along(soup.triangles[triangle], *edge)) {
                soup.appearance.diagonals[triangle][*side] = false;
            }
        }
        return;
    }
    const auto [a, b, c] = soup.triangles[face.triangles[0]];
    const Index middle = add_vertex(soup, (soup.positions[a] + soup.positions[b] + soup.positions[c]) / 3.0, a);
    soup.triangles[face.triangles[0]] = {a, b, middle};
    soup.triangles.insert(soup.triangles.end(), {{b, c, middle}, {c, a, middle}});
    soup.appearance.diagonals.resize(soup.triangles.size());
}

void remove_face(Soup& soup, PolygonFace face) {
    if (face.triangles.size() == soup.triangles.size()) {
        throw Error("the last face cannot be removed");
    }
    std::ranges::sort(face.triangles, std::greater());
    for (const Index triangle : face.triangles) {
        soup.triangles.erase(soup.triangles.begin() + triangle);
        soup.appearance.diagonals.erase(soup.appearance.diagonals.begin() + triangle);
    }
}

template <class Element>
const Element& chosen(const std::vector<Element>& elements, const Edit& edit, std::string_view name) {
    if (edit.element >= elements.size()) {
        throw Error(
            fmt::format("{}: by then the mesh has only {}", edits_text({&edit, 1}), counted(elements.size(), name)));
    }
    return elements[edit.element];
}

/// Without the vertices that no triangle uses.
Soup compacted(Soup soup) {
    Mesh mesh = weld(std::move(soup), Weld::off());
    return {.positions = std::move(mesh.positions),
            .triangles = std::move(mesh.triangles),
            .up = mesh.up,
            .appearance = std::move(mesh.appearance)};
}

Edit parse_edit(std::string_view text) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    const std::size_t kind = std::ranges::find(kind_names, text.substr(0, colon)) - kind_names.begin();
    const std::string_view digits = text.substr(std::min(colon + 1, text.size()));
    Index number = 0;
    const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    if (kind == kind_names.size() || number == 0 || end != digits.data() + digits.size()) {
        throw Error(fmt::format("'{}' is not split-edge:N, split-face:N or remove-face:N, with N from 1", text));
    }
    return {static_cast<Edit::Kind>(kind), number - 1};
}

} // namespace

Soup edited(Soup soup, std::span<const Edit> edits) {
    if (edits.size() > max_edits) {
        throw Error(fmt::format("a sample takes at most {} edits", max_edits));
    }
    for (const Edit& edit : edits) {
        soup.appearance.diagonals.resize(soup.triangles.size());
        const Elements elements = elements_of(weld(soup, Weld::off()));
        switch (edit.kind) {
        case Edit::Kind::split_edge:
            split_edge(soup, chosen(elements.edges, edit, "edge"));
            break;
        case Edit::Kind::split_face:
            split_face(soup, chosen(elements.faces, edit, "face"));
            break;
        case Edit::Kind::remove_face:
            remove_face(soup, chosen(elements.faces, edit, "face"));
            break;
        }
        soup = compacted(std::move(soup));
    }
    return soup;
}

std::optional<Edge> splitting_edge(const PolygonFace& face) {
    const auto newest_vertex = [](const Edge& edge) { return edge[1]; };
    return face.diagonals.empty() ? std::nullopt : std::optional(std::ranges::max(face.diagonals, {}, newest_vertex));
}

std::string edits_text(std::span<const Edit> edits) {
    std::string text;
    for (const Edit& edit : edits) {
        text += fmt::format("{}{}:{}", text.empty() ? "" : ",", kind_names[static_cast<std::size_t>(edit.kind)],
                            edit.element + 1);
    }
    return text;
}

std::vector<Edit> parse_edits(std::string_view text) {
    std::vector<Edit> edits;
    for (const std::string_view item : split_at_commas(text)) {
        edits.push_back(parse_edit(item));
    }
    return edits;
}

} // namespace hullscope
