// How far a hull that was built with rounded arithmetic may be off before that is a fault.
#pragma once

#include "engine/core/vec.hpp"

#include <span>
#include <string>

namespace hullscope {

/// As the user states it.
struct Tolerance {
    enum class Kind {
        float32, ///< What float32 may lose on these points.
        metres,
        share, ///< Of the diagonal of the points' bounding box.
    };

    Kind kind = Kind::float32;
    double value = 0;

    bool operator==(const Tolerance&) const = default;
};

enum class Severity {
    slip, ///< Within the tolerance.
    fault,
};

/// A tolerance, worked out for some points.
struct Allowance {
    enum class Basis {
        given,
        float32,
        capped, ///< So far from the origin, all that float32 may lose would hide real faults.
    };

    double distance = 0; ///< In the points' unit.
    Basis basis = Basis::given;

    [[nodiscard]] bool forgives(double error) const { return error <= distance && -error <= distance; }
};

/// The epsilon that is usual in float32 QuickHulls: 3 · 2⁻²³ · (max |x| + max |y| + max |z|).
double float32_epsilon(std::span<const Vec3> points);

/// For `Kind::float32` it is twice `float32_epsilon`: a builder ignores that much, and its test may be off by as much
/// again. But it is at most 1% of the diagonal.
Allowance allowance_for(const Tolerance& tolerance, std::span<const Vec3> points, double metres_per_unit);

/// "1.07e-06 m, the default, which forgives the rounding of float32".
std::string allowance_text(const Allowance& allowance, double metres_per_unit);

} // namespace hullscope
