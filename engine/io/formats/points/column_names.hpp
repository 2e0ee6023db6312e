// Finds x, y and z among the names in a header row.
#pragma once

#include "engine/io/formats/points/cells.hpp"

namespace hullscope::io::points {

struct NamedColumns {
    std::array<std::optional<std::size_t>, 3> axes;
    bool ambiguous = false; ///< Two columns have an equal claim to one axis.

    [[nodiscard]] int count() const { return (axes[0] ? 1 : 0) + (axes[1] ? 1 : 0) + (axes[2] ? 1 : 0); }
};

/// A plain "x" wins over "Easting (m)" or "pos.x", and those over any other name that ends or starts with an x.
NamedColumns find_named_columns(const Cells& names);

/// Whether a column of that name numbers the rows.
bool names_an_index(std::string_view name);

/// Whether a number of that name would change the coordinates.
bool names_a_scale(std::string_view name);

} // namespace hullscope::io::points
