#include "engine/io/formats/gltf/json.hpp"

#include "engine/core/text.hpp"
#include "engine/io/detail/encoding.hpp"
#include "engine/io/detail/words.hpp"
#include "engine/io/limits.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <tiny_gltf.h>

namespace hullscope::io::gltf {
namespace {

using Json = nlohmann::json;
using Names = std::initializer_list<std::string_view>;

bool is_among(std::string_view name, Names names) {
    return std::ranges::find(names, name) != names.end();
}

/// Everything after the parser recurses, so depth is checked on the text.
void check_depth(const Source& source, std::string_view text) {
    constexpr std::uint64_t deepest = 200;
    std::uint64_t depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '"') {
            in_string = !in_string;
        } else if (in_string) {
            i += text[i] == '\\' ? 1 : 0;
        } else if (text[i] == '[' || text[i] == '{') {
            source.check_limit(++depth, deepest, "levels of nested JSON");
        } else if ((text[i] == ']' || text[i] == '}') && depth > 0) {
            --depth;
        }
    }
}

Json parse_text(const Source& source, std::string_view text) {
    check_depth(source, text);
    text = text.substr(0, text.find_last_not_of('\0') + 1); // padding
    const std::string utf8 = as_utf8(text);
    try {
        return Json::parse(utf8, nullptr, true, true);
    } catch (const Json::parse_error& error) {
        const std::string_view near = std::string_view(utf8).substr(std::min(error.byte - 1, utf8.size()), 20);
        source.fail_at_line(line_at(utf8, error.byte - 1),
                            error.byte > utf8.size() ? "the JSON is cut off" : "the JSON is damaged at " + quote(near));
    } catch (const Json::exception&) {
        source.fail("a number in the JSON is out of range");
    }
}

/// tinygltf takes a value of the wrong type for one that is absent, which would silently change the mesh.
class TypeCheck {
public:
    explicit TypeCheck(const Source& source) : source_(source) {}

    void object(Json& json, const std::string& place) const {
        expect(json.is_object(), place, "an object");
        json.erase("extras");
        for (auto entry = json.begin(); entry != json.end();) {
            // Some exporters write "none" as null or as −1.
            const bool may_be_none = is_among(entry.key(), {"material", "skin", "sampler", "source", "index"});
            if (entry->is_null() || (may_be_none && *entry == -1)) {
                entry = json.erase(entry);
            } else {
                member(entry.key(), *entry, place);
                ++entry;
            }
        }
    }

private:
    void expect(bool holds, const std::string& place, std::string_view what) const {
        if (!holds) {
            source_.fail(fmt::format("{} must be {}", printable(place), what));
        }
    }

    void whole_number(Json& json, const std::string& place) const {
        const double value = json.is_number() ? json.get<double>() : -1;
        expect(value >= 0 && value <= INT_MAX && value == std::floor(value), place,
               "a whole number from 0 to 2147483647");
        json = static_cast<unsigned>(value);
    }

    void numbers(const Json& json, const std::string& place, std::size_t count) const {
        const bool holds = json.is_array() && std::all_of(json.begin(), json.end(), std::mem_fn(&Json::is_number));
        expect(holds && (count == 0 || json.size() == count), place, count == 0 ? "numbers" : counted(count, "number"));
    }

    void each(Json& json, const std::string& place, void (TypeCheck::*check)(Json&, const std::string&) const) const {
        expect(json.is_array(), place, "an array");
        for (std::size_t i = 0; i < json.size(); ++i) {
            (this->*check)(json[i], fmt::format("{}[{}]", place, i));
        }
    }

    void attributes(Json& json, const std::string& place) const {
        expect(json.is_object(), place, "an object");
        for (auto entry = json.begin(); entry != json.end(); ++entry) {
            whole_number(*entry, place + '.' + entry.key());
        }
    }

    void extensions(Json& json, const std::string& place) const {
        expect(json.is_object(), place, "an object");
        for (auto entry = json.begin(); entry != json.end();) {
            if (is_among(entry.key(),
                         {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression",
                          "EXT_mesh_gpu_instancing", "KHR_texture_transform", "KHR_materials_pbrSpecularGlossiness"})) {
                object(*entry, place + '.' + entry.key());
                ++entry;
            } else {
                entry = json.erase(entry);
            }
        }
    }

    void member(const std::string& key, Json& json, const std::string& parent) const {
        const std::string place = parent.empty() ? key : parent + '.' + key.substr(0, 60);
        const bool in_node = parent.starts_with("nodes[") && parent.ends_with(']');
        const bool is_object_name = key == "sparse" || (key == "indices" && parent.ends_with(".sparse"));
        if (key == "extensions") {
            extensions(json, place);
        } else if (key == "attributes") {
            attributes(json, place);
        } else if (key == "targets") {
            each(json, place, &TypeCheck::attributes);
        } else if (key == "children" || key == "joints" || (key == "nodes" && !parent.empty())) {
            each(json, place, &TypeCheck::whole_number);
        } else if (key == "primitives" || (parent.empty() && key != "scene" && key != "asset")) {
            each(json, place, &TypeCheck::object);
        } else if (in_node && is_among(key, {"matrix", "rotation", "translation", "scale"})) {
            numbers(json, place, key == "matrix" ? 16 : (key == "rotation" ? 4 : 3));
        } else if (key == "weights") {
            numbers(json, place, 0);
        } else if (key == "normalized") {
            expect(json.is_boolean(), place, "true or false");
        } else if (is_object_name || (json.is_object() && !is_whole_number(key, parent))) {
            object(json, place);
        } else if (is_whole_number(key, parent)) {
            whole_number(json, place);
        }
    }

    static bool is_whole_number(std::string_view key, std::string_view parent) {
        return is_among(key, {"scene", "mesh", "skin", "indices", "material", "buffer", "bufferView", "byteOffset",
                              "byteLength", "byteStride", "count", "componentType", "inverseBindMatrices", "index",
                              "source", "sampler", "texCoord"}) ||
               (key == "mode" && parent.ends_with(']'));
    }

    const Source& source_;
};

std::string text_of(const Json& object, const char* key) {
    const auto found = object.find(key);
    return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

void check_requirements(const Source& source, Json& json) {
    const std::string version = json.is_object() ? text_of(json["asset"], "version") : "";
    if (!version.starts_with('2')) {
        source.fail(version.empty() ? "this is JSON, but not glTF: it has no asset.version"
                                    : fmt::format("this is glTF {}, but only 2.0 is read", quote(version)));
    }
    for (const Json& required : json["extensionsRequired"]) {
        const std::string name = required.is_string() ? required.get<std::string>() : "";
        const auto has = [&](std::string_view piece) { return name.find(piece) != std::string::npos; };
        const bool only_looks = std::ranges::any_of(Names{"material", "texture", "light", "technique"}, has);
        if (!only_looks &&
            !is_among(name, {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression",
                             "KHR_mesh_quantization", "EXT_mesh_gpu_instancing"})) {
            source.fail(fmt::format("the file needs the extension {}, which hullscope does not read", quote(name)));
        }
    }
}

std::vector<Resource> take_resources(Json& json, const char* key) {
    std::vector<Resource> resources;
    for (const Json& entry : json[key]) {
        resources.push_back({.uri = text_of(entry, "uri"), .length = entry.value("byteLength", 0U)});
        if (entry.contains("bufferView")) {
            resources.back().view = entry["bufferView"].get<int>();
        }
    }
    json.erase(key);
    return resources;
}

void add_empty_view(const Source& source, Json& json) {
    const std::size_t none = json["bufferViews"].size();
    json["bufferViews"].push_back({{"buffer", 0}, {"byteLength", 0}});
    for (Json& accessor : json["accessors"]) {
        if (accessor.value("bufferView", 0U) >= none && accessor.contains("bufferView")) {
            source.fail(fmt::format("an accessor uses buffer view {}, but the file has {}",
                                    accessor.value("bufferView", 0U), none));
        }
        accessor.emplace("bufferView", none);
    }
}

} // namespace

Resources parse_json(const Source& source, std::string_view text, tinygltf::Model& model) {
    Json whole = parse_text(source, text);
    check_requirements(source, whole);
    Json json{{"asset", {{"version", "2.0"}}}, {"accessors", Json::array()}};
    for (const char* key : {"scene", "scenes", "nodes", "meshes", "skins", "accessors", "bufferViews", "buffers",
                            "materials", "textures", "samplers", "images"}) {
        if (!whole[key].is_null()) {
            json[key] = std::move(whole[key]);
        }
    }
    source.check_limit(json["nodes"].size(), limits::instances, "nodes and instances");
    TypeCheck(source).object(json, "");
    Resources resources{take_resources(json, "buffers"), take_resources(json, "images")};
    add_empty_view(source, json);

    report_progress(source.progress(), "Reading the scene");
    const std::string checked = json.dump();
    source.check_limit(checked.size(), INT_MAX, "bytes of JSON");
    std::string error;
    std::string ignored;
    // It skips some things that it cannot parse, and says so only in `error`.
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model, &error, &ignored, checked.data(),
                                                  static_cast<unsigned>(checked.size()), "") ||
        error.find("Primitive") != std::string::npos) {
        source.fail("the glTF is not valid: " +
                    printable(trimmed(error.substr(0, std::min<std::size_t>(error.find('\n'), 200)))));
    }
    return resources;
}

} // namespace hullscope::io::gltf
