// What QuickHull says about its steps. Points are named by their index in the input.
#pragma once

#include "engine/core/vec.hpp"

#include <vector>

namespace hullscope {

/// How "does this point see this face?" is answered.
enum class Arithmetic {
    exact,
    float32, ///< As a naive implementation does it, to show how that breaks.
};

/// The start of a hull: the axis extremes, and up to four points that span the input.
struct Simplex {
    std::array<Index, 6> extremes{}; ///< Least x, greatest x, least y, and so on.

    /// The longest pair of extremes, the point furthest from their line, and the one furthest from that plane. Only
    /// the first `dimension` + 1 exist.
    std::array<Index, 4> corners{no_index, no_index, no_index, no_index};

    int dimension = 0;
    bool extremes_collinear = false; ///< If so, the third corner was sought among all points.
};

/// Faces are numbered in the order in which they are made, and no number is used twice.
using FaceId = Index;

struct NewFace {
    FaceId id;
    Triangle corners; ///< After step 1: a horizon edge, then the eye.
    Index owned_end;  ///< Where the points given to this face end in `StepRecord::owned`.
};

struct StepRecord {
    Index eye = no_index;       ///< None in step 1.
    FaceId eye_face = no_index; ///< The face that owned the eye.
    double eye_distance = 0;    ///< From the plane of that face.
    std::vector<FaceId> seen;
    std::vector<NewFace> created;
    std::vector<Index> owned;       ///< The points given to the new faces, one face after another.
    std::vector<Index> discarded;   ///< The points that see no new face.
    std::vector<Index> exact_tests; ///< The tested point of each orientation test that doubles could not decide.
};

} // namespace hullscope
