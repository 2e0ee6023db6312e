// An asset of a whole input, for tests that need no loader.
#pragma once

#include "app/document/asset.hpp"

namespace hullscope::testing {

inline SharedAsset asset_of(const Source& source) {
    Soup soup = read_source(source, ReadAppearance::yes);
    Outline outline = find_outline(soup);
    return make_asset(source, std::move(soup), std::move(outline), Weld::exact());
}

} // namespace hullscope::testing
