#include "engine/io/formats/gltf/accessor.hpp"

namespace hullscope::io::gltf {

double Accessor::component(std::size_t element, int index) const {
    const std::size_t size = size_of(type);
    const char* start = bytes.empty() ? nullptr : bytes.data() + element * stride;
    if (const auto found = std::ranges::lower_bound(sparse_indices, element);
        found != sparse_indices.end() && *found == element) {
        start = sparse_bytes.data() + (found - sparse_indices.begin()) * size * width;
    }
    const double value = start == nullptr ? 0 : load_scalar(type, start + index * size);
    if (!normalized || type > Scalar::uint16) {
        return value;
    }
    constexpr std::array<double, 4> largest{127, 255, 32767, 65535};
    return std::max(value / largest[static_cast<std::size_t>(type)], -1.0);
}

Accessor open_accessor(LoadedFile& file, int index, int width, Use use) {
    const auto require = [&](bool holds, std::string_view cause) {
        if (!holds) {
            file.input().fail("accessor {}: {}", index, cause);
        }
    };
    const auto scalar = [&](int code) { // the whole numbers are in the order of `Scalar`
        require(code >= TINYGLTF_COMPONENT_TYPE_BYTE && code <= TINYGLTF_COMPONENT_TYPE_FLOAT,
                "its component type is not glTF's");
        return code == TINYGLTF_COMPONENT_TYPE_FLOAT ? Scalar::float32
                                                     : static_cast<Scalar>(code - TINYGLTF_COMPONENT_TYPE_BYTE);
    };
    const auto elements = [&](int view, std::size_t offset, std::uint64_t count, std::size_t stride, std::size_t size) {
        const std::string_view bytes = file.view(view, use);
        const std::uint64_t length = count == 0 ? 0 : (count - 1) * stride + size;
        require(stride >= size, "its stride is less than the size of an element");
        require(offset + length <= bytes.size(),
                fmt::format("its {} elements end at byte offset {}, but buffer view {} has {} bytes", count,
                            offset + length, view, bytes.size()));
        return bytes.substr(offset, static_cast<std::size_t>(length));
    };
    const tinygltf::Accessor& declared = file.at(file.model().accessors, index, "accessor");
    require(tinygltf::GetNumComponentsInType(declared.type) == width,
            fmt::format("its elements should have {} components", width));
    require(declared.bufferView >= 0 || declared.count <= 1 << 22, "it declares millions of elements, but has no data");
    Accessor accessor{.count = declared.count,
                      .width = width,
                      .type = scalar(declared.componentType),
                      .normalized = declared.normalized};
    const std::size_t size = size_of(accessor.type) * width;
    if (declared.bufferView >= 0) {
        const std::size_t stride = file.at(file.model().bufferViews, declared.bufferView, "buffer view").byteStride;
        accessor.stride = stride == 0 ? size : stride;
        accessor.bytes = elements(declared.bufferView, declared.byteOffset, declared.count, accessor.stride, size);
    }
    if (const auto& sparse = declared.sparse; sparse.isSparse) {
        const Scalar type = scalar(sparse.indices.componentType);
        const std::string_view indices =
            elements(sparse.indices.bufferView, sparse.indices.byteOffset, sparse.count, size_of(type), size_of(type));
        accessor.sparse_bytes = elements(sparse.values.bufferView, sparse.values.byteOffset, sparse.count, size, size);
        for (double before = -1; std::ssize(accessor.sparse_indices) < sparse.count;) {
            const double element = load_scalar(type, &indices[accessor.sparse_indices.size() * size_of(type)]);
            require(element > before && element < static_cast<double>(accessor.count),
                    "a sparse index is out of order or out of range");
            accessor.sparse_indices.push_back(static_cast<Index>(before = element));
        }
    }
    return accessor;
}

} // namespace hullscope::io::gltf
