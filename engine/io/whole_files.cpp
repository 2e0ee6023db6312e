#include "engine/io/whole_files.hpp"

#include "engine/io/detail/format.hpp"
#include "engine/io/detail/side_files.hpp"
#include "engine/io/formats/gltf/json.hpp"

#include <nlohmann/json.hpp>
#include <tiny_gltf.h>
#include <utf8.h>

namespace hullscope {
namespace {

using Json = nlohmann::json;

/// By its first bytes. Null for what glTF and its extensions do not take as an image.
const char* image_type(std::string_view bytes) {
    struct Signature {
        std::size_t offset;
        std::string_view mark;
        const char* type;
    };
    for (const auto& [offset, mark, type] : {Signature{0, "\x89PNG", "image/png"},
                                             {0, "\xff\xd8\xff", "image/jpeg"},
                                             {8, "WEBP", "image/webp"},
                                             {0, "\xabKTX 20", "image/ktx2"},
                                             {4, "ftypavi", "image/avif"},
                                             {0, "DDS ", "image/vnd-ms.dds"}}) {
        if (bytes.size() > offset && bytes.substr(offset).starts_with(mark)) {
            return type;
        }
    }
    return nullptr;
}

class Embedder {
public:
    explicit Embedder(io::InputStream& input) : input_(input), side_files_(input, opened_) {}

    WholeGltf embed() && {
        using io::gltf::Container;
        const Container container = input_.rest().starts_with("glTF") ? Container::glb : Container::text;
        const io::GlbChunks chunks = io::gltf::chunks_of(input_, container);
        io::gltf::survey(input_, chunks.json, container); // which limits its depth
        root_ = Json::parse(utf8::replace_invalid(std::string(chunks.json)));
        merge_buffers(chunks.binary);
        for (std::size_t image = 0; root_.contains("images") && image < root_["images"].size(); ++image) {
            embed_image(root_["images"][image]);
        }
        whole_.json = root_.dump();
        return std::move(whole_);
    }

private:
    struct Place {
        std::size_t buffer;
        std::size_t offset;
    };

    std::optional<std::string> fetch(const std::string& uri) {
        if (!uri.starts_with("data:")) {
            const std::optional<std::filesystem::path> path = side_files_.find(uri);
            return path ? std::optional<std::string>(side_files_.open(*path).rest()) : std::nullopt;
        }
        std::vector<unsigned char> bytes;
        std::string type;
        const std::string plain = "data:application/octet-stream;base64," + uri.substr(uri.find(',') + 1);
        tinygltf::DecodeDataURI(&bytes, type, plain, 0, false);
        return std::string(bytes.begin(), bytes.end());
    }

    std::size_t append(std::string_view bytes) {
        const std::size_t offset = (whole_.binary.size() + 3) / 4 * 4;
        whole_.binary.resize(offset);
        whole_.binary += bytes;
        return offset;
    }

    void merge_buffers(std::string_view own) {
        Json buffers = Json::array({Json::object()});
        std::vector<Place> places;
        for (Json& buffer : root_["buffers"]) {
            if (!buffer.contains("uri") && (!places.empty() || own.empty())) { // meshopt's fallback has no bytes
                places.push_back({buffers.size(), 0});
                buffers.push_back(std::move(buffer));
                continue;
            }
            const std::string uri = buffer.value("uri", "");
            const std::optional<std::string> bytes = uri.empty() ? std::string(own) : fetch(uri);
            if (!bytes) {
                input_.fail("the buffer {} {}", io::quote_name(uri), side_files_.why_missing(uri));
            }
            places.push_back({0, append(std::string_view(*bytes).substr(0, buffer.at("byteLength")))});
            for (const char* key : {"name", "extras"}) {
                if (buffer.contains(key)) {
                    buffers[0].emplace(key, buffer[key]);
                }
            }
        }
        root_["buffers"] = std::move(buffers);
        for (Json& view : root_["bufferViews"]) {
            move_range(view, places);
            for (const char* packing : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
                if (view.contains("extensions") && view["extensions"].contains(packing)) {
                    move_range(view["extensions"][packing], places);
                }
            }
        }
    }

    void move_range(Json& range, std::span<const Place> places) const {
        const std::size_t buffer = range.at("buffer");
        if (buffer >= places.size()) {
            input_.fail("buffer {} is used, but the file has {}", buffer, places.size());
        }
        range["buffer"] = places[buffer].buffer;
        if (places[buffer].offset > 0) {
            range["byteOffset"] = range.value("byteOffset", std::size_t{0}) + places[buffer].offset;
        }
    }

    void embed_image(Json& image) {
        const std::string uri = image.value("uri", "");
        if (uri.empty()) {
            return;
        }
        std::string bytes;
        try {
            bytes = fetch(uri).value_or("");
        } catch (const Error&) {
            bytes.clear(); // one that cannot be read is as one that is missing
        }
        if (const char* type = image_type(bytes)) {
            image.erase("uri");
            image.update({{"mimeType", type}, {"bufferView", root_["bufferViews"].size()}});
            root_["bufferViews"].push_back(
                {{"buffer", 0}, {"byteOffset", append(bytes)}, {"byteLength", bytes.size()}});
        } else if (!uri.starts_with("data:")) {
            whole_.outside_images.push_back(uri);
        }
    }

    io::InputStream& input_;
    Soup opened_;
    io::SideFiles side_files_;
    Json root_;
    WholeGltf whole_;
};

} // namespace

std::optional<WholeGltf> read_whole_gltf(const std::filesystem::path& path) {
    if (std::error_code gone; !is_regular_file(path, gone)) {
        return std::nullopt;
    }
    io::InputStream input(path, nullptr);
    try {
        return io::recognise(input) == io::Format::gltf ? std::optional(Embedder(input).embed()) : std::nullopt;
    } catch (const Json::exception& error) {
        input.fail("this is not valid glTF: {}", printable(std::string_view(error.what()).substr(0, 250)));
    }
}

std::optional<std::string> read_whole_fbx(const std::filesystem::path& path) {
    if (std::error_code gone; !is_regular_file(path, gone)) {
        return std::nullopt;
    }
    io::InputStream input(path, nullptr);
    return io::recognise(input) == io::Format::fbx ? std::optional<std::string>(input.rest()) : std::nullopt;
}

std::optional<std::filesystem::path> find_side_file(const std::filesystem::path& mesh, std::string_view reference) {
    const io::InputStream input(mesh, nullptr);
    Soup opened;
    return io::SideFiles(input, opened).find(reference);
}

} // namespace hullscope
