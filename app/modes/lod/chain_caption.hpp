// What the LOD tab says of the level that it shows.
#pragma once

#include "app/modes/lod/chain_view.hpp"

namespace hullscope {

Caption chain_caption(const ChainView& view);

} // namespace hullscope
