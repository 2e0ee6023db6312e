// A file of several objects in the scene: what stands around the selected one, the collision parts, and picking.
#pragma once

#include "app/document/asset_loader.hpp"
#include "app/view/picture.hpp"
#include "app/view/viewing.hpp"

namespace hullscope {

/// All but the constructor need the document to have an asset. It does nothing for an input of one member.
class ObjectScene {
public:
    /// All must outlive this object.
    ObjectScene(const Document& document, AssetLoader& loader, Viewing& viewing)
        : document_(document), loader_(loader), viewing_(viewing) {}

    bool isolated = false; ///< Nothing stands around the selected object.
    bool collision_layer = false;

    /// Follows the document and `isolated`, and gives the camera its stage.
    void update();

    /// A tab with a scene of its own has another camera.
    [[nodiscard]] bool is_seen_by(const Camera& camera) const { return &camera == &viewing_.camera; }

    /// Fills the view with what the panel speaks of.
    void frame() const { viewing_.camera.frame(document_.asset()->measures->sphere); }

    /// Those of the asset together with what stands around it.
    [[nodiscard]] const Measures& ground() const;

    void draw_surroundings(Picture& picture) const;
    void draw_collision(Picture& picture) const;

    struct Hit {
        Index member;
        Vec3 position;
    };

    /// What is seen there of the asset, or else of its surroundings.
    [[nodiscard]] std::optional<Hit> hit(WindowPoint cursor, const View& view) const;

    /// A member that was hidden is shown again.
    void select(std::optional<Index> member);

private:
    using Mask = std::shared_ptr<const std::vector<bool>>;

    /// All that the masks depend on.
    struct State {
        SharedAsset asset;
        ObjectChoice choice;
        bool isolated = false;

        bool operator==(const State&) const = default;
    };

    [[nodiscard]] bool may_be_out_of_sight(const State& before) const;
    void make_masks();

    const Document& document_;
    AssetLoader& loader_;
    Viewing& viewing_;
    State state_;
    Mask surroundings_; ///< Null where none of it is shown, as is the next.
    Mask collision_;
};

} // namespace hullscope
