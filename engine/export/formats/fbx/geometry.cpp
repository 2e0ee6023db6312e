// A mesh as FBX holds it: shared vertices, polygons, and layers of what belongs to their corners and edges.
#include "engine/export/formats/fbx/objects.hpp"

#include <meshoptimizer.h>

#include <unordered_map>

namespace hullscope::writers::fbx {
namespace {

using Numbers = std::vector<double>;
using Indices = std::vector<std::int32_t>;

/// Equal positions are one vertex, so that an edge can be smooth.
struct Welded {
    std::vector<Vec3> positions;
    std::vector<Triangle> triangles;
    std::vector<Index> sources; ///< Which of the mesh's each is. Those that repeat a vertex are dropped.
};

/// Blender drops a triangle that has the vertices of another, so the back of a two-sided card gets its own.
void part_twins(Welded& mesh) {
    std::vector<std::pair<Triangle, Index>> sorted;
    for (Triangle corners : mesh.triangles) {
        std::ranges::sort(corners);
        sorted.emplace_back(corners, static_cast<Index>(sorted.size()));
    }
    std::ranges::sort(sorted);
    std::vector<Index> copies(mesh.positions.size(), no_index);
    for (std::size_t i = 1; i < sorted.size(); ++i) {
        if (sorted[i].first != sorted[i - 1].first) {
            continue;
        }
        for (Index& corner : mesh.triangles[sorted[i].second]) {
            if (copies[corner] == no_index) {
                copies[corner] = static_cast<Index>(mesh.positions.size());
                mesh.positions.push_back(mesh.positions[corner]);
            }
            corner = copies[corner];
        }
    }
}

Welded welded(const Soup& mesh) {
    const std::size_t count = mesh.positions.size();
    std::vector<unsigned> numbers(count);
    Welded result;
    result.positions.resize(
        meshopt_generateVertexRemap(numbers.data(), nullptr, count, mesh.positions.data(), count, sizeof(Vec3)));
    meshopt_remapVertexBuffer(result.positions.data(), mesh.positions.data(), count, sizeof(Vec3), numbers.data());
    for (Index source = 0; source < mesh.triangles.size(); ++source) {
        const auto [a, b, c] = mesh.triangles[source];
        if (numbers[a] != numbers[b] && numbers[b] != numbers[c] && numbers[c] != numbers[a]) {
            result.triangles.push_back({numbers[a], numbers[b], numbers[c]});
            result.sources.push_back(source);
        }
    }
    part_twins(result);
    return result;
}

struct Edges {
    Indices first_corners;
    Indices smooth; ///< 1 where all its triangles have the same normals at its ends.
};

Edges edges_of(const Welded& mesh, std::span<const TriangleNormals> normals) {
    const auto normal_at = [&](std::size_t triangle, Index vertex) {
        const Triangle& corners = mesh.triangles[triangle];
        return normals[mesh.sources[triangle]][std::ranges::find(corners, vertex) - corners.begin()];
    };
    Edges edges;
    std::unordered_map<std::uint64_t, std::size_t> numbers(2 * mesh.triangles.size());
    for (std::size_t corner = 0; corner < 3 * mesh.triangles.size(); ++corner) {
        const Triangle& triangle = mesh.triangles[corner / 3];
        const auto [low, high] = std::minmax(triangle[corner % 3], triangle[(corner + 1) % 3]);
        const auto [edge, is_new] = numbers.try_emplace(std::uint64_t{low} << 32 | high, edges.smooth.size());
        if (is_new) {
            edges.first_corners.push_back(static_cast<std::int32_t>(size_field(corner)));
            edges.smooth.push_back(1);
        }
        const std::size_t first = edges.first_corners[edge->second] / 3;
        for (const Index end : {low, high}) {
            edges.smooth[edge->second] &= distance(normal_at(first, end), normal_at(corner / 3, end)) < 1e-3F ? 1 : 0;
        }
    }
    return edges;
}

/// What `convert` makes of each corner's value, which is a vector.
Numbers corner_numbers(const Welded& mesh, const auto& entries, auto convert) {
    Numbers numbers;
    for (const Index source : mesh.sources) {
        for (const auto& corner : entries[source]) {
            const auto value = convert(corner);
            for (int i = 0; i < value.length(); ++i) {
                numbers.push_back(value[i]);
            }
        }
    }
    return numbers;
}

Indices each_corner(const Welded& mesh) {
    Indices indices(3 * mesh.triangles.size());
    std::ranges::generate(indices, [next = 0]() mutable { return next++; });
    return indices;
}

Indices slot_of_each_triangle(const Soup& mesh, const Welded& kept) {
    const std::vector<Index> slots = material_slots(mesh);
    Indices all;
    for (const Part& part : mesh.parts) {
        const auto slot = static_cast<std::int32_t>(std::ranges::find(slots, part.material) - slots.begin());
        all.insert(all.end(), part.triangle_count, slot);
    }
    Indices found;
    for (const Index source : kept.sources) {
        found.push_back(all[source]);
    }
    return found;
}

class Layers {
public:
    explicit Layers(Record& geometry) : geometry_(geometry) {}

    /// `data` is its values, its indices, or both. The nth element of a type goes to the nth layer.
    template <class... Records>
    void add(const std::string& type, const std::string& name, const char* mapping, Records... data) {
        const auto number = static_cast<std::int32_t>(std::ranges::count(geometry_.children, type, &Record::name));
        const bool is_indexed = sizeof...(data) > 1 || type == "LayerElementMaterial";
        geometry_.children.push_back(
            list(leaf(type, number), leaf("Version", type == "LayerElementSmoothing" ? 102 : 101), leaf("Name", name),
                 leaf("MappingInformationType", mapping),
                 leaf("ReferenceInformationType", is_indexed ? "IndexToDirect" : "Direct"), std::move(data)...));
        if (number == std::ssize(layers_)) {
            layers_.push_back(list(leaf("Layer", number), leaf("Version", 100)));
        }
        layers_[number].children.push_back(list(leaf("LayerElement"), leaf("Type", type), leaf("TypedIndex", number)));
    }

    void finish() { std::ranges::move(layers_, std::back_inserter(geometry_.children)); }

private:
    Record& geometry_;
    std::vector<Record> layers_{list(leaf("Layer", 0), leaf("Version", 100))};
};

} // namespace

std::vector<Index> material_slots(const Soup& mesh) {
    std::vector<Index> slots;
    for (const Part& part : mesh.parts) {
        if (std::ranges::count(slots, part.material) == 0) {
            slots.push_back(part.material);
        }
    }
    return slots == std::vector{no_index} ? std::vector<Index>() : slots;
}

void describe_geometry(const Soup& mesh, double scale, Record& geometry) {
    const Welded kept = welded(mesh);
    Numbers coordinates;
    for (const Vec3& position : kept.positions) {
        coordinates.insert(coordinates.end(), {position.x * scale, position.y * scale, position.z * scale});
    }
    Indices corners;
    for (const Triangle& triangle : kept.triangles) {
        const glm::ivec3 at(triangle[0], triangle[1], triangle[2]);
        corners.insert(corners.end(), {at[0], at[1], ~at[2]}); // the complement ends a polygon
    }
    geometry = list(std::move(geometry), leaf("GeometryVersion", 124), leaf("Vertices", std::move(coordinates)),
                    leaf("PolygonVertexIndex", std::move(corners)));

    constexpr const char* by_corner = "ByPolygonVertex";
    Layers layers(geometry);
    if (const std::vector<TriangleNormals>& normals = mesh.appearance.normals; !normals.empty()) {
        Edges edges = edges_of(kept, normals);
        geometry.children.push_back(leaf("Edges", std::move(edges.first_corners)));
        layers.add("LayerElementNormal", "", by_corner,
                   leaf("Normals", corner_numbers(kept, normals, std::identity())));
        layers.add("LayerElementSmoothing", "", "ByEdge", leaf("Smoothing", std::move(edges.smooth)));
    }
    if (!mesh.appearance.colors.empty()) {
        const auto shares = [](glm::u8vec4 color) { return glm::dvec4(color) / 255.0; };
        layers.add("LayerElementColor", "Color", by_corner,
                   leaf("Colors", corner_numbers(kept, mesh.appearance.colors, shares)),
                   leaf("ColorIndex", each_corner(kept)));
    }
    for (int number = 0; const std::span<const TriangleUvs> set : uv_sets(mesh)) {
        const auto from_below = [](glm::vec2 uv) { return Vec2(uv.x, 1.0 - uv.y); };
        layers.add("LayerElementUV", ++number == 1 ? "UVMap" : "UVMap" + std::to_string(number), by_corner,
                   leaf("UV", corner_numbers(kept, set, from_below)), leaf("UVIndex", each_corner(kept)));
    }
    if (!material_slots(mesh).empty()) {
        layers.add("LayerElementMaterial", "", "ByPolygon", leaf("Materials", slot_of_each_triangle(mesh, kept)));
    }
    layers.finish();
}

} // namespace hullscope::writers::fbx
