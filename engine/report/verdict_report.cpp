#include "engine/report/verdict_report.hpp"

#include "engine/core/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

using Json = nlohmann::ordered_json;

struct Names {
    const char* key;
    const char* phrase;
    const char* cases; ///< What `Finding::cases` counts.
};

const Names& names_of(Mistake mistake) {
    static constexpr auto table = std::to_array<Names>({
        {"unknown_face", "a removed face was not there", "faces"},
        {"eye_inside", "the eye was not outside", ""},
        {"unseen_removed", "an unseen face was removed", "faces"},
        {"seen_kept", "a seen face was kept", "faces"},
        {"torn_horizon", "the horizon is not one loop", ""},
        {"no_area", "a face has no area", "faces"},
        {"not_closed", "the hull is not closed", "edges"},
        {"not_convex", "the hull is not convex", "edges"},
        {"inward_face", "a face looks inwards", "faces"},
        {"point_discarded", "an outside point was discarded", "points"},
        {"points_outside", "points are left outside", "points"},
    });
    static_assert(table.size() == static_cast<std::size_t>(Mistake::points_outside) + 1);
    return table.at(static_cast<std::size_t>(mistake));
}

std::string worst_case_text(const Finding& finding, double metres_per_unit) {
    const Index point = finding.point;
    const Triangle first = finding.faces.empty() ? Triangle{} : finding.faces.front();
    const std::string face = fmt::format("({}, {}, {})", first[0], first[1], first[2]);
    const std::string height = signed_length_text(finding.distance.value_or(0) * metres_per_unit);
    switch (finding.mistake) {
    case Mistake::unknown_face:
        return finding.faces.empty()
                   ? "It removes a face by a number that none has yet; they count from 0."
                   : fmt::format("It removes face {}, which is gone already or was not made with that winding.", face);
    case Mistake::eye_inside:
        return finding.distance ? fmt::format("Point {} sees no face: its signed distance from the nearest, {}, is {}.",
                                              point, face, height)
                                : fmt::format("Point {} sees no face around it.", point);
    case Mistake::unseen_removed:
        return fmt::format("Face {} is removed, but point {} does not see it: its signed distance is {}.", face, point,
                           height);
    case Mistake::seen_kept:
        return fmt::format("Face {} is kept, but point {} sees it: its signed distance is {}.", face, point, height);
    case Mistake::torn_horizon:
        return fmt::format("The rim of the {} taken for point {} is not one loop, so no cone can close the hull.",
                           counted(finding.faces.size(), "face"), point);
    case Mistake::no_area:
        return fmt::format("The new face {} has no area, and so no front.", face);
    case Mistake::not_closed:
        return finding.edges.empty() ? "There are no faces."
                                     : fmt::format("Edge ({}, {}) does not have one face each way along it.",
                                                   finding.edges.front()[0], finding.edges.front()[1]);
    case Mistake::not_convex:
        return fmt::format("An edge of face {} is concave: point {}, across it, is at {} from its plane.", face, point,
                           height);
    case Mistake::inward_face:
        return fmt::format("The new face {} looks inwards: the middle of the first tetrahedron is at {} from it.", face,
                           height);
    case Mistake::point_discarded:
        return fmt::format("Point {} is discarded, but it sees face {}: its signed distance is {}.", point, face,
                           height);
    case Mistake::points_outside:
        break;
    }
    return fmt::format("The run ends with point {} outside the hull, at {} from face {}.", point, height, face);
}

Json finding_json(const Finding& finding, double metres_per_unit) {
    return {{"step", finding.step},
            {"kind", names_of(finding.mistake).key},
            {"point", finding.point != no_index ? Json(finding.point) : Json()},
            {"face", finding.faces.empty() ? Json() : Json(finding.faces.front())},
            {"distance", finding.distance ? Json(*finding.distance * metres_per_unit) : Json()},
            {"cases", finding.cases},
            {"message", finding_text(finding, metres_per_unit)}};
}

std::string steps_text(std::span<const Index> steps) {
    return steps.empty()       ? "none"
           : steps.size() == 1 ? fmt::format("in step {}", steps.front())
                               : fmt::format("in {}, from step {}", counted(steps.size(), "step"), steps.front());
}

} // namespace

const char* phrase_for(Mistake mistake) {
    return names_of(mistake).phrase;
}

std::string signed_length_text(double metres) {
    return (metres > 0 ? "+" : metres < 0 ? "−" : "") + format_number(std::abs(metres)) + " m";
}

std::string finding_text(const Finding& finding, double metres_per_unit) {
    const std::string count = fmt::format("{} such {}", format_count(static_cast<std::int64_t>(finding.cases)),
                                          names_of(finding.mistake).cases);
    return worst_case_text(finding, metres_per_unit) +
           (finding.cases < 2 ? "" : (finding.distance ? " It is the worst of " : " There are ") + count + ".");
}

std::string first_fault_hint(const Verdict& verdict, const HullHistory& history, double metres_per_unit) {
    const Finding* fault = verdict.first_fault();
    if (fault == nullptr || history.arithmetic() == Arithmetic::float32) {
        return "";
    }
    if (fault->mistake == Mistake::points_outside) {
        return verdict.cut_off ? "The log is cut off, so its program probably crashed in the next step."
                               : "Either the program crashed or stopped early, or it lost such points; to find the "
                                 "step that did, log \"discarded_points\".";
    }
    const std::span<const Finding> in_step = verdict.in_step(fault->step);
    if (const Finding& cause = *std::ranges::min_element(in_step, {}, &Finding::mistake); &cause != fault) {
        return "It follows from a slip in the same step. " + finding_text(cause, metres_per_unit);
    }
    return fault->step <= 2 ? "A fault this early may be the log's: it must count these very points from 0, and give "
                              "corners counter-clockwise from outside."
                            : "";
}

std::string verdict_text(const JudgedRun& run, std::string_view title, double metres_per_unit) {
    const Verdict& verdict = run.verdict;
    std::string text =
        fmt::format("\n{}\n  Steps      {}{}\n  Tolerance  {}\n  Slips      {}\n  Faults     {}\n", printable(title),
                    format_count(run.history.last_step()), verdict.cut_off ? ", and then the log is cut off" : "",
                    allowance_text(verdict.allowance, metres_per_unit), steps_text(verdict.steps_with(Severity::slip)),
                    steps_text(verdict.steps_with(Severity::fault)));
    const Finding* first = verdict.first_fault();
    if (first == nullptr) {
        return text;
    }
    text += fmt::format("\nThe first fault is {} step {}: {}\n",
                        first->mistake == Mistake::points_outside ? "at the end, after" : "in", first->step,
                        phrase_for(first->mistake));
    for (const Finding& finding : verdict.in_step(first->step)) {
        text += finding.severity == Severity::fault ? "  " + finding_text(finding, metres_per_unit) + "\n" : "";
    }
    const std::string hint = first_fault_hint(verdict, run.history, metres_per_unit);
    return hint.empty() ? text : text + "  " + hint + "\n";
}

std::string verdict_json(const JudgedRun& run, double metres_per_unit) {
    const Verdict& verdict = run.verdict;
    const Finding* first = verdict.first_fault();
    return Json{{"steps", run.history.last_step()},
                {"first_fault", first != nullptr ? finding_json(*first, metres_per_unit) : Json()},
                {"faulty_steps", verdict.steps_with(Severity::fault)},
                {"slipped_steps", verdict.steps_with(Severity::slip)},
                {"tolerance", verdict.allowance.distance * metres_per_unit},
                {"cut_off", verdict.cut_off}}
        .dump();
}

} // namespace hullscope
