// A mesh so small that its vertices, edges and faces can be counted in a picture.
#pragma once

#include "app/document/asset.hpp"

namespace hullscope {

/// What a sample's last edit did, as measured before and after it.
struct LastEdit {
    Edit::Kind kind;
    SurfaceCounts before;     ///< Of polygons.
    std::string shape_before; ///< As `shape_text` gives it.
    std::vector<Index> new_vertices;
    std::vector<Edge> new_edges; ///< Both halves of one that was split.
};

struct Countable {
    SharedAsset asset;
    Elements elements;
    std::optional<LastEdit> last_edit;
};

/// Null unless it is a countable sample, or a file of one object that is as small and has no look of its own to spoil.
std::shared_ptr<const Countable> make_countable(const SharedAsset& asset);

} // namespace hullscope
