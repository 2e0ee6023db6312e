#include "app/modes/collision/listed.hpp"

namespace hullscope {

std::string listed(std::span<const std::string> names) {
    std::string words;
    for (std::size_t i = 0; i < names.size(); ++i) {
        words += (i == 0 ? "" : i + 1 < names.size() ? ", " : " and ") + names[i];
    }
    return words;
}

} // namespace hullscope
