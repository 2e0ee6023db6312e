// An input that has been read and measured. It never changes, so threads share it freely.
#pragma once

#include "app/document/source.hpp"
#include "engine/report/measures.hpp"

namespace hullscope {

struct Document {
    Source source;
    std::string name;
    std::vector<std::filesystem::path> files; ///< All that were read: the file itself, materials, textures.
    Mesh mesh;
    std::shared_ptr<const Measures> measures;

    /// Few enough triangles to draw at once on any renderer. Empty where the mesh itself is that small.
    std::vector<Triangle> draft_triangles;

    int coordinates = 3; ///< As in `Soup`.
};

using SharedDocument = std::shared_ptr<const Document>;

/// Throws `Error` or `Cancelled`.
SharedDocument load_document(const Source& source, Weld weld_rule, Progress* progress = nullptr);

} // namespace hullscope
