// Draws a picture's meshes, with their finishes, textures and cut-outs.
#pragma once

#include "app/render/programs.hpp"
#include "app/render/uploaded_mesh.hpp"
#include "app/view/picture.hpp"

#include <map>

namespace hullscope {

/// What it uploads is kept for as long as one picture after another shows that drawable, in whatever way.
class MeshPass {
public:
    /// Forgets all that `meshes` do not need.
    void keep_only(std::span<const ShownMesh> meshes);

    /// For those that were last kept.
    [[nodiscard]] std::size_t slice_count(const ShownMesh& mesh, Detail detail) const;

    struct Setting {
        const View& view;
        Pixels target;
        Theme theme;
    };

    /// Returns how many vertices that took.
    std::size_t draw(const ShownMesh& mesh, Detail detail, std::size_t slice_number, const Setting& setting);

private:
    const Program& program(MeshVariant variant);
    void bind_texture(const Material& material);

    std::map<const Drawable*, UploadedMesh> meshes_; ///< Drafts too.
    std::map<std::shared_ptr<const Image>, GlName> textures_;
    std::map<MeshVariant, Program> programs_; ///< Each is compiled when it is first needed.
};

/// Such a mesh hides nothing, and is drawn after all that is opaque.
inline bool is_see_through(Finish finish) {
    return finish == Finish::translucent || finish == Finish::collision;
}

} // namespace hullscope
