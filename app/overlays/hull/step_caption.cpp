#include "app/overlays/hull/step_caption.hpp"

#include "engine/core/predicates.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <set>

namespace hullscope {
namespace {

constexpr std::array first_phase_names{"find the axis extremes", "take the longest pair", "add a third point",
                                       "add a fourth point", "assign the other points"};
constexpr std::array phase_names{"pick the eye", "find the faces it sees", "find the horizon",
                                 "join the horizon to the eye", "reassign the orphans"};

const char* is_or_are(std::size_t count) {
    return count == 1 ? "is" : "are";
}

std::string flat_sentence(const HullView& view) {
    const ConvexHull& hull = *view.history().flat();
    if (hull.dimension == 2) {
        return fmt::format("All points lie exactly in one plane, so the hull is a flat polygon with {}.",
                           counted(hull.vertices.size(), "corner"));
    }
    return hull.dimension == 1 ? "All points lie exactly on one line, so the hull is a segment."
                               : "There is only one distinct point, and it is the hull.";
}

std::string first_step_sentence(const HullView& view) {
    const Simplex& simplex = view.history().simplex();
    const auto corner = [&](std::size_t i) { return view.run->position(simplex.corners[i]); };
    if (static_cast<int>(view.moment.phase) > simplex.dimension && simplex.dimension < 3) {
        return flat_sentence(view);
    }
    switch (static_cast<FirstPhase>(view.moment.phase)) {
    case FirstPhase::extremes:
        return fmt::format("The least and greatest x, y and z belong to {}.",
                           counted(std::set(simplex.extremes.begin(), simplex.extremes.end()).size(), "point"));
    case FirstPhase::longest_pair:
        return fmt::format("Of the extremes, points {} and {} are the furthest apart, at {}.", simplex.corners[0],
                           simplex.corners[1], length_text(view, distance(corner(0), corner(1))));
    case FirstPhase::third_point:
        return fmt::format("{}, point {} is the furthest from their line, at {}.",
                           simplex.extremes_collinear ? "The extremes are collinear. Of all points" : "Of the extremes",
                           simplex.corners[2],
                           length_text(view, length(cross(normalize(corner(1) - corner(0)), corner(2) - corner(0)))));
    case FirstPhase::fourth_point:
        return fmt::format("Of all points, point {} is the furthest from that triangle's plane, at {}.",
                           simplex.corners[3],
                           length_text(view, std::abs(view.history().distance(0, simplex.corners[3]))));
    case FirstPhase::assign_points:
        break;
    }
    const StepSummary& step = view.summary();
    return fmt::format(
        "The first tetrahedron holds {}, now discarded; {} outside, each given to one face that it sees.",
        counted(step.discarded, "point"), format_count(step.outside) + " " + is_or_are(step.outside));
}

std::string done_sentence(const HullView& view) {
    const StepSummary& step = view.summary();
    const std::size_t orphans = step.reassigned + step.discarded;
    const std::string swap =
        fmt::format("Point {} replaced {} with {}", step.eye,
                    counted(view.history().seen_in(view.moment.step).size(), "face"), step.new_faces);
    if (orphans == 0) {
        return swap + ", and left no orphan.";
    }
    if (step.reassigned == 0 || step.discarded == 0) {
        return fmt::format("{}; {} {}.", swap, counted(orphans, "orphan"),
                           step.discarded == 0 ? "went to the new faces"
                                               : std::string(is_or_are(orphans)) + " now inside, and discarded");
    }
    return fmt::format("{}; of {}, {} a new face and {} {} now inside and discarded.", swap, counted(orphans, "orphan"),
                       format_count(step.reassigned) + (step.reassigned == 1 ? " sees" : " see"),
                       format_count(step.discarded), is_or_are(step.discarded));
}

std::string later_step_sentence(const HullView& view) {
    const StepSummary& step = view.summary();
    const std::size_t seen = view.history().seen_in(view.moment.step).size();
    const StepSummary& before = view.history().steps()[view.moment.step - 1];
    const auto phase = static_cast<Phase>(view.moment.phase);
    if (phase >= Phase::find_horizon && step.new_faces == 0) {
        return fmt::format("The edges around the {} that point {} sees are not one loop.", counted(seen, "face"),
                           step.eye);
    }
    switch (phase) {
    case Phase::pick_eye:
        return fmt::format("Of {} outside, point {} is the furthest from the plane of its face, at {}.",
                           counted(before.outside, "point"), step.eye, length_text(view, step.eye_distance));
    case Phase::find_seen_faces:
        return fmt::format("Point {} is in front of {} of the {} faces, which must go.", step.eye, seen,
                           format_count(before.faces));
    case Phase::find_horizon:
        return fmt::format("Point {} sees {}; the {} edges between seen and unseen faces are the horizon.", step.eye,
                           counted(seen, "face"), step.new_faces);
    case Phase::join_horizon:
        return fmt::format("{} new faces join the horizon to point {}, and removing the {} leaves {}.", step.new_faces,
                           step.eye, counted(seen, "seen face"), counted(step.reassigned + step.discarded, "orphan"));
    case Phase::reassign_orphans:
        break;
    }
    return done_sentence(view);
}

Caption fault_caption(const HullView& view) {
    const HullFault& fault = *view.history().fault();
    const std::string title = fmt::format("Step {} · float32 broke the hull", view.moment.step);
    if (fault.broken == Invariant::closed) {
        return {title, fmt::format("Rounding made point {} see faces that do not form one disc, so they have no single "
                                   "horizon, and joining it would leave the hull open.",
                                   fault.point)};
    }
    if (fault.broken == Invariant::faces_have_area) {
        return {title, fmt::format("Point {} lies on the hull, but rounding put it in front of a face. Joining it made "
                                   "a face with no area, and so no front.",
                                   view.summary().eye)};
    }
    const auto [a, b, c] = view.run->positions(fault.faces.front());
    const std::string height =
        length_text(view, orient3d_value(a, b, c, view.run->position(fault.point)) / length(cross(b - a, c - a)));
    if (fault.broken == Invariant::convex) {
        return {title, fmt::format("Rounding misjudged which faces the eye sees, and the hull is no longer convex: "
                                   "point {} is {} in front of a marked face.",
                                   fault.point, height)};
    }
    return {title, fmt::format("Rounding put point {} behind the faces and it was discarded, but it is {} in front of "
                               "the marked one.",
                               fault.point, height)};
}

} // namespace

std::string length_text(const HullView& view, double length) {
    return format_number(length * view.metres_per_unit) + " m";
}

Caption step_caption(const HullView& view) {
    const Index step = view.moment.step;
    if (step == 0) {
        const std::size_t count = view.history().points().size();
        const bool cloud = view.run->asset->mesh.is_point_cloud();
        return {cloud ? "Step 0 · the bare points" : "Step 0 · the bare mesh",
                fmt::format("Press U to start the hull of {}, or → to go phase by phase.",
                            cloud ? counted(count, "point") : "its " + counted(count, "vertex", "vertices"))};
    }
    if (view.shows_fault()) {
        return fault_caption(view);
    }
    Caption caption{fmt::format("Step {} · {}", step, (step == 1 ? first_phase_names : phase_names)[view.moment.phase]),
                    step == 1 ? first_step_sentence(view) : later_step_sentence(view)};
    if (view.steps_done() == view.history().last_step()) {
        caption.title = fmt::format("Step {} · the hull is complete", step);
    }
    return caption;
}

std::vector<CodeLine> pseudocode(const HullView& view) {
    const Index step = view.moment.step;
    std::vector<CodeLine> lines{{"build the first tetrahedron", 0, false},
                                {"while a face has outside points", 0, false}};
    for (Index phase = 0; phase < phases_per_step; ++phase) {
        lines.insert(lines.end() - (step == 1 ? 1 : 0),
                     {(step == 1 ? first_phase_names : phase_names)[phase], 1, step > 0 && phase == view.moment.phase});
    }
    return lines;
}

} // namespace hullscope
