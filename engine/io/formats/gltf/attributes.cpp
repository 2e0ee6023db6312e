#include "engine/io/formats/gltf/attributes.hpp"

#include "engine/io/detail/polygons.hpp"

#include <draco/compression/decode.h>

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

} // namespace

Attributes::Attributes(LoadedFile& file, const tinygltf::Primitive& primitive)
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
    positions_ = find("POSITION", 3, Use::geometry);
    if (vertex_count() > 0 && positions_->bytes.empty() && positions_->sparse_bytes.empty()) {
        input_.fail("the positions of a primitive have no data");
    }
}

std::optional<Accessor> Attributes::find(const std::string& name, int width, Use use,
                                         std::optional<std::size_t> target) const {
    const std::map<std::string, int>& attributes = target ? primitive_.targets[*target] : primitive_.attributes;
    if (!attributes.contains(name)) {
        return std::nullopt;
    }
    try {
        const int index = attributes.at(name);
        const int packed = target ? -1 : whole_number(member(member(packing_, "attributes"), name), -1);
        const bool normalized = file_.at(file_.model().accessors, index, "accessor").normalized;
        Accessor accessor = packed >= 0 ? open_draco_attribute(input_, *draco_, packed, width, normalized)
                                        : open_accessor(file_, index, width, use);
        if (accessor.count < vertex_count()) {
            input_.fail("{} has {} elements, but there are {} vertices", name, accessor.count, vertex_count());
        }
        return accessor;
    } catch (const Error&) {
        if (use == Use::geometry) {
            throw;
        }
        return std::nullopt;
    }
}

std::vector<Index> Attributes::read_indices() const {
    const bool has_own = !draco_ && primitive_.indices >= 0;
    Accessor own = has_own ? open_accessor(file_, primitive_.indices, 1) : Accessor{.count = vertex_count()};
    own.normalized = false;
    std::vector<Index> indices(draco_ ? std::size_t{3} * draco_->num_faces() : own.count);
    for (Index i = 0; i < indices.size(); ++i) {
        double index = has_own ? own.component(i, 0) : i;
        if (draco_) {
            index = draco_->face(draco::FaceIndex(i / 3))[i % 3].value();
        }
        if (!(index >= 0 && index < static_cast<double>(vertex_count()))) {
            input_.fail("corner {} of a primitive: {}", i, bad_vertex(index, vertex_count()));
        }
        indices[i] = static_cast<Index>(index);
    }
    return indices;
}

} // namespace hullscope::io::gltf
