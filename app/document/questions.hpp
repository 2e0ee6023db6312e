// What the modes ask a document for. Each is answered by a free function of the engine.
#pragma once

#include "app/document/hull_run.hpp"
#include "app/document/results.hpp"
#include "engine/collision/fit.hpp"
#include "engine/hull/coarse_hull.hpp"
#include "engine/lod/chain.hpp"

namespace hullscope {

/// What is wrong with the hull once a step is done, if anything.
struct StepFault {
    using Result = std::optional<HullFault>;

    SharedRun run; ///< Exact, and not flat.
    Index step;    ///< From 1.

    /// In place where that takes milliseconds, since its progress would only flicker.
    [[nodiscard]] Start start() const;

    Result work_out(const Asset& asset, Progress& progress) const;
    bool operator==(const StepFault&) const = default;
};

/// The handle and tunnel loops of a mesh.
struct SurfaceLoops {
    using Result = Loops;

    Result work_out(const Asset& asset, Progress& progress) const;
    bool operator==(const SurfaceLoops&) const = default;
};

/// A mesh's levels of detail, measured and ready to draw.
struct LevelsOfDetail {
    struct Result {
        std::vector<ChainLevel> levels;
        std::vector<SharedDrawable> later; ///< The first level is the asset itself.
    };

    std::optional<LodGroup> group; ///< None for the file's own.

    Result work_out(const Asset& asset, Progress& progress) const;
    bool operator==(const LevelsOfDetail&) const = default;
};

struct ShapesThatFit {
    struct Result {
        ShapeFits fits;
        CoarseHull hull; ///< Few enough vertices to draw.
    };

    Result work_out(const Asset& asset, Progress& progress) const;
    bool operator==(const ShapesThatFit&) const = default;
};

} // namespace hullscope
