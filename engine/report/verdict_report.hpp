// The verdict on a run, in the words of the terminal and the window, and as JSON. Lengths are given in metres.
#pragma once

#include "engine/hull/judged_run.hpp"

namespace hullscope {

/// "a seen face was kept".
const char* phrase_for(Mistake mistake);

/// One or two sentences, with the face, the point and the signed distance where it has them.
std::string finding_text(const Finding& finding, double metres_per_unit);

/// "+0.02 m", "−0.02 m".
std::string signed_length_text(double metres);

/// What is likely to explain the first fault, if it is not the hull code. Otherwise empty.
std::string first_fault_hint(const Verdict& verdict, const HullHistory& history, double metres_per_unit);

/// A block to follow that of `hull_text`.
std::string verdict_text(const JudgedRun& run, std::string_view title, double metres_per_unit);

/// One object.
std::string verdict_json(const JudgedRun& run, double metres_per_unit);

} // namespace hullscope
