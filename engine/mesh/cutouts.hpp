// Where materials cut holes in a mesh.
#pragma once

#include "engine/core/deprecated.hpp"
#include "engine/mesh/mesh.hpp"

namespace hullscope {

/// How much of the area is cut-out material that is two-sided, by its flag or by back-to-back faces, from 0 to 1.
double foliage_share(const Mesh& mesh, Progress* progress = nullptr);

// The rest of this header is the engine's own means to that end and to `find_openings`. In other projects it is
// deprecated: `foliage_share(mesh)` and `find_openings(mesh)` need none of it.

enum class Coverage { solid, mixed, cut_out };

/// Tells in constant time whether a piece of a material's texture is cut out.
class CutoutMask {
public:
    /// A blended material without a texture, such as glass, is solid.
    HULLSCOPE_DEPRECATED("use foliage_share(mesh) or find_openings(mesh)")
    explicit CutoutMask(const Material& material);

    [[nodiscard]] Coverage whole() const { return whole_; }

    /// Of the texels in the box around `uvs`.
    [[nodiscard]] Coverage coverage(const TriangleUvs& uvs) const;

private:
    /// Textures are summed in square blocks of texels, to bound the memory.
    [[nodiscard]] Coverage coverage(std::array<int, 2> columns, std::array<int, 2> rows) const;

    Coverage whole_ = Coverage::solid;
    std::array<int, 2> size_{};
    std::array<Wrap, 2> wraps_{};
    int block_ = 1;
    int stride_ = 0;
    std::vector<Index> solid_before_; ///< A summed-area table of the solid texels.
};

/// The masks of all of a mesh's materials.
class Cutouts {
public:
    HULLSCOPE_DEPRECATED("use foliage_share(mesh) or find_openings(mesh)")
    explicit Cutouts(const Mesh& mesh, Progress* progress = nullptr);

    /// Null if nothing of the part's material is cut out.
    [[nodiscard]] const CutoutMask* of(const Part& part) const {
        return part.material < masks_.size() ? masks_[part.material].get() : nullptr;
    }

private:
    std::vector<std::shared_ptr<const CutoutMask>> masks_;
};

HULLSCOPE_DEPRECATED("use foliage_share(mesh)")
double foliage_share(const Mesh& mesh, const Cutouts& cutouts);

} // namespace hullscope
