// A glTF or GLB file as tinygltf has loaded it, and the bytes behind it, with every range checked.
#pragma once

#include "engine/io/detail/textures.hpp"

#include <glm/mat3x2.hpp>
#include <tiny_gltf.h>

namespace hullscope::io::gltf {

/// A material, and how a primitive's UVs address its texture.
struct Binding {
    Index material = no_index;
    int uv_set = 0;
    glm::dmat3x2 uv_transform{1};
};

/// What data is read for. Each has its own allowance for unpacking, so that appearance cannot make a file fail.
enum class Use { geometry, appearance };

class LoadedFile {
public:
    /// Side files and warnings go to `soup`.
    LoadedFile(InputStream& input, Soup& soup);

    [[nodiscard]] const InputStream& input() const { return input_; }
    [[nodiscard]] const tinygltf::Model& model() const { return model_; }

    /// `items[index]`, or an error that calls it a `thing`.
    template <class Item>
    const Item& at(const std::vector<Item>& items, int index, std::string_view thing) const {
        if (index < 0 || index >= std::ssize(items)) {
            input_.fail(index < 0 ? fmt::format("a needed {} is not named", thing)
                                  : fmt::format("{} {} is used, but the file has {}", thing, index, items.size()));
        }
        return items[index];
    }

    /// The bytes of a buffer view, unpacked if meshopt packed them. They last as long as this object.
    std::string_view view(int index, Use use = Use::geometry);

    /// Adds the file's material `index` to the soup, when it is first used.
    Binding use_material(int index);

private:
    struct Unpacked {
        std::map<int, std::string> views;
        std::uint64_t bytes = 0;
    };

    void add_texture(int index, Material& material);
    std::vector<unsigned char> read_buffer(const std::string& uri);
    [[nodiscard]] std::string_view range(int buffer, std::uint64_t offset, std::uint64_t length) const;
    void count_unpacked(std::uint64_t bytes, Use use);

    InputStream& input_;
    Soup& soup_;
    Textures textures_;
    tinygltf::Model model_;
    std::vector<std::size_t> buffer_lengths_;
    std::map<int, Binding> bindings_{{-1, {}}}; ///< By the file's material.
    std::map<Use, Unpacked> unpacked_;
    std::uint64_t loaded_bytes_; ///< Of the file, and of each of its buffers' files once.
};

inline std::string_view as_text(const std::vector<unsigned char>& bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

// tinygltf keeps extensions as untyped values. These give a null value, or `fallback`, for what is not there.

const tinygltf::Value& member(const tinygltf::ExtensionMap& values, const std::string& name);
const tinygltf::Value& member(const tinygltf::Value& object, const std::string& name);
int whole_number(const tinygltf::Value& value, int fallback);

} // namespace hullscope::io::gltf
