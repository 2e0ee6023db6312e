#include "app/modes/collision/collision_mode.hpp"

#include "app/modes/collision/arena_demo.hpp"
#include "app/modes/collision/field_demo.hpp"
#include "app/modes/collision/gjk_demo.hpp"
#include "app/modes/collision/sweep_demo.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/error.hpp"

#include <fmt/format.h>

namespace hullscope {
namespace {

constexpr ModeFlag demo_flag{"--demo", "The collision mode's scene", demo_names};
constexpr ModeFlag apart_flag{"--apart", "Start the gjk scene with a gap between its bodies"};
constexpr ModeFlag poses_flag{.name = "--poses",
                              .help = "Where the bodies of the gjk or sweep scene are, as Ctrl+C copies it",
                              .takes_numbers = true};

std::unique_ptr<Demo> make_demo(DemoKind kind, const ModeContext& context, const ModeFlags& flags) {
    const std::span<const double> poses = flags.numbers(poses_flag);
    if (flags.has(apart_flag) && (kind != DemoKind::gjk || !poses.empty())) {
        throw Error("--apart needs --demo gjk, and no --poses");
    }
    if (kind == DemoKind::gjk) {
        const Arrangement usual = flags.has(apart_flag) ? apart_arrangement : overlapping_arrangement;
        return std::make_unique<GjkDemo>(context, poses.empty() ? usual : arrangement_from(poses));
    }
    if (kind == DemoKind::sweep) {
        return std::make_unique<SweepDemo>(context, poses.empty() ? usual_places : places_from(poses));
    }
    if (!poses.empty()) {
        throw Error("--poses needs --demo gjk or --demo sweep");
    }
    if (kind == DemoKind::refining) {
        return std::make_unique<FieldDemo>(context);
    }
    return std::make_unique<ArenaDemo>(context, kind);
}

} // namespace

ModeKind CollisionMode::kind() {
    return {.name = "Collision",
            .make = make_mode<CollisionMode>,
            .flags = {demo_flag, apart_flag, poses_flag},
            .still = Still::first_step};
}

CollisionMode::CollisionMode(const ModeContext& context, const ModeFlags& flags) : Mode(context) {
    choose(flags.choice<DemoKind>(demo_flag), flags);
}

void CollisionMode::open(Arrival arrival) {
    for (const std::unique_ptr<Demo>& each : demos_) {
        if (each) {
            each->open(arrival);
        }
    }
}

void CollisionMode::choose(DemoKind wanted, const ModeFlags& flags) {
    chosen_ = static_cast<std::size_t>(wanted);
    if (demos_[chosen_]) {
        return;
    }
    demos_[chosen_] = make_demo(wanted, context_, flags);
    if (!context_.document.empty()) {
        demo().open(Arrival::fresh);
    }
}

bool CollisionMode::update(double seconds) {
    demo().set_projection(context_.viewing.camera.projection);
    return demo().update(seconds);
}

void CollisionMode::panel(Ui& ui) {
    // Two rows, in the order of `DemoKind`. The one without the chosen scene has an index beyond its end.
    constexpr std::array in_time{"Shapes", "Tunnelling", "Refining"};
    if (std::size_t wanted = chosen_; segments(ui, "scene", in_time, wanted)) {
        choose(static_cast<DemoKind>(wanted));
    }
    if (std::size_t wanted = chosen_ - in_time.size();
        segments(ui, "algorithm", std::array{"GJK", "Sweep and prune"}, wanted)) {
        choose(static_cast<DemoKind>(wanted + in_time.size()));
    }
    demo().panel(ui);
}

void CollisionMode::export_controls(Ui& ui) {
    note(ui, "Collision hulls are exported from the Hull and Mesh tabs.");
}

std::optional<std::vector<std::string>> CollisionMode::arguments() const {
    std::optional<std::vector<std::string>> words = demo().arguments();
    if (words) {
        words->insert(words->end(), {demo_flag.name, demo_names[chosen_]});
        if (const std::vector<double> poses = demo().poses(); !poses.empty()) {
            words->insert(words->end(), {poses_flag.name, fmt::format("{}", fmt::join(poses, ","))});
        }
    }
    return words;
}

} // namespace hullscope
