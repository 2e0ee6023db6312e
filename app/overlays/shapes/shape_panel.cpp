// The collision tools' parts of the panel.

#include "app/overlays/shapes/shape_tools.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"
#include "engine/report/hull_report.hpp"

#include <cmath>

namespace hullscope {

void ShapeTools::export_controls(Ui& ui, const std::optional<StepToExport>& step) {
    drawn_.export_controls = true;
    if (export_.controls(ui, step)) {
        chosen_.reset();
    }
}

void ShapeTools::comparison(Ui& ui) {
    drawn_.comparison = true;
    shapes_ = document_.results().ask(ShapesThatFit{});
    if (!shapes_.result) {
        shapes_.failure.empty() ? note(ui, "Fitting shapes…") : warning(ui, as_sentence(shapes_.failure));
        return;
    }
    const ShapeFits& fits = shapes_.result->fits;
    const double cubic_metres = std::pow(document_.report().metres_per_unit, 3);
    for (const FittedShape shape : fitted_shapes) {
        const double volume = fits.volume_of(shape);
        const std::string figures =
            format_number(volume * cubic_metres) + " m³ · " + share_text(volume, fits.hull_volume);
        if (list_item(ui, name_of(shape), shape == chosen_, figures)) {
            chosen_ = shape == chosen_ ? std::nullopt : std::optional(shape);
            export_.wants_preview = false;
        }
    }
    note(ui, std::string("The cheapest that fits: ") + name_of(fits.cheapest_that_fits()) + ". Click one to see it.");
    gap(ui, 4);
}

} // namespace hullscope
