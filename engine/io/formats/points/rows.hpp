// The one rule for tables and code alike: a row is a point, in the plane if it has two numbers.
#pragma once

#include "engine/io/detail/input_stream.hpp"
#include "engine/mesh/soup.hpp"

#include <span>

namespace hullscope::io::points {

/// Whether a header, a count or labels have said what the rows are, or their numbers must show it.
enum class Columns { stated, unnamed };

class Rows {
public:
    /// Takes the first four numbers of a row, or as many as it has.
    void add(std::span<const double> numbers);

    [[nodiscard]] std::size_t size() const { return points_.size(); }

    /// `width` is how many numbers each row had. Fails if the rows may be the axes, and not the points.
    Soup finish(const InputStream& input, std::size_t width, Columns columns) &&;

private:
    [[nodiscard]] bool is_numbered() const;

    std::vector<Vec3> points_;
    std::vector<double> fourths_; ///< For as long as the first numbers are whole, and so may only name the rows.
};

} // namespace hullscope::io::points
