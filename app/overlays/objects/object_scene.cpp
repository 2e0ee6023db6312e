#include "app/overlays/objects/object_scene.hpp"

#include "app/view/picking.hpp"

#include <utility>

namespace hullscope {
namespace {

/// Null if `is_hidden` holds for all the mesh's members.
std::shared_ptr<const std::vector<bool>> mask_of(const Mesh& mesh, const Outline& outline, auto is_hidden) {
    std::vector<bool> mask;
    mask.reserve(mesh.parts.size());
    for (const Part& part : mesh.parts) {
        mask.push_back(is_hidden(outline.member_of(part)));
    }
    return std::ranges::find(mask, false) == mask.end() ? nullptr
                                                        : std::make_shared<const std::vector<bool>>(std::move(mask));
}

/// A hidden helper may lie far outside all the objects.
Sphere stage_around(const Sphere& whole, const Sphere& part) {
    const double reach = distance(whole.center, part.center) + part.radius;
    return {whole.center, reach > 2 * whole.radius ? reach : whole.radius};
}

} // namespace

void ObjectScene::update() {
    const SharedAsset& asset = document_.asset();
    const State now{asset, document_.choice(), isolated && document_.choice().selected};
    if (now == state_) {
        return;
    }
    const State before = std::exchange(state_, now);
    const Sphere& bounds = asset->measures->sphere;
    viewing_.camera.set_stage(now.isolated ? bounds : stage_around(whole_of(asset)->measures->sphere, bounds));
    make_masks();

    // Alone in the scene, another object would be out of sight. Another level of the same one would not.
    if (asset->contents && before.asset && before.asset->contents == asset->contents) {
        const Index owner = now.choice.owner(asset->contents->outline);
        const bool is_another = owner == no_index || owner != before.choice.owner(asset->contents->outline);
        if (before.isolated ? isolated && is_another : now.isolated) {
            frame();
        }
    }
}

void ObjectScene::make_masks() {
    surroundings_ = collision_ = nullptr;
    const Contents* contents = state_.asset->contents.get();
    if (contents == nullptr) {
        return;
    }
    const Outline& outline = contents->outline;
    const ObjectChoice& choice = state_.choice;
    if (choice.selected && !state_.isolated) {
        const bool replaces_owner = outline.members[*choice.selected].role <= PartRole::lod;
        surroundings_ = mask_of(whole_of(state_.asset)->mesh, outline, [&](Index member) {
            return choice.hidden.contains(member) || (replaces_owner && member == choice.owner(outline));
        });
    }
    if (contents->collision) {
        collision_ = mask_of(contents->collision->mesh, outline, [&](Index member) {
            const Index owner = outline.members[member].owner;
            return member == choice.selected || choice.hidden.contains(owner) ||
                   (state_.isolated && (owner == no_index || owner != choice.owner(outline)));
        });
    }
}

const Measures& ObjectScene::ground() const {
    return *(surroundings_ ? whole_of(state_.asset) : state_.asset)->measures;
}

void ObjectScene::draw_surroundings(Picture& picture) const {
    if (surroundings_) {
        picture.scenery.meshes.push_back({whole_of(state_.asset), Finish::muted, surroundings_});
    }
}

void ObjectScene::draw_collision(Picture& picture) const {
    if (collision_layer && collision_) {
        picture.scenery.meshes.push_back({state_.asset->contents->collision, Finish::collision, collision_});
        picture.legend.push_back({"collision parts", viewing_.palette().collision, Swatch::face});
    }
}

std::optional<ObjectScene::Hit> ObjectScene::hit(WindowPoint cursor, const View& view) const {
    const Contents* contents = state_.asset->contents.get();
    const Ray ray = view.ray_through(cursor);
    std::optional<Hit> nearest;
    const auto try_part = [&](const Mesh& mesh, const Part& part) {
        const std::span triangles = std::span(mesh.triangles).subspan(part.first_triangle, part.triangle_count);
        const std::optional<Vec3> position = first_hit(ray, mesh.positions, triangles);
        if (position && (!nearest || distance(ray.origin, *position) < distance(ray.origin, nearest->position))) {
            nearest = Hit{contents->outline.member_of(part), *position};
        }
    };
    for (const Part& part : contents != nullptr ? std::span(state_.asset->mesh.parts) : std::span<const Part>()) {
        try_part(state_.asset->mesh, part);
    }
    const Mesh& whole = whole_of(state_.asset)->mesh;
    for (std::size_t part = 0; surroundings_ && part < whole.parts.size(); ++part) {
        if (!(*surroundings_)[part]) {
            try_part(whole, whole.parts[part]);
        }
    }
    return nearest;
}

void ObjectScene::select(std::optional<Index> member) {
    if (const Contents* contents = document_.asset()->contents.get()) {
        ObjectChoice choice = loader_.choice();
        choice.selected = member;
        choice.hidden.erase(choice.owner(contents->outline));
        loader_.choose(std::move(choice));
    }
}

} // namespace hullscope
