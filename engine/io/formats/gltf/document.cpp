#include "engine/io/formats/gltf/document.hpp"

#include "engine/io/detail/bytes.hpp"
#include "engine/io/detail/encoding.hpp"
#include "engine/io/detail/format.hpp"
#include "engine/io/detail/words.hpp"
#include "engine/io/limits.hpp"

#include <fmt/core.h>
#include <meshoptimizer.h>
#include <tiny_gltf.h>

namespace hullscope::io::gltf {
namespace {

using tinygltf::Value;

/// The content of a data: URI in base64, or nothing if it is damaged.
std::optional<std::string> decode_data(std::string_view uri) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    constexpr std::string_view marker = ";base64,";
    const std::size_t start = uri.find(marker);
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    std::array<std::int8_t, 256> values{};
    values.fill(-1);
    for (std::size_t i = 0; i < alphabet.size(); ++i) {
        values[static_cast<unsigned char>(alphabet[i])] = static_cast<std::int8_t>(i);
    }
    std::string bytes;
    std::uint32_t bits = 0;
    int count = 0;
    for (const char letter : uri.substr(start + marker.size())) {
        if (const std::int8_t value = values[static_cast<unsigned char>(letter)]; value >= 0) {
            bits = bits << 6 | static_cast<std::uint8_t>(value);
            count += 6;
            if (count >= 8) {
                count -= 8;
                bytes += static_cast<char>(bits >> count);
            }
        } else if (letter != '=' && !is_space(letter)) {
            return std::nullopt;
        }
    }
    return bytes;
}

std::string text_of(const Value& value) {
    return value.IsString() ? value.Get<std::string>() : "";
}

/// The library asserts, rather than fails, on a stride or a count that its mode does not take.
bool decode_meshopt(const Value& packing, std::string_view packed, std::size_t count, std::size_t stride, char* out) {
    const auto* data = reinterpret_cast<const unsigned char*>(packed.data());
    const std::string mode = text_of(member(packing, "mode"));
    if (mode == "ATTRIBUTES") {
        if (stride == 0 || stride % 4 != 0 || stride > 256 ||
            meshopt_decodeVertexBuffer(out, count, stride, data, packed.size()) != 0) {
            return false;
        }
        const std::string filter = text_of(member(packing, "filter"));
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

} // namespace

Document::Document(Source& source, Soup& soup)
    : source_(source), soup_(soup), side_files_(source, soup), textures_(source, soup, side_files_),
      model_(std::make_unique<tinygltf::Model>()), loaded_bytes_(source.size()) {
    const std::string_view file = source.rest();
    resources_ = parse_json(source, file.starts_with("glTF") ? split_glb(file) : file, *model_);
}

Document::~Document() = default;

std::string_view Document::split_glb(std::string_view file) {
    constexpr std::size_t header_size = 12;
    constexpr std::size_t chunk_header_size = 8;
    const auto word_at = [&](std::size_t offset) -> std::size_t {
        if (offset + 4 > file.size()) {
            source_.fail(fmt::format("the file is cut off at byte offset {}", file.size()));
        }
        return load<std::uint32_t>(file.data() + offset);
    };
    if (word_at(4) != 2) {
        source_.fail(fmt::format("this is GLB version {}, but only 2 is read", word_at(4)));
    }
    const std::size_t end = std::max(word_at(8), header_size + 1);
    std::string_view json;
    for (std::size_t offset = header_size; offset < end && binary_chunk_.empty();) {
        const std::size_t length = word_at(offset);
        if (offset + chunk_header_size + length > file.size()) {
            source_.fail(fmt::format("the file is cut off at byte offset {}: the chunk at {} declares {} bytes",
                                     file.size(), offset, length));
        }
        const std::string_view chunk = file.substr(offset + chunk_header_size, length);
        if (offset == header_size) {
            json = chunk;
        } else if (file.substr(offset + 4).starts_with("BIN")) {
            binary_chunk_ = chunk;
        }
        offset += chunk_header_size + length;
    }
    return json;
}

void Document::fail_index(int index, std::size_t count, std::string_view thing) const {
    source_.fail(index < 0 ? fmt::format("a needed {} is not named", thing)
                           : fmt::format("{} {} is used, but the file has {}", thing, index, count));
}

bool Document::is_no_view(int view) const {
    return view == std::ssize(model_->bufferViews) - 1;
}

std::string Document::load_buffer(const Resource& resource) {
    if (resource.uri.starts_with("data:")) {
        std::optional<std::string> bytes = decode_data(resource.uri);
        if (!bytes) {
            source_.fail("a buffer's data: URI is not valid base64");
        }
        return std::move(*bytes);
    }
    const std::optional<std::filesystem::path> path = side_files_.find(resource.uri);
    if (!path) {
        source_.fail(fmt::format("the buffer {} {}", quote_name(resource.uri), side_files_.why_missing(resource.uri)));
    }
    std::string bytes;
    try {
        const std::unique_ptr<Source> file = side_files_.open(*path);
        if (const std::string_view stand_in = describe_stand_in(file->peek(1024)); !stand_in.empty()) {
            file->fail(fmt::format("this is {}", stand_in));
        }
        if (file->size() < resource.length) {
            file->fail(fmt::format("the file is cut off at byte offset {} of {}", file->size(), resource.length));
        }
        bytes.reserve(resource.length);
        while (bytes.size() < resource.length) {
            const std::string_view block = file->peek(1).substr(0, resource.length - bytes.size());
            bytes += block;
            file->skip(block.size());
        }
    } catch (const Error& error) {
        source_.fail(fmt::format("a buffer cannot be read: {}", error.what()));
    }
    loaded_bytes_ += bytes.size();
    return bytes;
}

std::string_view Document::buffer(int index) {
    const Resource& resource = at(resources_.buffers, index, "buffer");
    const auto [entry, is_new] = buffer_bytes_.try_emplace(index);
    if (is_new && resource.uri.empty()) {
        entry->second = index == 0 ? binary_chunk_ : "";
    } else if (is_new) {
        const std::string key = resource.uri.starts_with("data:") ? "data:" + std::to_string(index) : resource.uri;
        if (!buffers_.contains(key)) {
            buffers_[key] = load_buffer(resource);
        }
        entry->second = buffers_[key];
    }
    return entry->second;
}

std::string_view Document::range(int buffer_index, std::uint64_t offset, std::uint64_t length) {
    const std::string_view bytes = buffer(buffer_index);
    if (offset + length > bytes.size()) {
        source_.fail(fmt::format("a buffer view ends at byte offset {}, but buffer {} is cut off at {}",
                                 offset + length, buffer_index, bytes.size()));
    }
    return bytes.substr(offset, length);
}

std::string Document::unpack(const Value& packing) {
    const auto field = [&](const char* name) {
        return static_cast<std::size_t>(whole_number(member(packing, name), 0));
    };
    const std::string_view packed =
        range(whole_number(member(packing, "buffer"), -1), field("byteOffset"), field("byteLength"));
    const std::size_t size = field("count") * field("byteStride");
    source_.check_limit(unpacked_bytes_ += size, std::max(limits::small_bytes, limits::compression * loaded_bytes_),
                        "bytes of meshopt data for a file of this size");
    std::string bytes(std::max<std::size_t>(size, 64), '\0'); // never the string's own storage, which may be unaligned
    if (!decode_meshopt(packing, packed, field("count"), field("byteStride"), bytes.data())) {
        source_.fail("the meshopt data is damaged, or newer than this build's decoder");
    }
    bytes.resize(size);
    return bytes;
}

std::string_view Document::view(int index) {
    if (is_no_view(index)) {
        fail_index(index, model_->bufferViews.size() - 1, "buffer view");
    }
    const tinygltf::BufferView& view = at(model_->bufferViews, index, "buffer view");
    for (const char* name : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
        if (const Value& packing = member(view.extensions, name); packing.IsObject()) {
            if (!unpacked_views_.contains(index)) {
                unpacked_views_[index] = unpack(packing);
            }
            return unpacked_views_[index];
        }
    }
    return range(view.buffer, view.byteOffset, view.byteLength);
}

Texture Document::image(int index) {
    const Resource& resource = at(resources_.images, index, "image");
    const auto [entry, is_new] = images_.try_emplace(index);
    const std::string name = fmt::format("image {}", index);
    if (is_new && resource.view) {
        entry->second = textures_.from_bytes(name, view(*resource.view));
    } else if (is_new && resource.uri.starts_with("data:")) {
        entry->second = textures_.from_bytes(name, decode_data(resource.uri).value_or(""));
    } else if (is_new) {
        entry->second = textures_.from_file(resource.uri);
    }
    return entry->second;
}

const Value& member(const std::map<std::string, Value>& values, const std::string& name) {
    static const Value none;
    const auto found = values.find(name);
    return found == values.end() ? none : found->second;
}

const Value& member(const Value& object, const std::string& name) {
    static const Value none;
    return object.IsObject() ? object.Get(name) : none;
}

int whole_number(const Value& value, int fallback) {
    return value.IsInt() ? value.Get<int>() : fallback;
}

double number_at(const Value& array, int index, double fallback) {
    const bool present = array.IsArray() && index < static_cast<int>(array.ArrayLen()) && array.Get(index).IsNumber();
    return present ? array.Get(index).GetNumberAsDouble() : fallback;
}

} // namespace hullscope::io::gltf
