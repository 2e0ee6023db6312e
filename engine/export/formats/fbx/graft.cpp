// An original FBX with some models taken out and others added, in its own version and encoding.
#include "engine/core/error.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/export/formats/fbx/objects.hpp"
#include "engine/io/whole_files.hpp"

#include <fmt/core.h>

#include <map>

namespace hullscope::writers {
namespace {

using namespace fbx;
namespace fs = std::filesystem;
using Ids = std::set<std::int64_t>;
using Types = std::map<std::int64_t, std::string>;

struct Connection {
    std::int64_t child;
    std::int64_t parent;

    explicit Connection(const Record& record) : child(record.number(1)), parent(record.number(2)) {}
};

/// The models that more than their own looks depend on: a child, an animation, a skin or a pose.
Ids needed_models(Document& document, const Graft& graft, Types& types) {
    Ids needed;
    for (const std::optional<std::int64_t>& host : graft.hosts) {
        needed.insert(host.value_or(0));
    }
    for (const Record& record : section(document, "Connections").children) {
        const auto [child, parent] = Connection(record);
        if (types[child] == "Model" || types[child] == "AnimationCurveNode") {
            needed.insert(parent);
        }
        if (types[parent] == "Deformer") {
            needed.insert(child);
        }
    }
    for (Record& object : section(document, "Objects").children) {
        for (Record& inner : object.children) {
            if (inner.name == "PoseNode" && inner.child("Node") != nullptr) {
                needed.insert(inner.child("Node")->number(0));
            }
        }
    }
    return needed;
}

void remove_models(Document& document, const Graft& graft, Types& types) {
    const Ids needed = needed_models(document, graft, types);
    std::vector<Record>& connections = section(document, "Connections").children;
    Ids gone;
    std::ranges::set_difference(graft.removed, needed, std::inserter(gone, gone.end()));
    Ids geometries;
    std::erase_if(connections, [&](const Record& record) {
        const auto [child, parent] = Connection(record);
        const bool is_look =
            graft.removed.contains(parent) && (types[child] == "Geometry" || types[child] == "Material");
        if (is_look && types[child] == "Geometry") {
            geometries.insert(child);
        }
        return is_look;
    });
    for (const Record& record : connections) {
        if (const auto [child, parent] = Connection(record); types[parent] == "Model") {
            geometries.erase(child); // another model has it too
        }
    }
    gone.merge(geometries);
    std::erase_if(connections, [&](const Record& record) {
        return gone.contains(Connection(record).child) || gone.contains(Connection(record).parent);
    });
    std::vector<Record>& objects = section(document, "Objects").children;
    std::erase_if(objects, [&](const Record& object) { return gone.contains(object.number(0)); });
    for (Record& object : objects) {
        if (graft.removed.contains(object.number(0))) {
            object.values = {object.number(0), ObjectName{emptied_name, "Model"}, "Null"};
            object.spelling = {};
        }
    }
}

void replace_path(Record& parent, const std::string& from, const std::string& to) {
    for (Record& record : parent.children) {
        const bool is_path = record.name == "RelativeFilename" || lower_case(record.name) == "filename" ||
                             (record.name == "P" && record.text(0).ends_with("Path"));
        if (is_path && record.text(record.values.size() - 1) == from) {
            record.values.back() = to;
            record.spelling = {};
        }
        replace_path(record, from, to);
    }
}

std::string relative_path_of(Record& object) {
    const Record* path = object.child("RelativeFilename");
    return std::string(path != nullptr ? path->text(0) : "");
}

/// Returns how many files got a new path: those that are not embedded, and would not be found from `folder`.
std::size_t redirect_textures(Document& document, const fs::path& original, const fs::path& folder) {
    constexpr std::size_t smallest_image = 32; // an empty Content is shorter in either encoding
    std::error_code error;
    const fs::path to = real_path(folder / ".");
    if (equivalent(to, original.parent_path() / ".", error)) {
        return 0;
    }
    std::vector<Record>& objects = section(document, "Objects").children;
    std::set<std::string> embedded;
    for (Record& object : objects) {
        if (const Record* content = object.child("Content"); content && content->spelling.size() > smallest_image) {
            embedded.insert(relative_path_of(object));
        }
    }
    std::set<fs::path> redirected;
    for (Record& object : objects) {
        const std::string stated = relative_path_of(object);
        std::string portable = stated;
        std::ranges::replace(portable, '\\', '/');
        if (stated.empty() || embedded.contains(stated) || is_regular_file(to / path_from_utf8(portable), error)) {
            continue;
        }
        if (const std::optional<fs::path> file = find_side_file(original, stated)) {
            const std::u8string path = real_path(*file).lexically_proximate(to).generic_u8string();
            replace_path(object, stated, {path.begin(), path.end()});
            redirected.insert(*file);
        }
    }
    return redirected.size();
}

} // namespace

std::optional<MadeFile> grafted_fbx(const fs::path& original, const Graft& graft, const fs::path& folder) {
    const std::optional<std::string> bytes = read_whole_fbx(original);
    if (!bytes) {
        return std::nullopt;
    }
    Document document;
    try {
        document = bytes->starts_with("Kaydara") ? read_binary(*bytes) : read_text(*bytes);
    } catch (const Error& error) {
        throw Error(
            fmt::format("{}: nodes cannot be added, since {}; export it again", to_utf8(original), error.what()));
    }
    Types types{{0, "Model"}};
    for (const Record& object : section(document, "Objects").children) {
        types[object.number(0)] = object.name;
    }
    if (std::ranges::any_of(graft.hosts, [&](const auto& host) { return host && types[*host] != "Model"; })) {
        throw Error(to_utf8(original) + ": the file has changed since it was read; try again");
    }
    MadeFile file;
    if (const std::size_t count = redirect_textures(document, original, folder); count > 0) {
        file.notes.push_back(counted(count, "texture is", "textures are") +
                             " not embedded, so the file now points from its own folder to the original's");
    }
    remove_models(document, graft, types);
    add_scene(document, graft.scene, 1, graft.hosts);
    count_objects(document);
    file.bytes = document.encoding == Encoding::binary ? binary_file(document) : text_file(document);
    return file;
}

} // namespace hullscope::writers
