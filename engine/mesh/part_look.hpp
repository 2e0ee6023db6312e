// What a mesh's material, vertex colours and twin faces together say of one part's triangles.
#pragma once

#include "engine/mesh/mesh.hpp"

namespace hullscope {

class PartLook {
public:
    /// `mesh` must outlive this object.
    PartLook(const Mesh& mesh, const Part& part);

    /// The part's material, if it has a texture and the mesh has coordinates for it.
    [[nodiscard]] const Material* textured() const {
        return material_ != nullptr && material_->texture && !mesh_.uvs.empty() ? material_ : nullptr;
    }

    /// In sRGB, before any texture or vertex colour.
    [[nodiscard]] glm::u8vec4 material_color() const { return base_; }

    /// In sRGB, before any texture. Alpha is the material's alone, as it is for openings.
    [[nodiscard]] glm::u8vec4 color(Index triangle, std::size_t corner) const {
        return mesh_.appearance.colors.empty() ? base_ : tinted(base_, mesh_.appearance.colors[triangle][corner]);
    }

    [[nodiscard]] bool two_sided(Index triangle) const {
        return (material_ != nullptr && material_->two_sided) || mesh_.back_to_back[triangle];
    }

    static glm::u8vec4 tinted(glm::u8vec4 color, glm::u8vec4 tint) {
        return {glm::ivec3(color) * glm::ivec3(tint) / 255, color.a};
    }

private:
    const Mesh& mesh_;
    const Material* material_;
    glm::u8vec4 base_;
};

} // namespace hullscope
