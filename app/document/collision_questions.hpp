// What the modes ask a document about collision hulls, and how well they fit.
#pragma once

#include "app/document/results.hpp"
#include "engine/decompose/decompose.hpp"
#include "engine/export/export_hulls.hpp"

namespace hullscope {

/// Every step from an asset's parts, by splits, to a close fit, and by merges back to one hull a body.
struct DecomposedAsset {
    Bodies bodies; ///< They point into the asset.
    Decomposition decomposition;
    std::vector<std::string> notes;
};

/// Needs a mesh. The engine and the foliage decide what the bodies are.
DecomposedAsset decompose_asset(const Asset& asset, std::optional<GameEngine> engine, FoliageCards foliage,
                                Progress& progress);

struct DecomposedStep {
    std::shared_ptr<const DecomposedAsset> of; ///< The document's asset.
    Index number = 0;

    bool operator==(const DecomposedStep&) const = default;
};

struct HullsToExport {
    using Result = CollisionHulls;

    HullRequest request;
    double metres_per_unit;
    std::optional<DecomposedStep> step; ///< Its hulls, in place of those that the request would find.

    Result work_out(const Asset& asset, Progress& progress) const;
    bool operator==(const HullsToExport&) const = default;
};

/// Of its hulls as they are, before any budget.
struct FitOfStep {
    using Result = FitMap;

    DecomposedStep step;

    Result work_out(const Asset& asset, Progress& progress) const;
    bool operator==(const FitOfStep&) const = default;
};

struct FitOfExport {
    using Result = FitMap;

    HullsToExport asked;
    std::shared_ptr<const CollisionHulls> hulls; ///< The answer to that, for a mesh.

    Result work_out(const Asset& asset, Progress& progress) const;
    bool operator==(const FitOfExport&) const = default;
};

} // namespace hullscope
