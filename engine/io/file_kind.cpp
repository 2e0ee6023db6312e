#include "engine/io/file_kind.hpp"

#include "engine/io/detail/format.hpp"
#include "engine/io/detail/words.hpp"
#include "engine/io/load.hpp"

#include <algorithm>

namespace hullscope {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;
using io::contains;

constexpr std::size_t head_size = 64 << 10;

/// Every release must know the outputs of those before it.
bool is_report(std::string_view head) {
    if (head.starts_with("\xef\xbb\xbf")) {
        head.remove_prefix(3);
    }
    return head.starts_with("path,group,vertices,") || head.starts_with(R"({"format":1,"step":1,)") ||
           head.starts_with(R"("""Applies the LOD Groups that hullscope suggested)") ||
           (head.starts_with("<!DOCTYPE html>") && contains(head, "<title>LOD Group audit</title>"));
}

/// A looping GIF, or a PNG as stb writes it: 8-bit RGBA, no chunk before the pixels, and a zlib level that paint
/// programs do not use.
bool is_picture(std::string_view head) {
    if (head.starts_with("\x89PNG") && head.size() > 43) {
        return head.substr(24, 2) == "\x08\x06" && head.substr(37, 6) == "IDAT\x78\x5e";
    }
    return head.starts_with("GIF89a") && contains(head, "NETSCAPE2.0");
}

std::optional<FileKind> kind_by_name(const fs::path& file) {
    using enum FileKind;
    if (has_mesh_extension(file) || io::has_foreign_extension(file)) {
        return mesh;
    }
    for (const auto& [extensions, kind] :
         {std::pair{".xyz .pts ", numbers},
          {".mtl ", material},
          {".bin ", buffer},
          {".toml ", rules},
          {".png .jpg .jpeg .tga .bmp .gif .psd .tif .tiff .exr .hdr .dds .ktx2 .webp ", texture}}) {
        if (io::has_extension_among(file, extensions)) {
            return kind;
        }
    }
    return std::nullopt;
}

/// Two are enough for a point.
bool has_two_numbers(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    return text.find_first_of(digits, text.find_first_not_of(digits, text.find_first_of(digits))) !=
           std::string_view::npos;
}

FileKind kind_by_content(io::InputStream& input, std::string_view head) {
    if (contains(head, "newmtl")) {
        return FileKind::material;
    }
    if (contains(head, "rule") && contains(head, "group") && contains(head, "=")) {
        return FileKind::rules;
    }
    if (!head.empty() && io::recognise(input) != io::Format::points) {
        return FileKind::mesh;
    }
    if (has_two_numbers(head)) {
        return FileKind::numbers;
    }
    return head.size() < head_size && !contains(head, "\0"sv) ? FileKind::scrap : FileKind::unknown;
}

} // namespace

FileKind kind_of_file(const fs::path& file) {
    const std::optional<FileKind> named = kind_by_name(file);
    try {
        io::InputStream input(file, nullptr);
        const std::string head(input.peek(head_size).substr(0, head_size));
        if (is_report(head)) {
            return FileKind::report;
        }
        if (is_picture(head)) {
            return FileKind::picture;
        }
        const bool awaits_picture = named == FileKind::texture && head.empty(); // as mktemp leaves it
        return named && !awaits_picture ? *named : kind_by_content(input, head);
    } catch (const Error&) { // it cannot be read, or is in a format that is not ours
        return named.value_or(FileKind::unknown);
    }
}

const char* describe(FileKind kind) {
    return std::array{"a report",
                      "a picture",
                      "a text",
                      "a mesh",
                      "a text with numbers, such as a list of points",
                      "a material library",
                      "a texture or another picture",
                      "a mesh's buffer",
                      "a rules file",
                      "a file that hullscope did not write"}
        .at(static_cast<std::size_t>(kind));
}

} // namespace hullscope
