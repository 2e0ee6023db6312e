#include "engine/io/formats/gltf/attributes.hpp"

#include "engine/core/text.hpp"
#include "engine/io/detail/polygons.hpp"

#include <draco/compression/decode.h>
#include <fmt/core.h>

#include <numeric>

namespace hullscope::io::gltf {
namespace {

const tinygltf::Value& draco_extension(const tinygltf::Primitive& primitive) {
    return member(primitive.extensions, "KHR_draco_mesh_compression");
}

} // namespace

Attributes::Attributes(Document& document, const tinygltf::Primitive& primitive)
    : document_(document), primitive_(primitive) {
    const tinygltf::Value& packing = draco_extension(primitive);
    if (!packing.IsObject()) {
        return;
    }
    const int view = whole_number(member(packing, "bufferView"), -1);
    const std::string_view bytes = document.view(view);
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) {
        document.source().fail(fmt::format("the Draco data in buffer view {} is damaged: {}", view,
                                           printable(decoded.status().error_msg_string())));
    }
    draco_ = std::move(decoded).value();
}

Attributes::~Attributes() = default;

Accessor Attributes::unpack(int id, int width, bool normalized) const {
    const draco::PointAttribute* attribute = draco_->GetAttributeByUniqueId(static_cast<std::uint32_t>(id));
    if (attribute == nullptr || attribute->num_components() != width || attribute->data_type() < draco::DT_INT8 ||
        attribute->data_type() > draco::DT_FLOAT64) {
        document_.source().fail(fmt::format("the Draco data lacks attribute {} with {} components", id, width));
    }
    Accessor accessor{.count = draco_->num_points(),
                      .width = width,
                      .type = static_cast<Scalar>(attribute->data_type() - draco::DT_INT8), // the same order
                      .normalized = normalized};
    accessor.stride = size_of(accessor.type) * width;
    std::string bytes;
    for (draco::PointIndex point(0); point < draco_->num_points(); ++point) {
        const draco::AttributeValueIndex value = attribute->mapped_index(point);
        if (value.value() >= attribute->size()) {
            document_.source().fail(fmt::format("attribute {} of the Draco data is damaged", id));
        }
        bytes.append(reinterpret_cast<const char*>(attribute->GetAddress(value)), accessor.stride);
    }
    accessor.storage = std::make_shared<std::string>(std::move(bytes));
    accessor.bytes = *accessor.storage;
    return accessor;
}

std::optional<Accessor> Attributes::find(const std::string& name, int width) const {
    const auto found = primitive_.attributes.find(name);
    if (found == primitive_.attributes.end()) {
        return std::nullopt;
    }
    const tinygltf::Accessor& declared = document_.at(document_.model().accessors, found->second, "accessor");
    if (const int id = whole_number(member(member(draco_extension(primitive_), "attributes"), name), -1); id >= 0) {
        return unpack(id, width, declared.normalized);
    }
    if (name == "POSITION" && declared.bufferView < 0 && !declared.sparse.isSparse) {
        document_.source().fail(fmt::format("accessor {}: the positions have no data", found->second));
    }
    return open_accessor(document_, found->second, width);
}

std::vector<Index> Attributes::indices(std::size_t vertex_count) const {
    std::vector<Index> indices;
    const auto add = [&](double index) {
        if (!(index >= 0 && index < static_cast<double>(vertex_count))) {
            document_.source().fail(fmt::format("accessor {}, element {}: {}", primitive_.indices, indices.size(),
                                                bad_vertex(index, vertex_count)));
        }
        indices.push_back(static_cast<Index>(index));
    };
    if (draco_) {
        for (draco::FaceIndex face(0); face < draco_->num_faces(); ++face) {
            for (const draco::PointIndex& corner : draco_->face(face)) {
                add(corner.value());
            }
        }
    } else if (primitive_.indices >= 0) {
        Accessor accessor = open_accessor(document_, primitive_.indices, 1);
        accessor.normalized = false;
        indices.reserve(accessor.count);
        for (std::size_t i = 0; i < accessor.count; ++i) {
            add(accessor.component(i, 0));
        }
    } else {
        indices.resize(vertex_count);
        std::iota(indices.begin(), indices.end(), 0);
    }
    return indices;
}

int Attributes::mode() const {
    return draco_ || primitive_.mode < 0 ? TINYGLTF_MODE_TRIANGLES : primitive_.mode;
}

} // namespace hullscope::io::gltf
