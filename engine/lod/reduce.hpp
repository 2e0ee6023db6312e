// A mesh with fewer triangles, by meshoptimizer's edge collapses.
#pragma once

#include "engine/mesh/mesh.hpp"

#include <span>

namespace hullscope {

/// One mesh for each of `targets`, as near to that many triangles as it can come without losing its shape. UV seams and
/// the borders of materials are kept. Hard edges and vertex colours are carried along, but hold nothing back, so the
/// shape is the same whether or not they were read. One that would be empty, or no smaller than the last, repeats that.
/// `mesh` must not be a point cloud.
std::vector<Mesh> reduce(const Mesh& mesh, std::span<const std::size_t> targets, Progress* progress = nullptr);

} // namespace hullscope
