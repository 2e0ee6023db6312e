// The rows that say what counts as a fault, for a replay, a float32 run and a check alike.
#pragma once

#include "app/document/asset_loader.hpp"

namespace hullscope {

class Ui;

/// A field that shows `metres`, above a switch that leaves it to float32's rounding. Returns whether it changed.
bool tolerance_field(Ui& ui, const char* label, const char* switch_label, Tolerance& tolerance, double metres);

/// The tolerance with its reason, and the offer to round points that look like printed float32.
void tolerance_controls(Ui& ui, const Document& document, AssetLoader& loader, const Allowance& allowance);

} // namespace hullscope
