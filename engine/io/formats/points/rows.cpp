#include "engine/io/formats/points/rows.hpp"

#include "engine/io/detail/words.hpp"

namespace hullscope::io::points {
namespace {

bool is_fraction(double value) {
    return value != std::floor(value);
}

} // namespace

void Rows::add(std::span<const double> numbers) {
    if (fourths_.size() == points_.size() && !is_fraction(numbers[0]) &&
        (numbers.size() < 4 || !(std::abs(numbers[3]) > max_coordinate))) {
        fourths_.push_back(numbers.size() > 3 ? numbers[3] : 0);
    }
    points_.emplace_back(numbers[0], numbers[1], numbers.size() > 2 ? numbers[2] : 0);
}

/// Whole numbers with gaps or out of order may be x, unless they stand among fractions. A column of ones is a w.
bool Rows::is_numbered() const {
    if (fourths_.size() != points_.size() || points_.size() < 4 ||
        std::ranges::count(fourths_, 1) == std::ssize(fourths_)) {
        return false;
    }
    std::vector<double> firsts(points_.size());
    std::ranges::transform(points_, firsts.begin(), &Vec3::x);
    const bool rising = std::ranges::is_sorted(firsts);
    std::ranges::sort(firsts);
    const bool has_gaps = firsts.back() - firsts.front() >= static_cast<double>(firsts.size());
    const int fractional = int{std::ranges::any_of(points_, is_fraction, &Vec3::y)} +
                           int{std::ranges::any_of(points_, is_fraction, &Vec3::z)} +
                           int{std::ranges::any_of(fourths_, is_fraction)};
    return std::ranges::adjacent_find(firsts) == firsts.end() &&
           (rising ? !has_gaps || fractional > 0 : fractional == 3);
}

Soup Rows::finish(const InputStream& input, std::size_t width, Columns columns) && {
    Soup soup{.coordinates = width == 2 ? 2 : 3};
    const auto others = static_cast<double>(size()) - 1;
    if (columns == Columns::stated || points_.empty()) {
    } else if (size() <= 3 && width > 4) {
        input.fail("with {} numbers in it and so few rows, a row may be an axis or hold several points; "
                   "put each point in a row of its own",
                   width);
    } else if (size() <= 3 && width == 4) {
        soup.warnings.emplace_back(
            "each row of 4 numbers was taken for one point; if it is not, put each point in a row of its own");
    } else if (width == 2 && size() > 3 && (points_[0] == Vec3(others, 2, 0) || points_[0] == Vec3(2, others, 0))) {
        soup.warnings.emplace_back(
            "the first row was taken for a point, but may be the count and the dimension; if so, remove it");
    } else if (width == 3 && is_numbered() && std::ranges::any_of(points_, is_fraction, &Vec3::y)) {
        soup.warnings.emplace_back(
            "the first column was taken for x, but may number the rows; if so, head the columns id, x and y");
    } else if (width > 3 && is_numbered()) {
        std::ranges::transform(points_, fourths_, points_.begin(),
                               [](const Vec3& p, double z) { return Vec3(p.y, p.z, z); });
        soup.warnings.emplace_back(
            "the first column only numbers the rows, so columns 2, 3 and 4 were taken for x, y and z");
    }
    soup.positions = std::move(points_);
    return soup;
}

} // namespace hullscope::io::points
