// Works out from the start of a list of points whether it is a table, where its rows begin and which columns count.
#pragma once

#include "engine/io/formats/points/cells.hpp"
#include "engine/io/formats/points/rows.hpp"

namespace hullscope::io::points {

struct Layout {
    Separator separator = Separator::spaces;
    std::size_t first_line = 0;         ///< Of the data.
    std::size_t width = 3;              ///< The cells in a row.
    std::vector<std::size_t> columns;   ///< Of x, y and any z; where no header names them, all those of numbers.
    std::string header;                 ///< Joined files repeat it.
    std::optional<std::uint64_t> count; ///< Of the points, if the file states it.
    std::vector<std::string> warnings;  ///< Of what was guessed.
};

/// Looks ahead in `input` without moving on. Nothing if it is code. Fails if it is no table either, or is ambiguous.
std::optional<Layout> find_layout(InputStream& input);

} // namespace hullscope::io::points
