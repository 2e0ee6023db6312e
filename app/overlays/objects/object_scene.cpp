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
Sphere stage_around(const SharedAsset& asset) {
    const Sphere& whole = whole_of(asset)->measures->sphere;
    const double reach = distance(whole.center, asset->measures->sphere.center) + asset->measures->sphere.radius;
    return {whole.center, reach > 2 * whole.radius ? reach : whole.radius};
}

} // namespace

void ObjectScene::update() {
    const SharedAsset& asset = document_.asset();
    isolated &= document_.choice().selected.has_value();
    const State now{asset, document_.choice(), isolated};
    if (now == state_) {
        return;
    }
    const State before = std::exchange(state_, now);
    viewing_.camera.set_stage(isolated ? asset->measures->sphere : stage_around(asset));
    make_masks();
    if (asset->contents && before.asset && before.asset->contents == asset->contents && may_be_out_of_sight(before)) {
        frame();
    }
}

bool ObjectScene::may_be_out_of_sight(const State& before) const {
    const Outline& outline = state_.asset->contents->outline;
    const auto object_of = [&](const State& state) { // stepping through an object's levels keeps the camera still
        const std::optional<Index> member = state.choice.selected;
        return member && outline.members[*member].role != PartRole::hidden ? state.choice.owner(outline) : no_index;
    };
    if (!before.isolated) {
        return state_.isolated || stage_around(before.asset).radius != stage_around(state_.asset).radius;
    }
    return before.asset != state_.asset && (object_of(state_) == no_index || object_of(state_) != object_of(before));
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
    if (nearest) { // the surroundings hide nothing
        return nearest;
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
