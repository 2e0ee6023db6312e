#include "app/render/mesh_pass.hpp"

#include "app/view/palette.hpp"

#include <glad/gl.h>

#include <set>

namespace hullscope {
namespace {

constexpr Color none{0, 0, 0, 0};
constexpr Color clay = Color::hex(0xcacaca); // as a mesh with no material is

/// The uniforms of mesh.frag.
struct Coat {
    Color paint = none;
    Color back_paint = none;
    Color veil = none;
    Color wire = none;
    glm::vec2 opacity{1};
};

Coat coat_of(const ShownMesh& mesh, const Palette& colors) {
    Coat coat;
    if (mesh.marks.clay) {
        coat.paint = clay;
    }
    if (mesh.marks.back_faces) {
        coat.back_paint = colors.back_faces;
    }
    if (mesh.marks.wireframe) {
        coat.wire = colors.ink.faded(mesh.finish == Finish::solid ? 0.85 : 0.3);
        coat.veil = colors.backdrop.faded(0.4); // so that the wire shows on any colour
    }
    switch (mesh.finish) {
    case Finish::solid:
        break;
    case Finish::translucent:
        coat.paint = colors.soft_text.faded(0.45); // or a dark texture would vanish
        coat.veil = none;
        coat.opacity = {0.17F, 0.46F};
        break;
    case Finish::muted:
        coat.paint = colors.grey.faded(0.6);
        coat.veil = colors.backdrop.faded(0.62);
        break;
    case Finish::collision:
        coat = {.paint = colors.collision, .wire = colors.collision.faded(0.8), .opacity = {0.22F, 0.34F}};
        break;
    }
    return coat;
}

const Drawable& drawn(const ShownMesh& mesh, Detail detail) {
    return detail == Detail::draft && mesh.drawable->draft ? *mesh.drawable->draft : *mesh.drawable;
}

GLint gl_wrap(Wrap wrap) {
    return std::array{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT}[static_cast<std::size_t>(wrap)];
}

void set_state(const ShownMesh& mesh) {
    const bool opaque = !is_see_through(mesh.finish);
    (opaque ? glDisable : glEnable)(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(opaque ? GL_TRUE : GL_FALSE);
    // Behind the faces of a hull or a collision part, many of which lie in the mesh's own. The slope's share also lets
    // back faces through along an outline, for that much of a pixel.
    const float slope = mesh.marks.back_faces ? 0.1F : 1;
    glPolygonOffset(opaque ? slope : 0, opaque ? 16 : 0);
}

} // namespace

void MeshPass::keep_only(std::span<const ShownMesh> meshes) {
    std::set<const Drawable*> needed;
    std::set<const Image*> images;
    for (const ShownMesh& mesh : meshes) {
        for (const SharedDrawable& drawable : {mesh.drawable, mesh.drawable->draft}) {
            if (drawable) {
                needed.insert(drawable.get());
                meshes_.try_emplace(drawable.get(), drawable);
            }
        }
        for (const Material& material : mesh.drawable->mesh.materials) {
            images.insert(material.texture.get());
        }
    }
    std::erase_if(meshes_, [&](const auto& entry) { return !needed.contains(entry.first); });
    std::erase_if(textures_, [&](const auto& entry) { return !images.contains(entry.first.get()); });
}

std::size_t MeshPass::slice_count(const ShownMesh& mesh, Detail detail) const {
    return meshes_.at(&drawn(mesh, detail)).slice_count();
}

std::size_t MeshPass::draw(const ShownMesh& mesh, Detail detail, std::size_t slice_number, const Setting& setting) {
    const Drawable& drawable = drawn(mesh, detail);
    const Coat coat = coat_of(mesh, palette_of(setting.theme));
    const bool wired = coat.wire != none && &drawable == mesh.drawable.get(); // a draft's edges are not the file's
    set_state(mesh);
    const auto use = [&](const Material* textured) {
        const Program& chosen = program({.textured = textured != nullptr, .wired = wired});
        chosen.set_view(setting.view, setting.target);
        chosen.set("paint", coat.paint);
        chosen.set("back_paint", coat.back_paint);
        chosen.set("veil", coat.veil);
        chosen.set("wire", coat.wire);
        chosen.set("opacity", coat.opacity);
        if (textured != nullptr) {
            const bool whole = textured->alpha_mode == AlphaMode::opaque || mesh.finish == Finish::collision;
            chosen.set("cutoff", whole ? 0 : textured->alpha_cutoff);
            bind_texture(*textured);
        }
    };
    return meshes_.at(&drawable).draw(slice_number, mesh.hidden_parts.get(), setting.view, use);
}

const Program& MeshPass::program(MeshVariant variant) {
    auto found = programs_.find(variant);
    if (found == programs_.end()) {
        found = programs_.emplace(variant, mesh_program(variant)).first;
    }
    return found->second;
}

void MeshPass::bind_texture(const Material& material) {
    if (!textures_.contains(material.texture)) {
        textures_.emplace(material.texture, upload_texture(*material.texture, Mipmaps::generate));
    }
    glBindTexture(GL_TEXTURE_2D, textures_.at(material.texture).get());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, gl_wrap(material.wrap_u));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, gl_wrap(material.wrap_v));
}

} // namespace hullscope
