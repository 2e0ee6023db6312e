#include "engine/mesh/precision.hpp"

#include "engine/core/error.hpp"
#include "engine/core/from_chars.hpp"

#include <fmt/core.h>

#include <algorithm>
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
    from_chars(text, read);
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

Printing printing_of(std::span<const Vec3> points) {
    std::vector<double> inexact; // in float32
    for (std::size_t point = 0; point < points.size(); point += 1 + points.size() / points_tried) {
        for (const double value : {points[point].x, points[point].y, points[point].z}) {
            if (!fits_float32(value)) {
                return Printing::unsuspected;
            }
            if (static_cast<float>(value) != value) {
                inexact.push_back(value);
            }
        }
    }
    const auto all_fit_in = [&](int digits) {
        return std::ranges::all_of(
            inexact, [&](double value) { return reads_as(fmt::format("{:.{}g}", value, digits), value); });
    };
    if (!all_fit_in(4) && all_fit_in(7)) {
        return Printing::few_digits;
    }
    const auto names_a_float = [](double value) {
        const auto narrow = static_cast<float>(value);
        return reads_as(fmt::format("{:.9g}", narrow), value) || reads_as(fmt::format("{}", narrow), value);
    };
    return !inexact.empty() && std::ranges::all_of(inexact, names_a_float) ? Printing::float32 : Printing::unsuspected;
}

} // namespace hullscope
