// Reads the elements of a glTF accessor in place, whether they are plain, interleaved, quantized or sparse.
#pragma once

#include "engine/io/bytes.hpp"
#include "engine/io/detail/instances.hpp"
#include "engine/io/formats/gltf/loaded_file.hpp"

namespace hullscope::io::gltf {

struct Accessor {
    std::string_view bytes; ///< Empty if every element that is not sparse is zero.
    std::size_t stride = 0;
    std::size_t count = 0;
    int width = 1; ///< The components of an element.
    Scalar type = Scalar::float32;
    bool normalized = false;
    std::vector<Index> sparse_indices;
    std::string_view sparse_bytes;
    std::shared_ptr<const std::string> storage; ///< Owns `bytes`, where the document does not.

    [[nodiscard]] double component(std::size_t element, int index) const;

    template <int Size>
    [[nodiscard]] glm::vec<Size, double> vector(std::size_t element) const {
        glm::vec<Size, double> result;
        for (int i = 0; i < Size; ++i) {
            result[i] = component(element, i);
        }
        return result;
    }
};

/// Fails unless each element has `width` components and lies inside its buffer.
Accessor open_accessor(LoadedFile& file, int index, int width, Use use = Use::geometry);

} // namespace hullscope::io::gltf
