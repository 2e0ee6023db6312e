#include "engine/io/formats/assimp/fbx.hpp"

#include "engine/io/bytes.hpp"
#include "engine/io/detail/words.hpp"

#include <fmt/format.h>

#include <span>

namespace hullscope::io {
namespace {

/// Its name, and then its values up to the first array, as a text FBX spells them.
using Record = std::vector<std::string>;

void each_text_record(std::string_view file, auto visit) {
    while (!file.empty()) {
        const auto length = std::ranges::find_if(file, [](char c) { return c == '\n' || c == '\r'; }) - file.begin();
        const std::string_view line = trimmed(file.substr(0, length));
        file.remove_prefix(std::min<std::size_t>(length + 1, file.size()));
        if (line.empty() || !is_letter(line[0]) || line.starts_with("a:")) { // a comment, or the numbers of an array
            continue;
        }
        Record record(1);
        bool quoted = false;
        for (const char letter : line.substr(0, 2000)) {
            if (letter == '"') {
                quoted = !quoted;
            } else if (!quoted && (letter == ':' || letter == ',')) {
                record.emplace_back();
            } else if (quoted || (!is_space(letter) && letter != '{')) {
                record.back() += letter;
            }
        }
        visit(record);
    }
}

/// A record's children follow its values, so one walk from the front meets them all.
void each_binary_record(std::string_view rest, auto visit) {
    const auto take = [](std::string_view& bytes, std::uint64_t count) {
        const std::string_view taken =
            bytes.substr(0, static_cast<std::size_t>(std::min<std::uint64_t>(count, SIZE_MAX)));
        bytes.remove_prefix(taken.size());
        return taken;
    };
    const auto number = [&](std::string_view& bytes, std::size_t size) {
        return load<std::int64_t>(std::string(take(bytes, size)).append(8, '\0').data());
    };
    take(rest, 23);
    const std::size_t word = number(rest, 4) >= 7500 ? 8 : 4;
    while (!take(rest, 2 * word).empty()) {
        const std::int64_t length = number(rest, word);
        Record record{std::string(take(rest, number(rest, 1)))};
        for (std::string_view values = take(rest, length); !values.empty() && contains("LDS", values.substr(0, 1));) {
            const char type = take(values, 1)[0];
            const std::int64_t bits = number(values, type == 'S' ? 4 : 8);
            if (type == 'S') {
                record.emplace_back(take(values, bits));
            } else {
                record.push_back(type == 'L' ? fmt::to_string(bits) : fmt::to_string(std::bit_cast<double>(bits)));
            }
        }
        visit(record);
    }
}

struct Object {
    std::string identifier;
    std::string name;
    bool is_model = false;
    std::string kind;
    double percent = 0;
    bool hidden = false;
    std::vector<const Object*> children;
};

/// A model holds a mesh, that a blend shape, that its channels, and each of those its shapes.
void add_weights(const Object& holder, std::span<const std::string_view> kinds, std::vector<double>& weights) {
    if (kinds.empty()) {
        const bool has_in_betweens = holder.children.size() > 1 && holder.percent != 0;
        weights.insert(weights.end(), holder.children.size(), has_in_betweens ? NAN : holder.percent / 100);
        return;
    }
    for (const Object* child : holder.children) {
        if (!child->is_model && child->kind == kinds[0]) {
            add_weights(*child, kinds.subspan(1), weights);
        }
    }
}

const FbxModel unknown_model;

FbxModel as_model(const Object& object) {
    FbxModel model{.name = object.name,
                   .id = parse_integer(object.identifier),
                   .is_lod_group = object.kind == "LodGroup",
                   .hidden = object.hidden};
    add_weights(object, std::to_array<std::string_view>({"Mesh", "BlendShape", "BlendShapeChannel"}),
                model.shape_weights);
    for (const Object* child : object.children) {
        if (child->is_model) {
            model.children.push_back(child->identifier);
        } else {
            model.is_lod_group |= child->kind == "LodGroup"; // Blender says so only in the node's attribute
        }
    }
    return model;
}

} // namespace

FbxModels read_fbx_models(std::string_view file) {
    std::map<std::string, Object> objects{{fbx_root, {.is_model = true}}}; // by identifier
    Object* last = &objects[""];
    const auto visit = [&](const Record& record) {
        if (record.size() == 4 && is_among(record[0], {"model", "geometry", "deformer", "nodeattribute"})) {
            const std::string name = record[2].substr(record[2].starts_with("Model::") ? 7 : 0);
            last = &objects[record[1]];
            *last = {record[1], name.substr(0, name.find('\0')), record[0] == "Model", record[3]};
        } else if (record.size() > 1 && record[record[0] == "P" ? 1 : 0] == "DeformPercent") {
            last->percent = parse_real(record.back()).value_or(NAN);
        } else if (record.size() > 1 && record[0] == "P" && record[1] == "Visibility") {
            last->hidden = parse_real(record.back()) == 0.0;
        } else if (record.size() == 4 && record[0] == "C" && objects.contains(record[2]) &&
                   objects.contains(record[3])) {
            objects[record[3]].children.push_back(&objects[record[2]]);
        }
    };
    file.starts_with("Kaydara") ? each_binary_record(file, visit) : each_text_record(file, visit);
    FbxModels models;
    for (const auto& [identifier, object] : objects) {
        if (object.is_model) {
            models[identifier] = as_model(object);
        }
    }
    return models;
}

const FbxModel& model_of(const FbxModels& models, const std::string& identifier) {
    const auto found = models.find(identifier);
    return found == models.end() ? unknown_model : found->second;
}

FbxChildren::FbxChildren(const FbxModels& models, const FbxModel& parent) {
    for (const std::string& identifier : parent.children) {
        const FbxModel& child = model_of(models, identifier);
        left_.emplace(child.name, &child);
    }
}

const FbxModel& FbxChildren::take(std::string_view name) {
    const auto found = left_.lower_bound(name);
    return found != left_.end() && found->first == name ? *left_.extract(found).mapped() : unknown_model;
}

void check_fbx_numbers(const InputStream& input, std::string_view text) {
    constexpr std::size_t npos = std::string_view::npos;
    for (const std::string_view key : {"Vertices: *", "PolygonVertexIndex: *"}) {
        for (std::size_t at = text.find(key); at != npos; at = text.find(key, at)) {
            const std::size_t end = std::min(text.find('}', at), text.size());
            const std::size_t start = text.substr(0, end).find("a:", at);
            for (at = start == npos ? end : start + 2; at < end;) {
                const std::string_view word = text.substr(at, std::min(text.find_first_of(",\r\n}", at), end) - at);
                if (!trimmed(word).empty() && !parse_real(trimmed(word))) {
                    input.fail_at_line(line_at(text, at), quote(trimmed(word)) + " is not a number");
                }
                at += word.size() + 1;
            }
        }
    }
}

} // namespace hullscope::io
