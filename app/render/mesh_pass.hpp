// Draws an asset's mesh, with its colours, textures and cut-outs.
#pragma once

#include "app/render/programs.hpp"
#include "app/view/picture.hpp"

#include <map>

namespace hullscope {

/// The mesh is cut into slices that each draw quickly. A slice is uploaded when it is first drawn, and then kept.
class MeshPass {
public:
    explicit MeshPass(SharedDrawable asset);

    [[nodiscard]] const SharedDrawable& asset() const { return asset_; }
    [[nodiscard]] std::size_t slice_count(Detail detail) const { return is_reduced(detail) ? 1 : slices_.size(); }

    /// Returns how many vertices that took.
    std::size_t draw(Detail detail, std::size_t slice_number, const View& view, const Programs& programs);

private:
    struct Slice {
        Index first_triangle = 0;
        Index triangle_count = 0;
        const Material* textured = nullptr; ///< Untextured parts share slices.
        std::optional<VertexBuffer> buffer;
    };

    [[nodiscard]] bool is_reduced(Detail detail) const {
        return detail == Detail::draft && !asset_->draft_triangles.empty();
    }
    [[nodiscard]] const Material& material_of(const Part& part) const;
    [[nodiscard]] std::vector<GlVertex> vertices_of(const Slice& slice, const View& view) const;
    [[nodiscard]] std::vector<GlVertex> draft_vertices(const View& view) const;
    void use_texture(const Material& material, const Programs& programs);

    SharedDrawable asset_;
    Material plain_;
    std::vector<Slice> slices_;
    Slice draft_;
    std::map<const Image*, GlName> textures_;
};

} // namespace hullscope
