// The review of someone's hull in words, the same in the terminal and in the window, and as JSON. Lengths are metres.
#pragma once

#include "engine/hull/review.hpp"

#include <string_view>

namespace hullscope {

/// Those that were looked for, but the rare ones only if they occur.
std::vector<FlawKind> kinds_to_report(const HullReview& review);

/// "concave edge".
std::string_view name_of(FlawKind kind);

/// "Concave edges".
std::string heading_of(FlawKind kind);

/// "3 faults, 2 slips", or "none".
std::string tally_text(const FlawCount& count);

/// "3 faults, the worst 0.08 m; 2 slips", or "none".
std::string count_text(const HullReview& review, FlawKind kind, double metres_per_unit);

/// "fails: 3 concave edges and 1 outside point", "passes, with slips within the tolerance".
std::string verdict_text(const HullReview& review);

/// "8 vertices, 6 faces".
std::string surface_text(const HullReview& review);

/// The index of its input point, or else "v12".
std::string vertex_name(const HullReview& review, Index vertex);

/// For a row of a list: "Point 57 is outside".
std::string flaw_title(const HullReview& review, const Flaw& flaw);

/// "0.08 m", or empty for a kind that has no distance.
std::string flaw_distance_text(const Flaw& flaw, double metres_per_unit);

/// "Point 57 is 0.08 m outside the hull, nearest to face 12."
std::string flaw_sentence(const HullReview& review, const Flaw& flaw, double metres_per_unit);

/// A block that follows `hull_text`. It starts with an empty line.
std::string review_text(const HullReview& review, std::string_view hull_name, double metres_per_unit);

/// The object for the key "check", on one line and without a line break.
std::string review_json(const HullReview& review, std::string_view hull_name, double metres_per_unit);

} // namespace hullscope
