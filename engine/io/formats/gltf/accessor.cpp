#include "engine/io/formats/gltf/accessor.hpp"

#include <fmt/core.h>

namespace hullscope::io::gltf {
namespace {

class Opener {
public:
    Opener(Document& document, int index) : document_(document), index_(index) {}

    Accessor open(int width) {
        constexpr std::size_t most_without_data = 1 << 22;
        const tinygltf::Accessor& declared = document_.at(document_.model().accessors, index_, "accessor");
        if (tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(declared.type)) != width) {
            fail(fmt::format("its elements should have {} components", width));
        }
        Accessor accessor{.count = declared.count,
                          .width = width,
                          .type = scalar(declared.componentType),
                          .normalized = declared.normalized};
        const std::size_t size = size_of(accessor.type) * width;
        if (declared.bufferView >= 0) {
            const std::size_t stride =
                document_.at(document_.model().bufferViews, declared.bufferView, "buffer view").byteStride;
            accessor.stride = stride == 0 ? size : stride;
            accessor.bytes = elements(declared.bufferView, declared.byteOffset, declared.count, accessor.stride, size);
        } else if (declared.count > most_without_data) {
            fail(fmt::format("it declares {} elements, but has no data", declared.count));
        }
        if (declared.sparse.isSparse) {
            add_sparse(declared, accessor);
        }
        return accessor;
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        document_.source().fail(fmt::format("accessor {}: {}", index_, cause));
    }

    [[nodiscard]] Scalar scalar(int component_type) const {
        if (component_type == TINYGLTF_COMPONENT_TYPE_FLOAT) {
            return Scalar::float32;
        }
        if (component_type < TINYGLTF_COMPONENT_TYPE_BYTE || component_type > TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT) {
            fail(fmt::format("{} is not a component type", component_type));
        }
        return static_cast<Scalar>(component_type - TINYGLTF_COMPONENT_TYPE_BYTE); // they are in the same order
    }

    std::string_view elements(int view, std::size_t offset, std::size_t count, std::size_t stride, std::size_t size) {
        const std::string_view bytes = document_.view(view);
        if (stride < size) {
            fail(fmt::format("its stride of {} bytes is less than an element's {}", stride, size));
        }
        const std::size_t length = count == 0 ? 0 : (count - 1) * stride + size;
        if (offset + length > bytes.size()) {
            fail(fmt::format("its {} elements end at byte offset {}, but buffer view {} has {} bytes", count,
                             offset + length, view, bytes.size()));
        }
        return bytes.substr(offset, length);
    }

    void add_sparse(const tinygltf::Accessor& declared, Accessor& accessor) {
        const auto& sparse = declared.sparse;
        const auto count = static_cast<std::size_t>(sparse.count);
        const Scalar index_type = scalar(sparse.indices.componentType);
        const std::size_t step = size_of(index_type);
        const std::size_t size = size_of(accessor.type) * accessor.width;
        const std::string_view indices =
            elements(sparse.indices.bufferView, sparse.indices.byteOffset, count, step, step);
        accessor.sparse_bytes = elements(sparse.values.bufferView, sparse.values.byteOffset, count, size, size);
        double before = -1;
        for (std::size_t i = 0; i < count; ++i) {
            const double element = load_scalar(index_type, indices.data() + i * step);
            if (!(element > before && element < static_cast<double>(accessor.count))) {
                fail(fmt::format("its sparse index {} is out of order or out of range", element));
            }
            accessor.sparse_indices.push_back(static_cast<Index>(before = element));
        }
    }

    Document& document_;
    int index_;
};

} // namespace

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

Accessor open_accessor(Document& document, int index, int width) {
    return Opener(document, index).open(width);
}

} // namespace hullscope::io::gltf
