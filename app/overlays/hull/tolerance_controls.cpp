#include "app/overlays/hull/tolerance_controls.hpp"

#include "app/ui/widgets.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

bool fails(const HullRun& run) {
    return (run.check && !run.check->review.ok()) || (run.options.replays() && run.verdict.first_fault() != nullptr);
}

} // namespace

bool tolerance_field(Ui& ui, const char* label, const char* switch_label, Tolerance& tolerance, double metres) {
    if (number_field(ui, label, metres, 0, max_coordinate)) {
        tolerance = {Tolerance::Kind::metres, metres};
        return true;
    }
    bool automatic = tolerance.kind == Tolerance::Kind::float32;
    if (checkbox(ui, switch_label, automatic)) {
        tolerance = automatic ? Tolerance{} : Tolerance{Tolerance::Kind::metres, metres};
        return true;
    }
    return false;
}

void tolerance_controls(Ui& ui, const Document& document, AssetLoader& loader, const Allowance& allowance) {
    RunOptions options = document.hull_run()->options;
    const double metres = allowance.distance * document.report().metres_per_unit;
    Tolerance tolerance =
        allowance.basis == Allowance::Basis::given ? Tolerance{Tolerance::Kind::metres, metres} : Tolerance{};
    if (tolerance_field(ui, "Tolerance, m", "The default, which forgives float32", tolerance, metres)) {
        options.tolerance = tolerance;
        loader.set_run(options);
    }
    if (allowance.basis == Allowance::Basis::capped) {
        warning(ui, "This far from the origin, float32 loses more than that, which is 1% of the size.");
    }
    if (document.asset()->printing == Printing::few_digits && fails(*document.hull_run())) {
        warning(ui, fmt::format("The points {}.", few_digits_doubt));
    }
    if (document.asset()->printing == Printing::float32) {
        warning(ui, "These points look like float32 that was printed. As doubles they are not quite the same points.");
        if (button(ui, "Round the points to float32")) {
            loader.set_precision(Precision::float32);
        }
    }
}

} // namespace hullscope
