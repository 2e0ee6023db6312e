#include "app/document/asset.hpp"

#include "engine/mesh/extract.hpp"
#include "engine/report/object_report.hpp"

namespace hullscope {
namespace {

SharedAsset with_mesh(Asset asset, Soup soup, Weld how, Progress* progress) {
    Mesh mesh = weld(std::move(soup), how, progress);
    asset.printing = is_users_own(asset.source) ? printing_of(mesh.positions) : Printing::unsuspected;
    asset.measures = measure(
        mesh, {.belongings = asset.contents ? belongings_of(asset.contents->outline, asset.members) : Belongings{}},
        progress);
    static_cast<Drawable&>(asset) = make_drawable(std::move(mesh), asset.measures->sphere, progress);
    return std::make_shared<const Asset>(std::move(asset));
}

/// Their bare triangles.
Mesh joined(std::span<const Mesh> meshes) {
    Mesh all;
    for (const Mesh& one : meshes) {
        for (Part part : one.parts) {
            part.first_triangle += static_cast<Index>(all.triangles.size());
            part.material = no_index;
            all.parts.push_back(std::move(part));
        }
        const auto first = static_cast<Index>(all.positions.size());
        for (const auto& [a, b, c] : one.triangles) {
            all.triangles.push_back({first + a, first + b, first + c});
        }
        all.positions.insert(all.positions.end(), one.positions.begin(), one.positions.end());
        all.back_to_back.insert(all.back_to_back.end(), one.back_to_back.begin(), one.back_to_back.end());
    }
    return all;
}

SharedDrawable collision_of(const Soup& soup, const Outline& outline, Progress* progress) {
    Mesh mesh = joined(weld_each(soup, outline, outline.members_with(PartRole::collision), Weld::exact(), progress));
    if (mesh.is_point_cloud()) {
        return nullptr;
    }
    const Sphere bounds = smallest_enclosing_sphere(mesh.positions);
    return std::make_shared<const Drawable>(make_drawable(std::move(mesh), bounds, progress));
}

} // namespace

SharedAsset make_asset(const Source& source, Soup soup, Outline outline, Weld how, Progress* progress) {
    Asset asset{{}, source, source_name(source), soup.side_files, nullptr, soup.coordinates};
    if (const auto* path = std::get_if<std::filesystem::path>(&source)) {
        asset.files.push_back(*path);
    }
    if (outline.members.size() > 1) {
        asset.members = outline.members_with(PartRole::measured);
        SharedDrawable collision = collision_of(soup, outline, progress);
        asset.contents =
            std::make_shared<const Contents>(Contents{std::move(soup), std::move(outline), std::move(collision)});
        soup = measured_parts(asset.contents->soup, asset.contents->outline);
    }
    return with_mesh(std::move(asset), std::move(soup), how, progress);
}

SharedAsset make_asset_of(const SharedAsset& any, std::vector<Index> members, Progress* progress) {
    const SharedAsset& whole = whole_of(any);
    if (members == whole->members) {
        return whole;
    }
    Soup soup = extract(whole->contents->soup, whole->contents->outline, members);
    soup.warnings = whole->contents->soup.warnings;
    Asset asset{{}, whole->source, whole->name, whole->files};
    asset.contents = whole->contents;
    asset.members = std::move(members);
    asset.whole = whole;
    return with_mesh(std::move(asset), std::move(soup), whole->mesh.welded_by, progress);
}

} // namespace hullscope
