#include "engine/io/formats/gltf/loaded_file.hpp"

#include "engine/io/detail/words.hpp"
#include "engine/io/formats/gltf/json.hpp"
#include "engine/io/glb_chunks.hpp"

#include <meshoptimizer.h>

namespace hullscope::io::gltf {
namespace {

using tinygltf::Value;

/// The library asserts, rather than fails, on a stride or a count that its mode does not take.
bool decode_meshopt(const Value& packing, std::string_view packed, std::size_t count, std::size_t stride, char* out) {
    const auto* data = reinterpret_cast<const unsigned char*>(packed.data());
    const auto& mode = member(packing, "mode").Get<std::string>(); // empty unless it is a string
    if (mode == "ATTRIBUTES") {
        if (stride == 0 || stride % 4 != 0 || stride > 256 ||
            meshopt_decodeVertexBuffer(out, count, stride, data, packed.size()) != 0) {
            return false;
        }
        const auto& filter = member(packing, "filter").Get<std::string>();
        if (filter == "EXPONENTIAL") {
            meshopt_decodeFilterExp(out, count, stride);
        } else if (filter == "QUATERNION" && stride == 8) {
            meshopt_decodeFilterQuat(out, count, stride);
        } else if (filter == "OCTAHEDRAL" && stride <= 8) {
            meshopt_decodeFilterOct(out, count, stride);
        } else {
            return filter.empty() || filter == "NONE";
        }
        return true;
    }
    if (stride != 2 && stride != 4) {
        return false;
    }
    if (mode == "TRIANGLES") {
        return count % 3 == 0 && meshopt_decodeIndexBuffer(out, count, stride, data, packed.size()) == 0;
    }
    return mode == "INDICES" && meshopt_decodeIndexSequence(out, count, stride, data, packed.size()) == 0;
}

void check_requirements(const InputStream& input, const tinygltf::Model& model) {
    if (!model.asset.version.empty() && !model.asset.version.starts_with('2')) {
        input.fail("this is glTF {}, but only 2.0 is read", quote(model.asset.version));
    }
    for (const std::string& name : model.extensionsRequired) {
        const auto has = [&](std::string_view piece) { return contains(name, piece); };
        if (std::ranges::none_of(std::array{"material", "texture", "light", "technique", "KHR_draco_mesh_compression",
                                            "_meshopt_compression", "KHR_mesh_quantization", "EXT_mesh_gpu_instancing",
                                            "KHR_node_visibility", "MSFT_lod"},
                                 has)) {
            input.fail("the file needs the extension {}, which hullscope does not read", quote(name));
        }
    }
}

/// Keeps the bytes of an image in a data: URI. Images are decoded only when a material uses them.
bool keep_image(tinygltf::Image* image, int, std::string*, std::string*, int, int, const unsigned char* bytes, int size,
                void*) {
    if (image->bufferView < 0) {
        image->image.assign(bytes, bytes + size);
    }
    return true;
}

} // namespace

LoadedFile::LoadedFile(InputStream& input, Soup& soup)
    : input_(input), soup_(soup), textures_(input, soup), loaded_bytes_(input.size()) {
    const Container container = input.rest().starts_with("glTF") ? Container::glb : Container::text;
    const GlbChunks chunks = chunks_of(input, container);
    Survey found = survey(input, chunks.json, container);
    if (std::string text = std::move(found.mended); text != chunks.json || chunks.binary.size() % 4 != 0) {
        input.replace(container == Container::glb ? as_glb({text, chunks.binary}) : std::move(text));
    }
    input.check_limit(input.size(), UINT_MAX, "bytes for a glTF");
    buffer_lengths_ = std::move(found.buffer_lengths);

    // It asks for the buffers first, in order, and then for the images, which are left for later.
    tinygltf::FsCallbacks files{.user_data = this};
    files.FileExists = [](const std::string&, void* self) {
        const LoadedFile& file = *static_cast<LoadedFile*>(self);
        return file.model_.buffers.size() < file.buffer_lengths_.size();
    };
    files.ExpandFilePath = [](const std::string& uri, void*) { return uri; };
    files.ReadWholeFile = [](std::vector<unsigned char>* bytes, std::string*, const std::string& uri, void* self) {
        *bytes = static_cast<LoadedFile*>(self)->read_buffer(uri);
        return true;
    };
    tinygltf::TinyGLTF loader;
    loader.SetImageLoader(keep_image, nullptr);
    loader.SetFsCallbacks(files);
    const auto size = static_cast<unsigned>(input.remaining());
    const char* text = input.rest().data();
    const auto* bytes = reinterpret_cast<const unsigned char*>(text);
    std::string error;
    std::string ignored;
    bool loaded = false;
    if (std::ranges::count(buffer_lengths_, 0) > 0) {
        error = "a buffer is empty"; // it would throw
    } else {
        loaded = container == Container::glb ? loader.LoadBinaryFromMemory(&model_, &error, &ignored, bytes, size)
                                             : loader.LoadASCIIFromString(&model_, &error, &ignored, text, size, "");
    }
    check_requirements(input, model_);
    // It skips a primitive without attributes, and says so only in `error`.
    if (!found.fault.empty() || !loaded || contains(error, "Primitive")) {
        const std::string cause = found.fault.empty() ? error : found.fault;
        input.fail("this is not valid glTF: {}", printable(cause.substr(0, cause.find('\n')).substr(0, 250)));
    }
    input.check_limit(model_.nodes.size(), limits::instances, "nodes and instances");
}

std::vector<unsigned char> LoadedFile::read_buffer(const std::string& uri) {
    SideFiles& side_files = textures_.side_files();
    std::optional<std::filesystem::path> path = side_files.find(uri);
    if (!path) {
        std::string with_plus = uri; // tinygltf has read a plus sign as a space
        std::ranges::replace(with_plus, ' ', '+');
        path = side_files.find(with_plus);
    }
    if (!path) {
        input_.fail("the buffer {} {}", quote_name(uri), side_files.why_missing(uri));
    }
    const std::size_t length = buffer_lengths_[model_.buffers.size()];
    if (std::ranges::count(soup_.side_files, *path) > 0) {
        count_unpacked(length, Use::geometry);
    } else {
        loaded_bytes_ += length;
    }
    try {
        InputStream file = side_files.open(*path);
        if (file.size() < length) {
            file.fail("the file is cut off at byte offset {} of {}", file.size(), length);
        }
        const std::string_view bytes = file.peek(length).substr(0, length);
        return {bytes.begin(), bytes.end()};
    } catch (const Error& error) {
        input_.fail("a buffer cannot be read: {}", error.what());
    }
}

void LoadedFile::count_unpacked(std::uint64_t bytes, Use use) {
    input_.check_limit(unpacked_[use].bytes += bytes,
                       std::max(limits::small_bytes, limits::compression * loaded_bytes_),
                       "bytes of unpacked or repeated data for a file of this size");
}

std::string_view LoadedFile::range(int buffer, std::uint64_t offset, std::uint64_t length) const {
    const std::string_view bytes = as_text(at(model_.buffers, buffer, "buffer").data);
    if (offset + length > bytes.size()) {
        input_.fail("a buffer view ends at byte offset {}, but buffer {} is cut off at {}", offset + length, buffer,
                    bytes.size());
    }
    return bytes.substr(static_cast<std::size_t>(offset), static_cast<std::size_t>(length));
}

std::string_view LoadedFile::view(int index, Use use) {
    const tinygltf::BufferView& view = at(model_.bufferViews, index, "buffer view");
    const Value& older = member(view.extensions, "EXT_meshopt_compression");
    const Value& packing = older.IsObject() ? older : member(view.extensions, "KHR_meshopt_compression");
    if (!packing.IsObject()) {
        return range(view.buffer, view.byteOffset, view.byteLength);
    }
    const auto field = [&](const char* name) {
        return static_cast<std::size_t>(whole_number(member(packing, name), 0));
    };
    const std::uint64_t declared = std::uint64_t{field("count")} * field("byteStride");
    const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(declared, SIZE_MAX));
    std::string& kept = unpacked_[use].views[index];
    if (kept.empty()) {
        count_unpacked(declared, use);
        std::string bytes(std::max<std::size_t>(size, 64),
                          '\0'); // never the string's own storage, which may be unaligned
        const std::string_view packed =
            range(whole_number(member(packing, "buffer"), -1), field("byteOffset"), field("byteLength"));
        if (!decode_meshopt(packing, packed, field("count"), field("byteStride"), bytes.data())) {
            input_.fail("the meshopt data is damaged, or newer than this build's decoder");
        }
        kept = std::move(bytes);
    }
    return {kept.data(), size};
}

const Value& member(const tinygltf::ExtensionMap& values, const std::string& name) {
    static const Value none;
    const auto found = values.find(name);
    return found == values.end() ? none : found->second;
}

const Value& member(const Value& object, const std::string& name) {
    static const Value none;
    return object.IsObject() ? object.Get(name) : none;
}

int whole_number(const Value& value, int fallback) {
    return value.IsInt() && value.Get<int>() >= 0 ? value.Get<int>() : fallback;
}

} // namespace hullscope::io::gltf
