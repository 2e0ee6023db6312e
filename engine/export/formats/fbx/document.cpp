#include "engine/export/formats/fbx/document.hpp"

#include <algorithm>

namespace hullscope::writers::fbx {

std::int64_t Record::number(std::size_t value) const {
    const Value* held = value < values.size() ? &values[value] : nullptr;
    if (const auto* small = std::get_if<std::int32_t>(held)) {
        return *small;
    }
    const auto* large = std::get_if<std::int64_t>(held);
    return large != nullptr ? *large : 0;
}

std::string_view Record::text(std::size_t value) const {
    const auto* held = std::get_if<std::string>(value < values.size() ? &values[value] : nullptr);
    return held != nullptr ? *held : std::string_view();
}

Record* Record::child(std::string_view child_name) {
    const auto found = std::ranges::find(children, child_name, &Record::name);
    return found != children.end() ? &*found : nullptr;
}

} // namespace hullscope::writers::fbx
