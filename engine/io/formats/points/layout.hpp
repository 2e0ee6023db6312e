// Works out from the start of a table of points where its rows begin and which columns are x, y and z.
#pragma once

#include "engine/io/detail/source.hpp"
#include "engine/io/formats/points/cells.hpp"

namespace hullscope::io::points {

struct Layout {
    Separator separator = Separator::spaces;
    std::size_t first_line = 0;                ///< Of the data.
    std::size_t width = 3;                     ///< The cells in a row.
    std::vector<std::size_t> columns{0, 1, 2}; ///< Of x, y and z. Only a file that says it is flat has no z.
    std::optional<std::size_t> next_column;    ///< Where no header names them, a fourth column of numbers.
    std::string header;                        ///< Joined files repeat it.
    std::optional<std::uint64_t> count;        ///< Of the points, if the file states it.
    std::vector<std::string> warnings;         ///< Of what was guessed.
};

/// Looks ahead in `source` without moving on. Fails if there is no table, or it is ambiguous.
Layout find_layout(Source& source);

} // namespace hullscope::io::points
