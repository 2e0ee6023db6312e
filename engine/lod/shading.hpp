// Unreal's shading models, by the names that the command line and the rules use.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace hullscope {

enum class Shading {
    default_lit,
    unlit,
    two_sided_foliage,
    subsurface,
    subsurface_profile,
    preintegrated_skin,
    clear_coat,
    hair,
    cloth,
    eye,
    single_layer_water,
    thin_translucent,
};

/// In the order of `Shading`.
inline constexpr std::array<const char*, 12> shading_names{"default_lit",
                                                           "unlit",
                                                           "two_sided_foliage",
                                                           "subsurface",
                                                           "subsurface_profile",
                                                           "preintegrated_skin",
                                                           "clear_coat",
                                                           "hair",
                                                           "cloth",
                                                           "eye",
                                                           "single_layer_water",
                                                           "thin_translucent"};

inline const char* name_of(Shading shading) {
    return shading_names.at(static_cast<std::size_t>(shading));
}

inline std::optional<Shading> shading_named(std::string_view name) {
    for (std::size_t index = 0; index < shading_names.size(); ++index) {
        if (name == shading_names[index]) {
            return static_cast<Shading>(index);
        }
    }
    return std::nullopt;
}

} // namespace hullscope
