#include "engine/io/formats/gltf/json.hpp"

#include "engine/io/detail/words.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <tiny_gltf.h>
#include <utf8.h>

namespace hullscope::io::gltf {
namespace {

using Json = nlohmann::json;

/// Removes a string with its quotes, a bare value or one mark from `rest`.
std::string_view take_token(std::string_view& rest) {
    std::size_t length = rest[0] == '"' ? 1 : std::min(rest.find_first_of(" \t\r\n,:[]{}"), rest.size());
    while (rest[0] == '"' && length < rest.size() && rest[length] != '"') {
        length += rest[length] == '\\' ? 2 : 1;
    }
    const std::string_view token = rest.substr(0, rest[0] == '"' || length == 0 ? length + 1 : length);
    rest.remove_prefix(token.size());
    skip_spaces(rest);
    return token;
}

bool is_unknown_data(std::string_view uri) {
    return uri.starts_with("data:") && !tinygltf::IsDataURI(std::string(uri.substr(0, 64)));
}

void check_value(std::string_view key, std::string_view value, Survey& found) {
    const double number = parse_real(value).value_or(NAN);
    const bool counts =
        is_among(key, {"byteoffset", "bytelength", "bytestride", "count", "children", "joints", "nodes"});
    bool sound = true;
    if (counts || is_among(key, {"scene", "mesh", "skin", "indices", "material", "buffer", "bufferview", "mode",
                                 "index", "source", "sampler", "texcoord", "inversebindmatrices", "attribute"})) {
        const bool is_none = !counts && (value == "null" || value == "-1"); // as some exporters write it
        sound = is_none || (number >= 0 && number <= INT_MAX && number == std::floor(number));
        found.needs_mending |= sound && !is_none && !parse_integer(value);
    } else if (is_among(key, {"matrix", "rotation", "translation", "scale", "weights"})) {
        sound = !std::isnan(number);
    }
    if (!sound && found.fault.empty()) {
        found.fault = fmt::format("{} cannot be {}", quote(key), quote(value));
    }
}

void mend_values(Json& json) {
    const double number = json.is_number_float() ? json.get<double>() : -1;
    if (number >= 0 && number <= INT_MAX && number == std::floor(number)) {
        json = static_cast<unsigned>(number);
    } else if (const auto* text = json.get_ptr<std::string*>(); text != nullptr && is_unknown_data(*text)) {
        json = "data:application/octet-stream" + text->substr(std::min(text->find(';'), text->size()));
    } else if (json.contains("/extensions/KHR_draco_mesh_compression"_json_pointer)) {
        json.erase("indices"); // they are in the Draco data, and tinygltf wants a buffer view for them
    }
    if (json.is_structured()) {
        std::for_each(json.begin(), json.end(), mend_values);
    }
}

} // namespace

Survey survey(const Source& source, std::string_view json, Container container) {
    Survey found{.needs_mending = !utf8::is_valid(json)};
    std::vector<std::string_view> keys; // the last in each open bracket
    std::size_t with_bytes = container == Container::glb ? 1 : 0;
    for (std::string_view rest = trimmed(json); !rest.empty();) {
        const std::string_view token = take_token(rest);
        if (token == "{" || token == "[") {
            keys.push_back(token == "[" && !keys.empty() ? keys.back() : "");
            source.check_limit(keys.size(), 200, "levels of nested JSON");
        } else if (keys.empty() || token == "," || token == ":") {
            continue;
        } else if (token == "}" || token == "]") {
            keys.pop_back();
        } else if (rest.starts_with(':')) {
            keys.back() = token.substr(1, token.size() - 2);
            found.needs_mending |= keys.back() == "KHR_draco_mesh_compression";
        } else if (std::ranges::none_of(keys, [](std::string_view key) { return key == "extras"; })) {
            // Extensions give the same keys meanings of their own.
            Survey unchecked;
            const bool is_attribute = keys.size() > 1 && is_among(keys[keys.size() - 2], {"attributes", "targets"});
            check_value(is_attribute ? "attribute" : keys.back(), token,
                        std::ranges::count(keys, "extensions") == 0 ? found : unchecked);
            found.needs_mending |=
                unchecked.needs_mending || (keys.back() == "uri" && is_unknown_data(token.substr(1)));
            if (keys.size() == 3 && keys[0] == "buffers" && keys[2] == "byteLength") {
                found.buffer_lengths.push_back(parse_integer(token).value_or(0));
            }
            with_bytes += keys.size() == 3 && keys[0] == "buffers" && keys[2] == "uri" ? 1 : 0;
        }
    }
    if (!keys.empty()) {
        source.fail_at_line(line_at(json, json.size()), "the JSON is cut off");
    }
    found.needs_mending |= found.buffer_lengths.size() > with_bytes;
    return found;
}

std::string mended(std::string_view json, Container container) {
    Json tree = Json::parse(utf8::replace_invalid(json), nullptr, false);
    if (!tree.is_object()) {
        return std::string(json);
    }
    mend_values(tree);
    // meshopt's unpacked buffer has a length but no bytes. In a GLB the first is the file's own.
    for (bool is_own = container == Container::glb; Json & buffer : tree["buffers"]) {
        if (!std::exchange(is_own, false) && buffer.is_object() && !buffer.contains("uri")) {
            buffer = {{"byteLength", 1}, {"uri", "data:application/octet-stream;base64,AA=="}};
        }
    }
    return tree.dump();
}

} // namespace hullscope::io::gltf
