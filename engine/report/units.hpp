// The units of length that a file can be in.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace hullscope {

enum class Unit { m, cm, mm, in };

/// In the order of `Unit`.
inline constexpr std::array<const char*, 4> unit_names{"m", "cm", "mm", "in"};

inline const char* name_of(Unit unit) {
    return unit_names.at(static_cast<std::size_t>(unit));
}

inline double metres_in(Unit unit) {
    return std::array{1.0, 0.01, 0.001, 0.0254}.at(static_cast<std::size_t>(unit));
}

inline std::optional<Unit> unit_named(std::string_view name) {
    for (std::size_t index = 0; index < unit_names.size(); ++index) {
        if (name == unit_names[index]) {
            return static_cast<Unit>(index);
        }
    }
    return std::nullopt;
}

/// The unit of that length, if it is one of ours. Files often hold it as a float.
inline std::optional<Unit> unit_of_length(double metres) {
    for (const Unit unit : {Unit::m, Unit::cm, Unit::mm, Unit::in}) {
        if (metres > metres_in(unit) * (1 - 1e-6) && metres < metres_in(unit) * (1 + 1e-6)) {
            return unit;
        }
    }
    return std::nullopt;
}

} // namespace hullscope
