// A mesh on the GPU.
#pragma once

#include "app/document/drawable.hpp"
#include "app/render/gl.hpp"
#include "app/view/camera.hpp"

#include <functional>

namespace hullscope {

/// The mesh is cut into slices that each draw quickly. A slice is uploaded when it is first drawn, and then kept.
class UploadedMesh {
public:
    /// Makes ready to draw with a material that has a texture, or with null.
    using UseMaterial = std::function<void(const Material* textured)>;

    explicit UploadedMesh(SharedDrawable drawable);

    [[nodiscard]] std::size_t slice_count() const { return slices_.size(); }

    /// Parts that follow each other take one call, unless their textures differ. Returns how many vertices it drew.
    std::size_t draw(std::size_t slice_number, const std::vector<bool>* hidden_parts, const View& view,
                     const UseMaterial& use);

private:
    /// Triangles of one part.
    struct Span {
        Index part;
        Index first_triangle;
        Index triangle_count;
        const Material* textured;
    };

    struct Slice {
        std::vector<Span> spans;
        Index triangle_count = 0;
        std::optional<VertexBuffer> buffer;
    };

    [[nodiscard]] std::vector<GlMeshVertex> vertices_of(const Slice& slice, const View& view) const;
    [[nodiscard]] std::vector<glm::vec2> uvs_of(const Slice& slice) const;

    SharedDrawable drawable_;
    std::vector<Slice> slices_;
};

} // namespace hullscope
