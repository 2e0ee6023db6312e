#include "engine/io/formats/gltf/json.hpp"

#include "engine/io/detail/words.hpp"

#include <tiny_gltf.h>
#include <utf8.h>

#include <span>

namespace hullscope::io::gltf {
namespace {

/// The string with its quotes, the bare value or the one mark that `text` starts with.
std::string_view first_token(std::string_view text) {
    if (text[0] != '"') {
        return text.substr(0, std::max<std::size_t>(text.find_first_of(" \t\r\n,:[]{}"), 1));
    }
    std::size_t end = 1;
    while (end < text.size() && text[end] != '"') {
        end += text[end] == '\\' ? 2 : 1;
    }
    return text.substr(0, end + 1);
}

bool starts_with_colon(std::string_view text) {
    skip_spaces(text);
    return text.starts_with(':');
}

/// An array or an object that has not ended yet.
struct Bracket {
    std::string_view key;    ///< The last one. An array has that of its place.
    std::size_t indices = 0; ///< Where its key "indices" is in the mended text.
    bool has_draco = false;
    bool has_uri = false;
};

bool is_inside(std::span<const Bracket> open, std::string_view key) {
    return std::ranges::count(open, key, &Bracket::key) > 0;
}

bool is_in_buffer(std::span<const Bracket> open) {
    return open.size() == 3 && open[0].key == "buffers";
}

/// Checks a value, and returns it as tinygltf takes it.
std::string read_value(std::span<const Bracket> open, std::string_view value, Survey& found) {
    const bool is_attribute = open.size() > 1 && is_among(open[open.size() - 2].key, {"attributes", "targets"});
    const std::string_view key = is_attribute ? "attribute" : open.back().key;
    if (key == "uri") {
        const bool is_unknown = value.starts_with("\"data:") && !tinygltf::IsDataURI(std::string(value.substr(1, 64)));
        const std::string_view data = value.substr(std::min(value.find(';'), value.size() - 1));
        return is_unknown ? fmt::format("\"data:application/octet-stream{}", data) : std::string(value);
    }
    const double number = parse_real(value).value_or(NAN);
    const bool is_whole = number >= 0 && number <= INT_MAX && number == std::floor(number);
    const bool is_none = value == "null" || value == "-1"; // as some exporters write a missing index
    const bool counts =
        is_among(key, {"byteoffset", "bytelength", "bytestride", "count", "children", "joints", "nodes"});
    const bool indexes = is_among(key, {"scene", "mesh", "skin", "indices", "material", "buffer", "bufferview", "mode",
                                        "index", "source", "sampler", "texcoord", "inversebindmatrices", "attribute"});
    const bool measures = is_among(key, {"matrix", "rotation", "translation", "scale", "weights"});
    const bool wrong = (counts && !is_whole) || (indexes && !is_whole && !is_none) || (measures && std::isnan(number));
    if (wrong && found.fault.empty() && !is_inside(open, "extensions")) { // they give keys meanings of their own
        found.fault = fmt::format("{} cannot be {}", quote(key), quote(value));
    }
    if (is_in_buffer(open) && key == "byteLength") {
        found.buffer_lengths.push_back(is_whole ? static_cast<std::size_t>(number) : 0);
    }
    const bool takes_integer = counts || indexes || is_among(key, {"componenttype", "wraps", "wrapt"});
    return takes_integer && is_whole && !parse_integer(value) ? std::to_string(static_cast<int>(number))
                                                              : std::string(value);
}

/// Mends the innermost object, which is about to end.
void end_object(std::span<const Bracket> open, Container container, Survey& found) {
    const Bracket& object = open.back();
    if (object.has_draco && object.indices > 0) {
        found.mended[object.indices] = '_'; // hides them: they are in the Draco data, and tinygltf wants a buffer view
    }
    // meshopt's unpacked buffer has a length but no bytes. In a GLB the first is the file's own. A repeated key wins.
    const std::size_t own_buffers = container == Container::glb ? 1 : 0;
    if (is_in_buffer(open) && !object.has_uri && !object.key.empty() && found.buffer_lengths.size() > own_buffers) {
        found.mended += R"(,"byteLength":1,"uri":"data:application/octet-stream;base64,AA==")";
        found.buffer_lengths.back() = 1;
    }
}

} // namespace

GlbChunks chunks_of(InputStream& input, Container container) {
    const std::string_view file = input.rest();
    if (container == Container::text) {
        return {file};
    }
    constexpr std::size_t json_offset = 20; // after the file's header and the chunk's
    const auto word_at = [&](std::size_t offset) -> std::size_t {
        return offset + 4 <= file.size() ? load<std::uint32_t>(&file[offset]) : file.size();
    };
    const auto beyond = [&](std::size_t start, std::size_t length) { // a sum could wrap around in 32 bits
        return start > file.size() || length > file.size() - start;
    };
    const std::size_t end = json_offset + word_at(12);
    if (file.size() >= json_offset && word_at(4) != 2) {
        input.fail("this is GLB version {}, but only 2 is read", word_at(4));
    }
    if (beyond(0, word_at(8)) || beyond(json_offset, word_at(12)) ||
        (word_at(8) > end && beyond(end + 8, word_at(end)))) {
        input.fail("the file is cut off at byte offset {}", file.size());
    }
    const bool has_binary = word_at(8) > end && file.substr(end + 4, 4) == glb_binary_type;
    return {file.substr(json_offset, word_at(12)), has_binary ? file.substr(end + 8, word_at(end)) : ""};
}

Survey survey(const InputStream& input, std::string_view json, Container container) {
    Survey found;
    std::vector<Bracket> open;
    for (std::string_view rest = json; !rest.empty();) {
        const std::string_view token = is_space(rest[0]) ? rest.substr(0, 1) : first_token(rest);
        rest.remove_prefix(token.size());
        if (token == "{" || token == "[") {
            open.push_back({token == "[" && !open.empty() ? open.back().key : ""});
            input.check_limit(open.size(), limits::brackets, "levels of nested JSON");
        } else if (open.empty() || is_space(token[0]) || token == "," || token == ":") {
            // It is only copied.
        } else if (token == "}" || token == "]") {
            end_object(open, container, found);
            open.pop_back();
        } else if (starts_with_colon(rest)) {
            Bracket& object = open.back();
            object.key = token.substr(1, token.size() - 2);
            object.has_uri |= object.key == "uri";
            if (object.key == "indices") {
                object.indices = found.mended.size() + 1;
            } else if (object.key == "KHR_draco_mesh_compression" && open.size() > 1) {
                open[open.size() - 2].has_draco = true;
            }
        } else if (!is_inside(open, "extras")) {
            found.mended += read_value(open, token, found);
            continue;
        }
        found.mended += token;
    }
    if (!open.empty()) {
        input.fail_at_line(line_at(json, json.size()), "the JSON is cut off");
    }
    found.mended = utf8::replace_invalid(found.mended);
    return found;
}

} // namespace hullscope::io::gltf
