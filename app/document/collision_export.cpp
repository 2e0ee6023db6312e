#include "app/document/collision_export.hpp"

namespace hullscope {

Bodies bodies_of(const Asset& asset, const HullRequest& request, Progress* progress) {
    if (!asset.contents) {
        return {asset.mesh, request};
    }
    return {asset.mesh, {asset.contents->soup, asset.contents->outline, asset.members}, request, progress};
}

MadeFile collision_file(const Asset& asset, const HullRequest& request, double metres_per_unit,
                        const CollisionHulls& hulls, FileContent content) {
    const auto file_of = [&](const ChosenMembers& chosen) {
        const auto* path = std::get_if<std::filesystem::path>(&asset.source);
        const Original original{chosen, path != nullptr ? *path : "", asset.name, metres_per_unit};
        return collision_file(original, request, hulls, content, original.file.parent_path());
    };
    if (asset.contents) {
        return file_of({asset.contents->soup, asset.contents->outline, asset.members});
    }
    // An asset of one member keeps only its welded mesh.
    const Soup soup =
        asset.mesh.is_point_cloud() ? Soup{.up = asset.mesh.up} : read_source(asset.source, ReadAppearance::yes);
    const Outline outline = find_outline(soup);
    return file_of({soup, outline, outline.members_with(PartRole::measured)});
}

} // namespace hullscope
