#include "app/render/mesh_pass.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

constexpr Index slice_size = 16'384;

Color to_srgb(const glm::vec4& linear) {
    const auto byte = [](float value, float power) {
        return static_cast<std::uint8_t>(std::lround(255 * std::pow(value > 0 ? std::min(value, 1.0F) : 0, power)));
    };
    return {byte(linear.r, 1 / 2.2F), byte(linear.g, 1 / 2.2F), byte(linear.b, 1 / 2.2F), byte(linear.a, 1)};
}

GLint gl_wrap(Wrap wrap) {
    return std::array{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT}[static_cast<std::size_t>(wrap)];
}

} // namespace

MeshPass::MeshPass(SharedDrawable asset) : asset_(std::move(asset)) {
    const Mesh& mesh = asset_->mesh;
    for (const Part& part : mesh.parts) {
        const Material* textured = material_of(part).texture && !mesh.uvs.empty() ? &material_of(part) : nullptr;
        for (Index done = 0; done < part.triangle_count;) {
            if (slices_.empty() || slices_.back().textured != textured || slices_.back().triangle_count == slice_size) {
                slices_.push_back({part.first_triangle + done, 0, textured});
            }
            const Index taken = std::min(part.triangle_count - done, slice_size - slices_.back().triangle_count);
            slices_.back().triangle_count += taken;
            done += taken;
        }
    }
    draft_.triangle_count = static_cast<Index>(asset_->draft_triangles.size());
}

const Material& MeshPass::material_of(const Part& part) const {
    return part.material == no_index ? plain_ : asset_->mesh.materials[part.material];
}

std::vector<GlVertex> MeshPass::vertices_of(const Slice& slice, const View& view) const {
    const Mesh& mesh = asset_->mesh;
    std::vector<GlVertex> vertices;
    vertices.reserve(3 * slice.triangle_count);
    const Index end = slice.first_triangle + slice.triangle_count;
    auto part = std::ranges::upper_bound(mesh.parts, slice.first_triangle, {}, &Part::first_triangle) - 1;
    for (Index triangle = slice.first_triangle; triangle < end; ++part) {
        const Color color = to_srgb(material_of(*part).base_color);
        for (; triangle < std::min(end, part->first_triangle + part->triangle_count); ++triangle) {
            for (std::size_t i = 0; i < 3; ++i) {
                vertices.push_back({view.to_stage(mesh.positions[mesh.triangles[triangle][i]]), color,
                                    slice.textured != nullptr ? mesh.uvs[triangle][i] : glm::vec2(0)});
            }
        }
    }
    return vertices;
}

std::vector<GlVertex> MeshPass::draft_vertices(const View& view) const {
    const Mesh& mesh = asset_->mesh;
    const Material& commonest = material_of(*std::ranges::max_element(mesh.parts, {}, &Part::triangle_count));
    const Color color = to_srgb((commonest.texture ? plain_ : commonest).base_color);
    std::vector<GlVertex> vertices;
    for (const Triangle& triangle : asset_->draft_triangles) {
        for (const Index corner : triangle) {
            vertices.push_back({view.to_stage(mesh.positions[corner]), color, {0, 0}});
        }
    }
    return vertices;
}

void MeshPass::use_texture(const Material& material, const Programs& programs) {
    const Image* image = material.texture.get();
    if (!textures_.contains(image)) {
        textures_.emplace(image, upload_texture(*image, Mipmaps::generate));
    }
    glBindTexture(GL_TEXTURE_2D, textures_.at(image).get());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, gl_wrap(material.wrap_u));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, gl_wrap(material.wrap_v));
    programs.textured.set("cutoff", material.alpha_mode == AlphaMode::opaque ? 0 : material.alpha_cutoff);
}

std::size_t MeshPass::draw(Detail detail, std::size_t slice_number, const View& view, const Programs& programs) {
    Slice& slice = is_reduced(detail) ? draft_ : slices_[slice_number];
    if (!slice.buffer) {
        slice.buffer.emplace(is_reduced(detail) ? draft_vertices(view) : vertices_of(slice, view));
    }
    if (slice.textured != nullptr) {
        use_texture(*slice.textured, programs);
    } else {
        programs.surface.use();
    }
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glPolygonOffset(1, 16); // behind the hull's faces, many of which lie in the mesh's own
    slice.buffer->draw(GL_TRIANGLES, 0, 3 * slice.triangle_count);
    return 3 * slice.triangle_count;
}

} // namespace hullscope
