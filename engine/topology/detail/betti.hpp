// The second Betti number over Z/2. With the components and χ it gives the other two.
#pragma once

#include "engine/topology/detail/gluing.hpp"

namespace hullscope {

std::int64_t second_betti_number(const Mesh& mesh, const Gluing& gluing, Progress* progress);

} // namespace hullscope
