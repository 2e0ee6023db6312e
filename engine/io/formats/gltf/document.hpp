// An opened glTF or GLB file: its model, and the bytes behind it, with every range checked.
#pragma once

#include "engine/io/detail/textures.hpp"
#include "engine/io/formats/gltf/json.hpp"

namespace tinygltf {
class Value;
}

namespace hullscope::io::gltf {

class Document {
public:
    /// Side files and warnings go to `soup`.
    Document(Source& source, Soup& soup);
    ~Document();

    [[nodiscard]] const Source& source() const { return source_; }
    [[nodiscard]] const tinygltf::Model& model() const { return *model_; }
    [[nodiscard]] Soup& soup() { return soup_; }

    /// `items[index]`, or an error that calls it a `thing`.
    template <class Item>
    const Item& at(const std::vector<Item>& items, int index, std::string_view thing) const {
        if (index < 0 || index >= std::ssize(items)) {
            fail_index(index, items.size(), thing);
        }
        return items[index];
    }

    /// Whether `view` stands for no buffer view at all.
    [[nodiscard]] bool is_no_view(int view) const;

    /// The bytes of a buffer view, unpacked if meshopt packed them. They last as long as the document.
    std::string_view view(int index);

    /// Null, with a warning, if it cannot be had.
    Texture image(int index);

private:
    [[noreturn]] void fail_index(int index, std::size_t count, std::string_view thing) const;
    std::string_view split_glb(std::string_view file);
    std::string_view buffer(int index);
    std::string load_buffer(const Resource& resource);
    std::string_view range(int buffer_index, std::uint64_t offset, std::uint64_t length);
    std::string unpack(const tinygltf::Value& packing);

    Source& source_;
    Soup& soup_;
    SideFiles side_files_;
    Textures textures_;
    std::unique_ptr<tinygltf::Model> model_;
    Resources resources_;
    std::string_view binary_chunk_;
    std::map<std::string, std::string> buffers_; ///< By URI, so that naming one file many times costs nothing.
    std::map<int, std::string_view> buffer_bytes_;
    std::map<int, std::string> unpacked_views_;
    std::uint64_t loaded_bytes_ = 0;
    std::uint64_t unpacked_bytes_ = 0;
    std::map<int, Texture> images_;
};

// tinygltf keeps extensions as untyped values. These give a null value, or `fallback`, for what is not there.

const tinygltf::Value& member(const std::map<std::string, tinygltf::Value>& values, const std::string& name);
const tinygltf::Value& member(const tinygltf::Value& object, const std::string& name);
int whole_number(const tinygltf::Value& value, int fallback);
double number_at(const tinygltf::Value& array, int index, double fallback);

} // namespace hullscope::io::gltf
