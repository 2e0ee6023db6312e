// The sample that is modelled the way game props are: from simple parts pushed into each other.
#pragma once

#include "engine/mesh/soup.hpp"

namespace hullscope {

Soup make_well();

} // namespace hullscope
