// Picks a few of many, at even steps.
#pragma once

#include <cstddef>
#include <cstdint>

namespace hullscope {

/// Where the `number`th of `picks` falls among `total` items. The product would overflow a 32-bit `size_t`.
constexpr std::size_t even_pick(std::size_t number, std::size_t picks, std::size_t total) {
    return static_cast<std::size_t>(std::uint64_t{number} * total / picks);
}

} // namespace hullscope
