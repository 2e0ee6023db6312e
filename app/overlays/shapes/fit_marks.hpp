// The excess and the miss of collision hulls, in a picture and in words.
#pragma once

#include "app/view/palette.hpp"
#include "app/view/picture.hpp"
#include "engine/decompose/collision_fit.hpp"

namespace hullscope {

/// The usual tolerance of a decomposition, as a share of the diagonal.
inline constexpr double usual_tolerance = 0.02;

/// What turns a distance in the mesh's unit into one that people can judge.
struct FitScale {
    double metres_per_unit;
    double diagonal; ///< Of the mesh's bounding box.

    /// Too small to be measured.
    [[nodiscard]] bool negligible(double distance) const { return distance <= fit_resolution * diagonal; }

    /// "3.14 cm", or "none".
    [[nodiscard]] std::string length_text(double distance) const;

    /// "3.14 cm (1.2%)", or "none".
    [[nodiscard]] std::string text(double distance) const;
};

/// "2%", "0.35%", "12%".
std::string percent_text(double share);

/// Colours the excess on the hulls and the miss on the mesh, more strongly the greater they are.
void draw_fit_map(Picture& picture, const std::shared_ptr<const FitMap>& map, const FitScale& scale);

/// A ring on the place, and a line from there to the other surface. Nothing if the distance is negligible.
void draw_greatest_excess(Picture& picture, const Deviation& excess, const FitScale& scale);
void draw_greatest_miss(Picture& picture, const Deviation& miss, const FitScale& scale);

} // namespace hullscope
