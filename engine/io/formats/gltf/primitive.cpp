#include "engine/io/formats/gltf/primitive.hpp"

#include "engine/io/detail/polygons.hpp"

#include <fmt/core.h>

#include <numeric>

namespace hullscope::io::gltf {
namespace {

/// The vertices that a primitive uses. Many primitives may each use a few of one large accessor's, and then `indices`
/// is renumbered so that none of them copies it all.
std::vector<Index> used_vertices(std::vector<Index>& indices, std::size_t vertex_count) {
    std::vector<Index> used;
    if (indices.size() >= vertex_count) {
        used.resize(vertex_count);
        std::iota(used.begin(), used.end(), 0);
        return used;
    }
    used = indices;
    std::ranges::sort(used);
    used.erase(std::unique(used.begin(), used.end()), used.end());
    for (Index& index : indices) {
        index = static_cast<Index>(std::ranges::lower_bound(used, index) - used.begin());
    }
    return used;
}

std::vector<Triangle> make_triangles(const Source& source, std::span<const Index> indices, int mode) {
    std::vector<Triangle> triangles;
    if (mode == TINYGLTF_MODE_TRIANGLES) {
        if (indices.size() % 3 != 0) {
            source.fail(fmt::format("a list of triangles has {} corners, which is no multiple of 3", indices.size()));
        }
        triangles.reserve(indices.size() / 3);
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            triangles.push_back({indices[i], indices[i + 1], indices[i + 2]});
        }
    } else if (mode == TINYGLTF_MODE_TRIANGLE_STRIP || mode == TINYGLTF_MODE_TRIANGLE_FAN) {
        for (std::size_t i = 2; i < indices.size(); ++i) {
            triangles.push_back(mode == TINYGLTF_MODE_TRIANGLE_FAN
                                    ? Triangle{indices[0], indices[i - 1], indices[i]}
                                    : Triangle{indices[i - 2 + i % 2], indices[i - 1 - i % 2], indices[i]});
        }
    } else if (mode > TINYGLTF_MODE_TRIANGLE_FAN) {
        source.fail(fmt::format("{} is not a mode of a primitive", mode));
    }
    return triangles;
}

class VertexReader {
public:
    VertexReader(Document& document, const Attributes& attributes, std::span<const Index> used, std::size_t count)
        : document_(document), attributes_(attributes), used_(used), count_(count) {}

    void morph(const tinygltf::Primitive& primitive, std::span<const double> weights, Piece& piece) const {
        for (std::size_t target = 0; target < std::min(weights.size(), primitive.targets.size()); ++target) {
            const auto found = primitive.targets[target].find("POSITION");
            if (weights[target] != 0 && found != primitive.targets[target].end()) {
                report_progress(document_.source().progress(), "Reading meshes");
                const Accessor offsets = open_accessor(document_, found->second, 3);
                check_count(offsets, "a morph target");
                for (std::size_t i = 0; i < used_.size(); ++i) {
                    piece.positions[i] += weights[target] * offsets.vector<3>(used_[i]);
                }
            }
        }
    }

    void skin(std::span<const Transform> joints, Piece& piece) const {
        std::vector<glm::dvec4> sums(used_.size(), glm::dvec4(0));
        for (int set = 0;; ++set) {
            const std::optional<Accessor> indices = find(fmt::format("JOINTS_{}", set), 4);
            const std::optional<Accessor> weights = find(fmt::format("WEIGHTS_{}", set), 4);
            if (!indices || !weights) {
                break;
            }
            for (std::size_t i = 0; i < 4 * used_.size(); ++i) {
                const double weight = weights->component(used_[i / 4], static_cast<int>(i % 4));
                const double joint = weight == 0 ? 0 : indices->component(used_[i / 4], static_cast<int>(i % 4));
                if (!(joint >= 0 && joint < static_cast<double>(joints.size()))) {
                    document_.source().fail(
                        fmt::format("a vertex uses joint {}, but its skin has {}", joint, joints.size()));
                }
                sums[i / 4] +=
                    weight * (joints[static_cast<std::size_t>(joint)] * glm::dvec4(piece.positions[i / 4], 1));
            }
        }
        for (std::size_t i = 0; i < used_.size(); ++i) {
            piece.positions[i] = sums[i].w > 0 ? Vec3(sums[i]) / sums[i].w : piece.positions[i];
        }
    }

    void add_uvs(const Binding& binding, Piece& piece) const {
        const std::optional<Accessor> uvs = find(fmt::format("TEXCOORD_{}", binding.uv_set), 2);
        if (!uvs) {
            return;
        }
        const auto uv = [&](Index vertex) {
            return tame_uv(binding.uv_transform * Vec3(uvs->vector<2>(used_[vertex]), 1));
        };
        piece.uvs.reserve(piece.triangles.size());
        for (const auto& [a, b, c] : piece.triangles) {
            piece.uvs.push_back({uv(a), uv(b), uv(c)});
        }
    }

private:
    void check_count(const Accessor& accessor, std::string_view name) const {
        if (accessor.count < count_) {
            document_.source().fail(
                fmt::format("{} has {} elements, but there are {} vertices", name, accessor.count, count_));
        }
    }

    [[nodiscard]] std::optional<Accessor> find(const std::string& name, int width) const {
        std::optional<Accessor> accessor = attributes_.find(name, width);
        if (accessor) {
            check_count(*accessor, name);
        }
        return accessor;
    }

    Document& document_;
    const Attributes& attributes_;
    std::span<const Index> used_;
    std::size_t count_;
};

} // namespace

Piece read_primitive(Document& document, const tinygltf::Primitive& primitive, const Binding& binding,
                     const Pose& pose) {
    const Attributes attributes(document, primitive);
    const std::optional<Accessor> positions = attributes.find("POSITION", 3);
    if (!positions) {
        return {};
    }
    std::vector<Index> indices = attributes.indices(positions->count);
    const std::vector<Index> used = used_vertices(indices, positions->count);
    Piece piece{.triangles = make_triangles(document.source(), indices, attributes.mode()),
                .material = binding.material};
    piece.positions.reserve(used.size());
    for (const Index vertex : used) {
        piece.positions.push_back(positions->vector<3>(vertex));
    }
    const VertexReader vertices(document, attributes, used, positions->count);
    vertices.morph(primitive, pose.morph_weights, piece);
    if (!pose.joints.empty()) {
        vertices.skin(pose.joints, piece);
    }
    vertices.add_uvs(binding, piece);
    return piece;
}

} // namespace hullscope::io::gltf
