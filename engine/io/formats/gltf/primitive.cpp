#include "engine/io/formats/gltf/primitive.hpp"

#include "engine/io/detail/polygons.hpp"
#include "engine/io/formats/gltf/attributes.hpp"

#include <numeric>

namespace hullscope::io::gltf {
namespace {

std::vector<Triangle> make_triangles(const InputStream& input, std::span<const Index> indices, int mode) {
    if (mode > TINYGLTF_MODE_TRIANGLE_FAN || (mode == TINYGLTF_MODE_TRIANGLES && indices.size() % 3 != 0)) {
        input.fail("a primitive of mode {} cannot have {} corners", mode, indices.size());
    }
    std::vector<Triangle> triangles;
    for (std::size_t i = 2; i < indices.size() && mode >= TINYGLTF_MODE_TRIANGLES;
         i += mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
        const std::size_t turned = mode == TINYGLTF_MODE_TRIANGLE_STRIP ? i % 2 : 0;
        triangles.push_back(
            {indices[mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i - 2 + turned], indices[i - 1 - turned], indices[i]});
    }
    return triangles;
}

class PrimitiveReader {
public:
    PrimitiveReader(LoadedFile& file, const tinygltf::Primitive& primitive, const RestPose& pose)
        : input_(file.input()), primitive_(primitive), pose_(pose), attributes_(file, primitive) {}

    Submesh read(const Binding& binding, ReadAppearance appearance) {
        if (!attributes_.positions()) {
            return {};
        }
        std::vector<Index> indices = attributes_.read_indices();
        if (indices.size() < attributes_.vertex_count()) {
            used_ = renumber(indices);
        } else {
            used_.resize(attributes_.vertex_count());
            std::iota(used_.begin(), used_.end(), 0);
        }
        Submesh submesh{.triangles = make_triangles(input_, indices, attributes_.mode()), .material = binding.material};
        submesh.positions = morphed(*attributes_.positions(), "POSITION", Use::geometry);
        if (appearance == ReadAppearance::yes && !submesh.triangles.empty()) {
            submesh.appearance = {read_normals(), read_colors(), read_further_uvs(binding.uv_set)};
        }
        if (!pose_.joints.empty()) {
            skin(submesh.positions, submesh.appearance.normals);
        }
        if (const std::optional<Accessor> uvs = find_uvs(binding.uv_set, Use::geometry)) {
            const auto uv = [&](Index vertex) {
                return tame_uv(binding.uv_transform * Vec3(uvs->vector<2>(used_[vertex]), 1));
            };
            for (const auto& [a, b, c] : submesh.triangles) {
                submesh.uvs.push_back({uv(a), uv(b), uv(c)});
            }
        }
        return submesh;
    }

private:
    /// What `value_of` gives for each vertex in use.
    [[nodiscard]] auto for_used(auto value_of) const {
        std::vector<decltype(value_of(Index()))> values(used_.size());
        std::ranges::transform(used_, values.begin(), value_of);
        return values;
    }

    [[nodiscard]] std::optional<Accessor> find_uvs(int set, Use use) const {
        return attributes_.find(fmt::format("TEXCOORD_{}", set), 2, use);
    }

    [[nodiscard]] std::vector<Vec3> morphed(const Accessor& base, const char* name, Use use) const {
        std::vector<Vec3> values = for_used([&](Index vertex) { return base.vector<3>(vertex); });
        const std::span<const double> weights = pose_.morph_weights;
        for (std::size_t target = 0; target < std::min(weights.size(), primitive_.targets.size()); ++target) {
            input_.report("Reading meshes");
            const auto offsets = weights[target] != 0 ? attributes_.find(name, 3, use, target) : std::nullopt;
            for (std::size_t i = 0; offsets && i < used_.size(); ++i) {
                values[i] += weights[target] * offsets->vector<3>(used_[i]);
            }
        }
        return values;
    }

    [[nodiscard]] std::vector<glm::vec3> read_normals() const {
        const std::optional<Accessor> base = attributes_.find("NORMAL", 3, Use::appearance);
        if (!base) {
            return {};
        }
        std::vector<glm::vec3> normals(used_.size());
        std::ranges::transform(morphed(*base, "NORMAL", Use::appearance), normals.begin(), unit_normal);
        return normals;
    }

    [[nodiscard]] std::vector<Color> read_colors() const {
        for (const int width : {4, 3}) {
            if (std::optional<Accessor> colors = attributes_.find("COLOR_0", width, Use::appearance)) {
                colors->normalized = true; // whole numbers can mean nothing else
                return for_used([&](Index vertex) {
                    return color_from_linear(
                        {colors->vector<3>(vertex), width == 4 ? colors->component(vertex, 3) : 1});
                });
            }
        }
        return {};
    }

    [[nodiscard]] std::vector<std::vector<glm::vec2>> read_further_uvs(int base_set) const {
        std::vector<std::vector<glm::vec2>> sets;
        for (int set = 0; set < limits::uv_sets; ++set) {
            if (const auto uvs = set != base_set ? find_uvs(set, Use::appearance) : std::nullopt) {
                sets.resize(set < base_set ? set : set - 1);
                sets.push_back(for_used([&](Index vertex) { return tame_uv(uvs->vector<2>(vertex)); }));
            }
        }
        return sets;
    }

    void skin(std::span<Vec3> positions, std::span<glm::vec3> normals) const {
        const std::span<const Transform> joints = pose_.joints;
        std::vector<glm::dvec4> sums(used_.size(), glm::dvec4(0));
        std::vector<glm::dmat3> blends(normals.size(), glm::dmat3(0));
        for (int set = 0;; ++set) {
            const std::optional<Accessor> indices = attributes_.find(fmt::format("JOINTS_{}", set), 4, Use::geometry);
            const std::optional<Accessor> weights = attributes_.find(fmt::format("WEIGHTS_{}", set), 4, Use::geometry);
            if (!indices || !weights) {
                break;
            }
            for (std::size_t i = 0; i < 4 * used_.size(); ++i) {
                const double weight = weights->component(used_[i / 4], static_cast<int>(i % 4));
                const double joint = weight == 0 ? 0 : indices->component(used_[i / 4], static_cast<int>(i % 4));
                if (!(joint >= 0 && joint < static_cast<double>(joints.size()))) {
                    input_.fail("a vertex uses joint {}, but its skin has {}", joint, joints.size());
                }
                const Transform& transform = joints[static_cast<std::size_t>(joint)];
                sums[i / 4] += weight * (transform * glm::dvec4(positions[i / 4], 1));
                if (!blends.empty()) {
                    blends[i / 4] += weight * glm::dmat3(transform);
                }
            }
        }
        for (std::size_t i = 0; i < used_.size(); ++i) {
            positions[i] = sums[i].w > 0 ? Vec3(sums[i]) / sums[i].w : positions[i];
            if (sums[i].w > 0 && !normals.empty()) {
                normals[i] = transform_normal(blends[i], normals[i]);
            }
        }
    }

    const InputStream& input_;
    const tinygltf::Primitive& primitive_;
    const RestPose& pose_;
    Attributes attributes_;
    std::vector<Index> used_;
};

} // namespace

Submesh read_primitive(LoadedFile& file, const tinygltf::Primitive& primitive, const RestPose& pose,
                       ReadAppearance appearance) {
    const Binding binding = file.use_material(primitive.material);
    return PrimitiveReader(file, primitive, pose).read(binding, appearance);
}

} // namespace hullscope::io::gltf
