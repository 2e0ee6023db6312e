#include "engine/io/detail/instances.hpp"

#include "engine/io/detail/words.hpp"

#include <ranges>

namespace hullscope::io {
namespace {

bool is_mirrored(const Instance& instance) {
    return handedness(instance.transform) < 0;
}

void place_positions(const InputStream& input, const Submesh& submesh, const Instance& instance, Soup& soup) {
    for (const Vec3& position : submesh.positions) {
        if (submesh.triangles.empty() && is_missed_return(position)) {
            soup.positions.push_back(position);
            continue;
        }
        const Vec3 placed(instance.transform * glm::dvec4(position, 1));
        for (const double value : {position.x, position.y, position.z, placed.x, placed.y, placed.z}) {
            if (!is_coordinate(value)) {
                input.fail("vertex {} of {}: {}", &position - submesh.positions.data(), quote_name(instance.name),
                           coordinate_fault(value));
            }
        }
        soup.positions.push_back(placed);
    }
}

void place_triangles(const Submesh& submesh, const Instance& instance, Index first_vertex, Soup& soup) {
    const bool mirrored = is_mirrored(instance);
    const int second = mirrored ? 2 : 1;
    const int third = mirrored ? 1 : 2;
    const auto first = static_cast<Index>(soup.triangles.size());
    soup.parts.push_back(
        {instance.name, first, static_cast<Index>(submesh.triangles.size()), submesh.material, instance.node});
    for (const Triangle& local : submesh.triangles) {
        soup.triangles.push_back({first_vertex + local[0], first_vertex + local[second], first_vertex + local[third]});
    }
    if (!submesh.uvs.empty()) {
        soup.uvs.reserve(soup.triangles.capacity());
        soup.uvs.resize(first);
        for (const TriangleUvs& uvs : submesh.uvs) {
            soup.uvs.push_back({uvs[0], uvs[second], uvs[third]});
        }
    }
}

/// The instance's triangles start at `first` among `total`.
void place_appearance(const Submesh& submesh, const Instance& instance, std::size_t first, std::size_t total,
                      Appearance& appearance) {
    set_corners(submesh.appearance, submesh.triangles, first, total, appearance);
    const auto own = [&](auto& entries) { return std::span(entries).subspan(first, submesh.triangles.size()); };
    if (!submesh.appearance.normals.empty()) {
        const glm::dmat3 basis(instance.transform);
        for (glm::vec3& normal : std::views::join(own(appearance.normals))) {
            normal = transform_normal(basis, normal);
        }
    }
    if (!submesh.diagonals.empty()) {
        appearance.diagonals.resize(total);
        std::ranges::copy(submesh.diagonals, own(appearance.diagonals).begin());
    }
    if (is_mirrored(instance)) {
        for_each_array(appearance, appearance, [&]<class Entry>(std::vector<Entry>& entries, const auto&) {
            // As the last two corners change places, so do the first and the last side.
            for (Entry& entry : own(entries)) {
                std::swap(entry[std::is_same_v<Entry, TriangleDiagonals> ? 0 : 1], entry[2]);
            }
        });
    }
}

} // namespace

void turn_over(Submesh& submesh) {
    for (Triangle& corners : submesh.triangles) {
        std::swap(corners[1], corners[2]);
    }
    for (TriangleUvs& uvs : submesh.uvs) {
        std::swap(uvs[1], uvs[2]);
    }
    for (TriangleDiagonals& sides : submesh.diagonals) {
        std::swap(sides[0], sides[2]);
    }
}

void place_instances(const InputStream& input, std::span<const Submesh> submeshes, std::span<const Instance> instances,
                     Soup& soup) {
    std::uint64_t vertices = 0;
    std::uint64_t all_triangles = 0;
    for (const Instance& instance : instances) {
        vertices += submeshes[instance.submesh].positions.size();
        all_triangles += submeshes[instance.submesh].triangles.size();
    }
    input.check_limit(all_triangles, limits::triangles, "triangles once all instances are placed");
    input.check_limit(vertices, limits::vertices, "vertices once all instances are placed");
    const auto triangles = static_cast<std::size_t>(all_triangles);
    soup.positions.reserve(static_cast<std::size_t>(vertices));
    soup.triangles.reserve(triangles);

    bool points_left_out = false;
    for (const Instance& instance : instances) {
        input.report("Placing instances", soup.positions.size(), vertices + 1);
        const Submesh& submesh = submeshes[instance.submesh];
        if (triangles > 0 && submesh.triangles.empty()) {
            points_left_out = points_left_out || !submesh.positions.empty();
            continue;
        }
        const auto first_vertex = static_cast<Index>(soup.positions.size());
        place_positions(input, submesh, instance, soup);
        if (triangles > 0) {
            place_appearance(submesh, instance, soup.triangles.size(), triangles, soup.appearance);
            place_triangles(submesh, instance, first_vertex, soup);
        }
    }
    soup.uvs.resize(soup.uvs.empty() ? 0 : triangles);
    if (points_left_out) {
        soup.warnings.emplace_back("points and lines were left out, since the file also has faces");
    }
}

Index add_node(const InputStream& input, FileNode node, std::vector<FileNode>& nodes) {
    input.check_limit(nodes.size() + 1, limits::instances, "nodes and instances");
    nodes.push_back(std::move(node));
    return static_cast<Index>(nodes.size() - 1);
}

void NodeGuard::enter(const void* node, std::string_view name) {
    // A cycle runs into the limit on depth, and only then is it worth looking for.
    if (path_.size() >= limits::nesting && std::ranges::find(path_, node) != path_.end()) {
        input_.fail("the nodes form a cycle: {} contains itself", quote_name(name));
    }
    input_.check_limit(path_.size() + 1, limits::nesting, "levels of nested nodes");
    input_.check_limit(++visits_, limits::instances, "nodes and instances");
    path_.push_back(node);
}

} // namespace hullscope::io
