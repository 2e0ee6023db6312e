#include "engine/lod/spelling.hpp"

#include "engine/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace hullscope {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t cost = std::min({row[at] + 1, row[at - 1] + 1, diagonal + (letter == b[at - 1] ? 0 : 1)});
            diagonal = std::exchange(row[at], cost);
        }
    }
    return row.back();
}

} // namespace

std::string suggest_spelling(std::string_view typed, std::span<const char* const> choices) {
    const std::string word = lower_case(typed);
    const auto difference = [&](std::string_view choice) {
        const bool contained =
            word.size() > 3 && (choice.find(word) != std::string_view::npos || word.find(choice) != std::string::npos);
        return std::min(edit_distance(word, lower_case(choice)), contained ? 2 : std::string::npos);
    };
    const char* nearest = std::ranges::min(choices, {}, difference);
    if (difference(nearest) <= std::max<std::size_t>(2, word.size() / 3)) {
        return fmt::format("did you mean '{}'?", nearest);
    }
    return fmt::format("use one of {}", fmt::join(choices, ", "));
}

} // namespace hullscope
