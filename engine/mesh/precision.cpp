#include "engine/mesh/precision.hpp"

#include "engine/core/error.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <limits>

namespace hullscope {
namespace {

constexpr std::size_t points_tried = 1000;

bool fits_float32(double value) {
    return std::abs(value) <= std::numeric_limits<float>::max();
}

bool reads_as(const std::string& text, double value) {
    double read = 0;
    std::from_chars(text.data(), text.data() + text.size(), read);
    return read == value;
}

} // namespace

Soup rounded_to(Precision precision, Soup soup, std::string_view input) {
    for (std::size_t point = 0; precision == Precision::float32 && point < soup.positions.size(); ++point) {
        for (int axis = 0; axis < 3; ++axis) {
            double& value = soup.positions[point][axis];
            if (!fits_float32(value)) {
                throw Error(fmt::format("{}: point {} has the coordinate {}, which is too large to round to float32",
                                        input, point, value));
            }
            value = static_cast<float>(value);
        }
    }
    return soup;
}

bool look_like_printed_float32(std::span<const Vec3> points) {
    bool would_change = false;
    for (std::size_t point = 0; point < points.size(); point += 1 + points.size() / points_tried) {
        for (const double value : {points[point].x, points[point].y, points[point].z}) {
            if (!fits_float32(value)) {
                return false;
            }
            if (const auto narrow = static_cast<float>(value); narrow != value) {
                if (!reads_as(fmt::format("{:.9g}", narrow), value) && !reads_as(fmt::format("{}", narrow), value)) {
                    return false;
                }
                would_change = true;
            }
        }
    }
    return would_change;
}

} // namespace hullscope
