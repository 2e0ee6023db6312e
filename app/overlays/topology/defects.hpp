// A mesh's defects, one at a time: where each is, what to say of it, and how to make it stand out.
#pragma once

#include "app/view/camera.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

enum class DefectKind {
    boundary_loop,
    nonmanifold_edge,
    nonmanifold_vertex,
    flipped_face,
    seam_edge,
    inside_out_patch
};

struct DefectNames {
    const char* one;  ///< In lower case.
    const char* many; ///< As a row of the panel.
    const char* meaning;
};

const DefectNames& names_of(DefectKind kind);
std::size_t count_of(DefectKind kind, const TopologyMarks& marks);

struct Defect {
    DefectKind kind;
    std::size_t number; ///< From 0, among the marks of its kind.
};

/// Fills the view with it and some of what is around it, from a side on which nothing is in the way if one is found.
void frame_defect(Camera& camera, const Asset& asset, Defect defect);

/// Draws it over all else, and puts its number and place in the caption.
void draw_defect(Picture& picture, const SharedAsset& asset, Defect defect);

} // namespace hullscope
