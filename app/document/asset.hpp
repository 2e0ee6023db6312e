// An input that has been read and measured. It never changes, so threads share it freely.
#pragma once

#include "app/document/drawable.hpp"
#include "app/document/source.hpp"
#include "engine/report/measures.hpp"

namespace hullscope {

struct Asset : Drawable {
    Source source;
    std::string name;
    std::vector<std::filesystem::path> files; ///< All that were read: the file itself, materials, textures.
    std::shared_ptr<const Measures> measures;
    int coordinates = 3; ///< As in `Soup`.
};

using SharedAsset = std::shared_ptr<const Asset>;

/// Throws `Error` or `Cancelled`.
SharedAsset load_asset(const Source& source, Weld weld_rule, Progress* progress = nullptr);

} // namespace hullscope
