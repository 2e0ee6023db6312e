// An input, or some of its objects, read and measured. It never changes, so threads share it freely.
#pragma once

#include "app/document/drawable.hpp"
#include "app/document/source.hpp"
#include "engine/mesh/outline.hpp"
#include "engine/mesh/precision.hpp"
#include "engine/report/measures.hpp"

namespace hullscope {

/// A file as it was read, kept so that any of its members can become an asset.
struct Contents {
    Soup soup;
    Outline outline;
    SharedDrawable collision; ///< All its collision parts. Null if it has none.
};

struct Asset;
using SharedAsset = std::shared_ptr<const Asset>;

struct Asset : Drawable {
    Source source;
    std::string name;                         ///< The input's.
    std::vector<std::filesystem::path> files; ///< All that were read: the file itself, materials, textures.
    std::shared_ptr<const Measures> measures;
    int coordinates = 3; ///< As in `Soup`.

    std::shared_ptr<const Contents> contents; ///< Null unless the input has several members.
    std::vector<Index> members;               ///< Those of the contents that the mesh is made of.
    SharedAsset whole;                        ///< That of all the input's objects. Null if this is it.

    Printing printing = Printing::unsuspected; ///< Of its points.
};

inline const SharedAsset& whole_of(const SharedAsset& asset) {
    return asset->whole ? asset->whole : asset;
}

/// All the input's objects together. Throws `Error` or `Cancelled`.
SharedAsset make_asset(const Source& source, Soup soup, Outline outline, Weld how, Progress* progress = nullptr);

/// Other members of the same input, welded in the same way.
SharedAsset make_asset_of(const SharedAsset& any, std::vector<Index> members, Progress* progress = nullptr);

} // namespace hullscope
