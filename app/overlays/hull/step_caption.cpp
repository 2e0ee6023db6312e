#include "app/overlays/hull/step_caption.hpp"

#include "app/overlays/hull/finding_marks.hpp"
#include "app/overlays/hull/replay_caption.hpp"
#include "app/overlays/hull/step_marks.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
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
    case FirstPhase::whole:
        break;
    }
    const StepSummary& step = view.summary();
    if (view.step_done() && !view.run->asset->mesh.is_point_cloud()) { // whose discarded points are not drawn
        return fmt::format(
            "Its corners are points {}, {}, {} and {} of the mesh. Each later step adds one that is outside.",
            simplex.corners[0], simplex.corners[1], simplex.corners[2], simplex.corners[3]);
    }
    if (view.step_done()) {
        return fmt::format(
            "Its corners are points {}, {}, {} and {}. It holds {}, now discarded, and {} still outside.",
            simplex.corners[0], simplex.corners[1], simplex.corners[2], simplex.corners[3],
            counted(step.discarded, "point"), counted(step.outside, "is", "are"));
    }
    return fmt::format(
        "A point sees a face if it is on the outer side of that face's plane. {} a face and {} given to it; {} none, "
        "and {} discarded.",
        counted(step.outside, "sees", "see"), is_or_are(step.outside), counted(step.discarded, "sees", "see"),
        is_or_are(step.discarded));
}

std::string orphans_sentence(const StepSummary& step) {
    const std::size_t orphans = step.reassigned + step.discarded;
    const std::string meaning = "An orphan is an outside point whose face was removed.";
    if (orphans == 0) {
        return meaning + " This step leaves none.";
    }
    std::string fates;
    if (step.reassigned > 0) {
        fates = fmt::format("{} a new face and {} given to it", counted(step.reassigned, "sees", "see"),
                            is_or_are(step.reassigned));
    }
    if (step.discarded > 0) {
        fates += fmt::format("{}{} now inside, and discarded", fates.empty() ? "" : "; ",
                             counted(step.discarded, "is", "are"));
    }
    return fmt::format("{} This step leaves {}{}: {}.", meaning, format_count(static_cast<std::int64_t>(orphans)),
                       orphans > max_marks ? ", too many to mark" : "", fates);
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
        return fmt::format(
            "Each outside point belongs to one face. Of {}, point {} is the furthest from its face's plane, "
            "at {}, so it is the eye.",
            counted(before.outside, "point"), step.eye, length_text(view, step.eye_distance));
    case Phase::find_seen_faces:
        return fmt::format(
            "The eye sees a face if it is on the outer side of that face's plane. It sees {}, which must go.",
            counted(seen, "face"));
    case Phase::find_horizon:
        return fmt::format("The eye sees {}. The {} edges between seen and unseen faces are the horizon.",
                           counted(seen, "face"), step.new_faces);
    case Phase::join_horizon:
        return fmt::format("The seen faces are gone, and {} new faces join the horizon to the eye, one for each edge.",
                           step.new_faces);
    case Phase::reassign_orphans:
        return orphans_sentence(step);
    case Phase::whole:
        break;
    }
    return fmt::format(
        "A point sees a face if it is on the outer side of that face's plane. The {} that the eye sees {} removed, and "
        "{} new faces join the eye to {} rim, the horizon.",
        seen == 1 ? "one face" : counted(seen, "face"), is_or_are(seen), step.new_faces, seen == 1 ? "its" : "their");
}

std::string whole_step_title(const HullView& view) {
    const bool last = view.moment.step == view.history().last_step() && view.run->verdict.first_fault() == nullptr;
    if (view.moment.step == 1) {
        return last                           ? "the hull is complete"
               : view.summary().vertices == 4 ? "the first tetrahedron"
                                              : "the first faces";
    }
    return fmt::format("point {} {} the hull", view.summary().eye, last ? "completes" : "joins");
}

} // namespace

std::string length_text(const HullView& view, double length) {
    return format_number(length * view.metres_per_unit) + " m";
}

Caption step_caption(const HullView& view) {
    const Index step = view.moment.step;
    if (step == 0 && view.replays()) {
        return replay_start_caption(view);
    }
    if (step == 0) {
        const std::size_t count = view.history().points().size();
        const bool cloud = view.run->asset->mesh.is_point_cloud();
        return {cloud ? "Step 0: the bare points" : "Step 0: the bare mesh",
                fmt::format("The convex hull is the smallest convex solid that holds {}.",
                            cloud ? (count == 1 ? "the " : "all ") + counted(count, "point")
                                  : "its " + counted(count, "vertex", "vertices")),
                "Press U to build it step by step, or → to go phase by phase."};
    }
    if (view.finding() != nullptr) {
        return finding_caption(view);
    }
    const std::string title =
        view.step_done() ? whole_step_title(view) : (step == 1 ? first_phase_names : phase_names)[view.moment.phase];
    return {fmt::format("Step {}: {}", step, title), view.replays() && !view.history().flat() ? replay_sentence(view)
                                                     : step == 1 ? first_step_sentence(view)
                                                                 : later_step_sentence(view)};
}

std::string far_side_remark(const HullView& view) {
    const std::span<const FaceLife> made = view.run->new_faces(view.moment.step);
    const std::span<const FaceId> seen = view.history().seen_in(view.moment.step);
    if (seen.empty() || view.finding() != nullptr || made.size() + seen.size() > max_marks) {
        return "";
    }
    const bool joined = view.faces_step() == view.moment.step && !made.empty();
    const std::ptrdiff_t all = joined ? std::ssize(made) : std::ssize(seen);
    const std::ptrdiff_t in_front =
        joined ? std::ranges::count_if(
                     made, [&](const FaceLife& face) { return view.faces_camera(view.run->positions(face.corners)); })
               : std::ranges::count_if(seen, [&](FaceId id) { return view.faces_camera(view.corners_of(id)); });
    return in_front == all ? "" : in_front == 0 ? " This is on the far side." : " Part is on the far side.";
}

std::vector<CodeLine> pseudocode(const HullView& view) {
    const Index step = view.moment.step;
    std::vector<CodeLine> lines{{"build the first tetrahedron", 0, step == 1 && view.step_done()},
                                {"while a face has outside points", 0, step > 1 && view.step_done()}};
    const bool spells_first = step == 1 && !view.replays();
    for (Index phase = 0; phase < phase_names.size(); ++phase) {
        lines.insert(lines.end() - (spells_first ? 1 : 0),
                     {(spells_first ? first_phase_names : phase_names)[phase], 1, view.at(phase)});
    }
    return lines;
}

} // namespace hullscope
