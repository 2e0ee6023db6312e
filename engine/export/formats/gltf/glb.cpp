// A GLB of a scene, or of an original with a graft.
#include "engine/core/error.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/export/formats/gltf/document.hpp"
#include "engine/io/whole_files.hpp"
#include "engine/shapes/bounds.hpp"

#include <fmt/core.h>

namespace hullscope::writers {

using gltf::Json;

Vec3 glb_origin(std::span<const Vec3> positions) {
    // Far from the origin floats would lose the shape, but a node's translation is text and keeps its digits.
    const Aabb box = bounding_box(positions);
    return length(box.center()) > 1000 * length(box.size()) ? box.center() : Vec3(0);
}

std::string glb_file(const Scene& scene) {
    gltf::Document document(
        Json::parse(R"({"asset": {"version": "2.0", "generator": "hullscope"}, "scene": 0, "scenes": [{}]})"), {});
    document.add_scene(scene);
    return document.finish();
}

std::optional<MadeFile> grafted_glb(const std::filesystem::path& original, const Graft& graft) {
    std::optional<WholeGltf> whole = read_whole_gltf(original);
    if (!whole) {
        return std::nullopt;
    }
    MadeFile file;
    try {
        Json root = Json::parse(whole->json);
        std::vector<std::optional<std::int64_t>> hosts = graft.hosts;
        gltf::remove_nodes(graft.removed, hosts, root, whole->binary);
        gltf::Document document(std::move(root), std::move(whole->binary));
        document.add_scene(graft.scene, hosts);
        file.bytes = document.finish();
    } catch (const Json::exception& error) {
        throw Error(fmt::format("{}: nodes cannot be added, since it is not valid glTF or has just changed: {}",
                                to_utf8(original), printable(std::string_view(error.what()).substr(0, 250))));
    }
    for (const std::string& image : whole->outside_images) {
        file.notes.push_back(fmt::format("the image '{}' is missing or of no type that glTF takes, so the file only "
                                         "names it",
                                         printable(image)));
    }
    return file;
}

} // namespace hullscope::writers
