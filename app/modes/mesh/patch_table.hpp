// The table of a mesh's components or patches, as a card over the scene.
#pragma once

#include "app/overlays/topology/topology_overlay.hpp"
#include "app/ui/table.hpp"

namespace hullscope {

class PatchTable {
public:
    bool shown = false;

    /// Returns whether a row was chosen in this frame.
    bool draw(Ui& ui, const Area& scene, const Asset& asset);

    [[nodiscard]] std::optional<PatchRange> selection(const Topology& topology) const;

    /// Call it also when the asset changes.
    void clear_selection();

private:
    enum class Rows { components, patches };

    Rows rows_ = Rows::components;
    std::optional<std::size_t> selected_;
    SortableTable table_;
};

} // namespace hullscope
