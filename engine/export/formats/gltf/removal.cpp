// glTF refers to everything by its place in a list, so taking an entry out renumbers those after it. That is done only
// where every reference is known. With other extensions, entries leave only from the end of their list.
#include "engine/export/formats/gltf/document.hpp"

#include <algorithm>

namespace hullscope::writers::gltf {
namespace {

using Indices = std::set<std::int64_t>;
using Paths = std::vector<std::string_view>;

const Paths node_holders{"scenes/*/nodes/*", "nodes/*/children/*"};
const Paths node_users{"skins/*/joints/*", "skins/*/skeleton", "animations/*/channels/*/target/node",
                       "nodes/*/extensions/MSFT_lod/ids/*"};
const Paths mesh_users{"nodes/*/mesh"};
const Paths accessor_users{"meshes/*/primitives/*/attributes/*",
                           "meshes/*/primitives/*/indices",
                           "meshes/*/primitives/*/targets/*/*",
                           "skins/*/inverseBindMatrices",
                           "animations/*/samplers/*/input",
                           "animations/*/samplers/*/output",
                           "nodes/*/extensions/EXT_mesh_gpu_instancing/attributes/*"};
const Paths view_users{"accessors/*/bufferView", "accessors/*/sparse/*/bufferView", "images/*/bufferView",
                       "meshes/*/primitives/*/extensions/KHR_draco_mesh_compression/bufferView"};

/// `path` is keys with slashes between them, and * is any key or entry.
void gather(Json& value, std::string_view path, std::vector<Json*>& found) {
    if (path.empty()) {
        found.push_back(&value);
        return;
    }
    const std::string key(path.substr(0, path.find('/')));
    const std::string_view rest = path.substr(std::min(key.size() + 1, path.size()));
    if (key == "*" && value.is_structured()) {
        for (Json& inner : value) {
            gather(inner, rest, found);
        }
    } else if (value.contains(key)) {
        gather(value[key], rest, found);
    }
}

std::vector<Json*> values_at(Json& root, const Paths& paths) {
    std::vector<Json*> found;
    for (const std::string_view path : paths) {
        gather(root, path, found);
    }
    return found;
}

Indices used_by(Json& root, const Paths& paths) {
    Indices used;
    for (const Json* value : values_at(root, paths)) {
        if (value->is_number() && *value >= 0) {
            used.insert(value->get<std::int64_t>());
        }
    }
    return used;
}

bool has_unknown_references(Json& root) {
    return !std::ranges::all_of(values_at(root, {"extensionsUsed/*"}), [](const Json* extension) {
        return std::ranges::any_of(
            Paths{"KHR_materials_", "KHR_texture_", "EXT_texture_", "KHR_lights_punctual", "KHR_draco_mesh_compression",
                  "KHR_mesh_quantization", "KHR_node_visibility", "EXT_meshopt_compression", "KHR_meshopt_compression",
                  "EXT_mesh_gpu_instancing", "MSFT_lod"},
            [&](std::string_view known) { return extension->get<std::string>().starts_with(known); });
    });
}

class Remover {
public:
    explicit Remover(Json& root) : root_(root), may_renumber_(!has_unknown_references(root)) {}

    /// Those of `unwanted` that can leave the list.
    [[nodiscard]] Indices removable(const char* list, Indices unwanted) const {
        std::int64_t first = root_.contains(list) ? std::ssize(root_[list]) : 0;
        unwanted.erase(unwanted.lower_bound(first), unwanted.end());
        while (unwanted.contains(first - 1)) {
            --first;
        }
        return may_renumber_ ? unwanted : Indices(unwanted.lower_bound(first), unwanted.end());
    }

    /// Returns the new index of each entry.
    std::vector<std::int64_t> erase(const char* list, const Indices& gone, const Paths& users) {
        std::vector<std::int64_t> numbers;
        Json kept = Json::array();
        for (Json& entry : root_[list]) {
            const std::int64_t old = std::ssize(numbers);
            numbers.push_back(std::ssize(kept));
            if (!gone.contains(old)) {
                kept.push_back(std::move(entry));
            }
        }
        root_[list] = std::move(kept);
        for (Json* value : values_at(root_, users)) {
            if (value->is_number() && *value >= 0 && *value < numbers.size()) {
                *value = numbers[value->get<std::size_t>()];
            }
        }
        return numbers;
    }

    /// Erases what was in use, as `before` says, and no longer is.
    void erase_unused(const char* list, Indices before, const Paths& users) {
        for (const std::int64_t used : used_by(root_, users)) {
            before.erase(used);
        }
        erase(list, removable(list, std::move(before)), users);
    }

private:
    Json& root_;
    bool may_renumber_;
};

void detach(const Indices& nodes, Json& holder, const char* key) {
    if (holder.contains(key) && holder[key].is_array()) {
        std::erase_if(holder[key].get_ref<Json::array_t&>(),
                      [&](const Json& node) { return nodes.contains(node.get<std::int64_t>()); });
        if (holder[key].empty()) {
            holder.erase(key); // glTF allows no empty list
        }
    }
}

std::size_t end_of_views(Json& root) {
    std::size_t end = 0;
    for (const Json* range : values_at(root, {"bufferViews/*", "bufferViews/*/extensions/*"})) {
        if (range->contains("buffer") && range->at("buffer") == 0) {
            end =
                std::max(end, range->value("byteOffset", std::size_t{0}) + range->value("byteLength", std::size_t{0}));
        }
    }
    return end;
}

/// Those that a skin, an animation or a node that stays still needs.
Indices needed_nodes(const Indices& nodes, std::span<const std::optional<std::int64_t>> hosts, Json& root) {
    Indices needed = used_by(root, node_users);
    for (const std::optional<std::int64_t>& host : hosts) {
        needed.insert(host.value_or(-1));
    }
    for (const std::int64_t index : nodes) {
        if (const Json& node = root["nodes"].at(static_cast<std::size_t>(index));
            node.contains("children") || node.contains("camera") || node.contains("extensions")) {
            needed.insert(index);
        }
    }
    return needed;
}

} // namespace

void remove_nodes(const Indices& nodes, std::span<std::optional<std::int64_t>> hosts, Json& root, std::string& buffer) {
    if (nodes.empty()) {
        return;
    }
    const Indices meshes = used_by(root, mesh_users);
    const Indices accessors = used_by(root, accessor_users);
    const Indices views = used_by(root, view_users);
    const std::size_t end = end_of_views(root);

    Indices gone = nodes;
    for (const std::int64_t needed : needed_nodes(nodes, hosts, root)) {
        gone.erase(needed);
    }
    for (const std::int64_t index : nodes) {
        Json& node = root["nodes"].at(static_cast<std::size_t>(index));
        node["name"] = emptied_name;
        std::ranges::for_each(std::array{"mesh", "skin", "weights"}, [&](const char* key) { node.erase(key); });
    }
    Remover remover(root);
    gone = remover.removable("nodes", std::move(gone));
    std::ranges::for_each(values_at(root, {"scenes/*"}), [&](Json* scene) { detach(gone, *scene, "nodes"); });
    std::ranges::for_each(values_at(root, {"nodes/*"}), [&](Json* node) { detach(gone, *node, "children"); });
    Paths references = node_holders;
    references.insert(references.end(), node_users.begin(), node_users.end());
    const std::vector<std::int64_t> numbers = remover.erase("nodes", gone, references);
    for (std::optional<std::int64_t>& host : hosts) {
        host = host && *host < std::ssize(numbers) ? numbers[static_cast<std::size_t>(*host)] : host;
    }
    remover.erase_unused("meshes", meshes, mesh_users);
    remover.erase_unused("accessors", accessors, accessor_users);
    remover.erase_unused("bufferViews", views, view_users);
    if (end >= buffer.size()) { // or else something unknown follows the views
        buffer.resize(std::min(buffer.size(), end_of_views(root)));
    }
}

} // namespace hullscope::writers::gltf
