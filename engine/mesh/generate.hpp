// Surfaces made from formulas, for the samples, the tests and the benchmarks. Closed ones face outward; Y is up.
#pragma once

#include "engine/mesh/soup.hpp"

#include <functional>
#include <span>

namespace hullscope {

/// How the last row or column of a grid meets the first.
enum class Seam { open, joined, reversed };

/// `surface` is given u and v from 0 to 1, and the front is the side of ∂u × ∂v. Only `u_seam` may be reversed: it
/// joins (1, v) to (0, 1 − v).
Soup make_grid(const std::function<Vec3(double u, double v)>& surface, Index u_steps, Index v_steps,
               Seam u_seam = Seam::open, Seam v_seam = Seam::open);

Soup make_box(const Vec3& min, const Vec3& max);

/// An icosahedron whose triangles are each cut in four, `subdivisions` times.
Soup make_sphere(double radius, int subdivisions);

/// It lies around the Y axis, and has 2 · `around` · `across` triangles.
Soup make_torus(double major_radius, double minor_radius, Index around, Index across);

/// A tube along a closed curve, which is given t from 0 to 1.
Soup make_tube(const std::function<Vec3(double t)>& curve, double radius, Index along, Index across);

/// Turns a profile of (radius, height) around the Y axis. Going up, it faces outward. Welding closes the poles.
Soup make_lathe(std::span<const Vec2> profile, Index around);

/// The surface where `field`, which is negative inside, is zero. It must stay inside the box. Edges are about `cell`
/// long.
Soup make_level_set(const std::function<double(const Vec3&)>& field, const Vec3& min, const Vec3& max, double cell);

/// A smooth row of `genus` rings of radius 1. Halving `cell` gives four times the triangles.
Soup make_genus(int genus, double cell = 0.12);

/// Cuts every triangle in four at the midpoints of its edges.
Soup subdivided(Soup soup);

Soup transformed(Soup soup, const std::function<Vec3(const Vec3&)>& move);
Soup translated(Soup soup, const Vec3& offset);
Soup rotated(Soup soup, const Vec3& axis, double radians);

/// Adds the triangles of `piece`, as one part, to a soup that has no UVs.
void append(Soup& soup, const Soup& piece, std::string name = {}, Index material = no_index);

} // namespace hullscope
