#include "app/modes/collision/words.hpp"

#include <algorithm>

namespace hullscope {

std::string listed(std::span<const std::string> names) {
    std::string words;
    for (std::size_t i = 0; i < names.size(); ++i) {
        words += (i == 0 ? "" : i + 1 < names.size() ? ", " : " and ") + names[i];
    }
    return words;
}

void explain(Picture& picture, LegendEntry entry) {
    if (std::ranges::count(picture.legend, entry.name, &LegendEntry::name) == 0) {
        picture.legend.push_back(std::move(entry));
    }
}

} // namespace hullscope
