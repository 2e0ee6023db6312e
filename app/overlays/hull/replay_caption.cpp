#include "app/overlays/hull/replay_caption.hpp"

#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/hull/horizon.hpp"
#include "engine/report/verdict_report.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

std::string whole_step_sentence(const HullView& view) {
    const StepSummary& step = view.summary();
    const std::string action =
        view.moment.step == 1
            ? fmt::format("The log starts with {} on {}.", counted(step.faces, "face"), counted(step.vertices, "point"))
            : fmt::format("For point {}, the log removes {} and makes {}.", step.eye,
                          counted(view.history().seen_in(view.moment.step).size(), "face"),
                          format_count(step.new_faces));
    const Finding* fault = view.run->verdict.first_fault();
    if (fault != nullptr && fault->step < view.moment.step) {
        return fmt::format("{} It adds no fault, but builds on that of step {}.", action, fault->step);
    }
    return action + " Exact arithmetic agrees.";
}

} // namespace

Caption replay_start_caption(const HullView& view) {
    const Verdict& verdict = view.run->verdict;
    const Finding* fault = verdict.first_fault();
    return {"Step 0: a replay of " + to_utf8(view.run->options.log.filename()),
            fmt::format("The log has {}{}. {}", counted(view.history().last_step(), "step"),
                        verdict.cut_off ? ", and is then cut off" : "",
                        fault != nullptr
                            ? fmt::format("The first fault is in step {}: {}.", fault->step, phrase_for(fault->mistake))
                            : "None is at fault, and no point is left outside by more than the tolerance."),
            fault != nullptr ? "Press X to go there, or U to take its steps." : "Press U to take its steps."};
}

std::string replay_sentence(const HullView& view) {
    const StepSummary& step = view.summary();
    const std::string removed = counted(view.history().seen_in(view.moment.step).size(), "face");
    switch (static_cast<Phase>(view.moment.phase)) {
    case Phase::pick_eye:
        return fmt::format("The log takes point {} as the eye.", step.eye) +
               (step.eye_face == no_index ? ""
                                          : fmt::format(" Its signed distance from the outlined face's plane is {}.",
                                                        signed_length_text(step.eye_distance * view.metres_per_unit)));
    case Phase::find_seen_faces:
        return fmt::format("The log takes {} as seen by the eye, to be removed.", removed);
    case Phase::find_horizon:
        return fmt::format("The rim of the {} that the log removes has {}.", removed,
                           counted(horizon_in(view.history(), view.moment.step).size(), "edge"));
    case Phase::join_horizon:
        return fmt::format("The log makes {}.", counted(step.new_faces, "new face"));
    case Phase::reassign_orphans:
        return fmt::format("This is worked out here, not logged: of the points that waited at the removed faces, {} a "
                           "new face, and {} now inside.",
                           counted(step.reassigned, "sees", "see"), counted(step.discarded, "is", "are"));
    case Phase::whole:
        break;
    }
    return whole_step_sentence(view);
}

} // namespace hullscope
