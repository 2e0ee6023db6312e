// Turns one glTF primitive into triangles or points.
#include "engine/io/detail/polygons.hpp"
#include "engine/io/formats/gltf/accessor.hpp"

#include <draco/compression/decode.h>

#include <numeric>

namespace hullscope::io::gltf {
namespace {

Accessor open_draco_attribute(const InputStream& input, const draco::Mesh& mesh, int id, int width, bool normalized) {
    const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(static_cast<std::uint32_t>(id));
    if (attribute == nullptr || attribute->num_components() != width || attribute->data_type() < draco::DT_INT8 ||
        attribute->data_type() > draco::DT_FLOAT64) {
        input.fail("the Draco data lacks attribute {} with {} components", id, width);
    }
    const auto type = static_cast<Scalar>(attribute->data_type() - draco::DT_INT8); // the same order
    const auto bytes = std::make_shared<std::string>();
    for (draco::PointIndex point(0); point < mesh.num_points(); ++point) {
        if (attribute->mapped_index(point).value() >= attribute->size()) {
            input.fail("attribute {} of the Draco data is damaged", id);
        }
        bytes->append(reinterpret_cast<const char*>(attribute->GetAddressOfMappedIndex(point)), size_of(type) * width);
    }
    return {*bytes, size_of(type) * width, mesh.num_points(), width, type, normalized, {}, {}, bytes};
}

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
    PrimitiveReader(LoadedFile& file, const tinygltf::Primitive& primitive)
        : file_(file), input_(file.input()), primitive_(primitive),
          packing_(member(primitive.extensions, "KHR_draco_mesh_compression")) {
        if (packing_.IsObject()) {
            const std::string_view bytes = file.view(whole_number(member(packing_, "bufferView"), -1));
            draco::DecoderBuffer buffer;
            buffer.Init(bytes.data(), bytes.size());
            auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
            if (!decoded.ok()) {
                input_.fail("the Draco data is damaged: " + printable(decoded.status().error_msg_string()));
            }
            draco_ = std::move(decoded).value();
        }
    }

    Submesh read(const Binding& binding, std::span<const double> morph_weights, std::span<const Transform> joints) {
        const std::optional<Accessor> positions = find(primitive_.attributes, "POSITION", 3);
        if (!positions) {
            return {};
        }
        if (positions->count > 0 && positions->bytes.empty() && positions->sparse_bytes.empty()) {
            input_.fail("the positions of a primitive have no data");
        }
        vertex_count_ = positions->count;
        std::vector<Index> indices = read_indices();
        if (indices.size() < vertex_count_) {
            used_ = renumber(indices);
        } else {
            used_.resize(vertex_count_);
            std::iota(used_.begin(), used_.end(), 0);
        }
        // Draco gives separate triangles, whatever the primitive says.
        const int mode = draco_ || primitive_.mode < 0 ? TINYGLTF_MODE_TRIANGLES : primitive_.mode;
        Submesh submesh{.triangles = make_triangles(input_, indices, mode), .material = binding.material};
        submesh.positions.resize(used_.size());
        std::ranges::transform(used_, submesh.positions.begin(),
                               [&](Index vertex) { return positions->vector<3>(vertex); });
        morph(morph_weights, submesh.positions);
        if (!joints.empty()) {
            skin(joints, submesh.positions);
        }
        if (const std::optional<Accessor> uvs =
                find(primitive_.attributes, fmt::format("TEXCOORD_{}", binding.uv_set), 2)) {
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
    /// `attributes` are the primitive's own, which Draco may have packed, or a morph target's.
    [[nodiscard]] std::optional<Accessor> find(const std::map<std::string, int>& attributes, const std::string& name,
                                               int width) const {
        if (!attributes.contains(name)) {
            return std::nullopt;
        }
        const int index = attributes.at(name);
        const int packed =
            &attributes == &primitive_.attributes ? whole_number(member(member(packing_, "attributes"), name), -1) : -1;
        const bool normalized = file_.at(file_.model().accessors, index, "accessor").normalized;
        Accessor accessor = packed >= 0 ? open_draco_attribute(input_, *draco_, packed, width, normalized)
                                        : open_accessor(file_, index, width);
        if (accessor.count < vertex_count_) {
            input_.fail("{} has {} elements, but there are {} vertices", name, accessor.count, vertex_count_);
        }
        return accessor;
    }

    [[nodiscard]] std::vector<Index> read_indices() const {
        const bool has_own = !draco_ && primitive_.indices >= 0;
        Accessor own = has_own ? open_accessor(file_, primitive_.indices, 1) : Accessor{.count = vertex_count_};
        own.normalized = false;
        std::vector<Index> indices(draco_ ? std::size_t{3} * draco_->num_faces() : own.count);
        for (Index i = 0; i < indices.size(); ++i) {
            double index = has_own ? own.component(i, 0) : i;
            if (draco_) {
                index = draco_->face(draco::FaceIndex(i / 3))[i % 3].value();
            }
            if (!(index >= 0 && index < static_cast<double>(vertex_count_))) {
                input_.fail("corner {} of a primitive: {}", i, bad_vertex(index, vertex_count_));
            }
            indices[i] = static_cast<Index>(index);
        }
        return indices;
    }

    void morph(std::span<const double> weights, std::span<Vec3> positions) const {
        for (std::size_t target = 0; target < std::min(weights.size(), primitive_.targets.size()); ++target) {
            input_.report("Reading meshes");
            const auto offsets = weights[target] != 0 ? find(primitive_.targets[target], "POSITION", 3) : std::nullopt;
            for (std::size_t i = 0; offsets && i < used_.size(); ++i) {
                positions[i] += weights[target] * offsets->vector<3>(used_[i]);
            }
        }
    }

    void skin(std::span<const Transform> joints, std::span<Vec3> positions) const {
        std::vector<glm::dvec4> sums(used_.size(), glm::dvec4(0));
        for (int set = 0;; ++set) {
            const std::optional<Accessor> indices = find(primitive_.attributes, fmt::format("JOINTS_{}", set), 4);
            const std::optional<Accessor> weights = find(primitive_.attributes, fmt::format("WEIGHTS_{}", set), 4);
            if (!indices || !weights) {
                break;
            }
            for (std::size_t i = 0; i < 4 * used_.size(); ++i) {
                const double weight = weights->component(used_[i / 4], static_cast<int>(i % 4));
                const double joint = weight == 0 ? 0 : indices->component(used_[i / 4], static_cast<int>(i % 4));
                if (!(joint >= 0 && joint < static_cast<double>(joints.size()))) {
                    input_.fail("a vertex uses joint {}, but its skin has {}", joint, joints.size());
                }
                sums[i / 4] += weight * (joints[static_cast<std::size_t>(joint)] * glm::dvec4(positions[i / 4], 1));
            }
        }
        for (std::size_t i = 0; i < used_.size(); ++i) {
            positions[i] = sums[i].w > 0 ? Vec3(sums[i]) / sums[i].w : positions[i];
        }
    }

    LoadedFile& file_;
    const InputStream& input_;
    const tinygltf::Primitive& primitive_;
    const tinygltf::Value& packing_;
    std::unique_ptr<draco::Mesh> draco_;
    std::size_t vertex_count_ = 0;
    std::vector<Index> used_;
};

} // namespace

Submesh read_primitive(LoadedFile& file, const tinygltf::Primitive& primitive, std::span<const double> morph_weights,
                       std::span<const Transform> joints) {
    const Binding binding = file.use_material(primitive.material);
    return PrimitiveReader(file, primitive).read(binding, morph_weights, joints);
}

} // namespace hullscope::io::gltf
