#include "engine/hull/tolerance.hpp"

#include "engine/core/text.hpp"
#include "engine/shapes/bounds.hpp"

#include <glm/common.hpp>

#include <limits>

namespace hullscope {

double float32_epsilon(std::span<const Vec3> points) {
    const Aabb box = bounding_box(points);
    const Vec3 largest = max(abs(box.min), abs(box.max));
    return 3 * double{std::numeric_limits<float>::epsilon()} * (largest.x + largest.y + largest.z);
}

Allowance allowance_for(const Tolerance& tolerance, std::span<const Vec3> points, double metres_per_unit) {
    if (tolerance.kind == Tolerance::Kind::metres) {
        return {tolerance.value / metres_per_unit};
    }
    const Aabb box = bounding_box(points);
    const double diagonal = distance(box.min, box.max);
    if (tolerance.kind == Tolerance::Kind::share) {
        return {tolerance.value * diagonal};
    }
    const double rounding = 2 * float32_epsilon(points);
    const double most = diagonal / 100;
    return rounding <= most ? Allowance{rounding, Allowance::Basis::float32}
                            : Allowance{most, Allowance::Basis::capped};
}

std::string allowance_text(const Allowance& allowance, double metres_per_unit) {
    constexpr std::array reasons{
        "", ", the default, which forgives the rounding of float32",
        ", the default's limit of 1% of the size: this far from the origin, float32 loses more"};
    return format_number(allowance.distance * metres_per_unit) + " m" +
           reasons.at(static_cast<std::size_t>(allowance.basis));
}

} // namespace hullscope
