#include "app/modes/collision/collision_mode.hpp"

#include "app/modes/collision/arena_demo.hpp"
#include "app/modes/collision/field_demo.hpp"
#include "app/ui/widgets.hpp"

namespace hullscope {
namespace {

constexpr ModeFlag demo_flag{"--demo", "The collision mode's scene", demo_names};

} // namespace

ModeKind CollisionMode::kind() {
    return {.name = "Collision", .make = make_mode<CollisionMode>, .flags = {demo_flag}, .still = Still::first_step};
}

CollisionMode::CollisionMode(const ModeContext& context, const ModeFlags& flags) : Mode(context) {
    choose(flags.choice<DemoKind>(demo_flag));
}

void CollisionMode::open(Arrival arrival) {
    for (const std::unique_ptr<Demo>& each : demos_) {
        if (each) {
            each->open(arrival);
        }
    }
}

void CollisionMode::choose(DemoKind wanted) {
    chosen_ = static_cast<std::size_t>(wanted);
    if (demos_[chosen_]) {
        return;
    }
    if (wanted == DemoKind::refining) {
        demos_[chosen_] = std::make_unique<FieldDemo>(context_);
    } else {
        demos_[chosen_] = std::make_unique<ArenaDemo>(context_, wanted);
    }
    if (!context_.document.empty()) {
        demo().open(Arrival::fresh);
    }
}

bool CollisionMode::update(double seconds) {
    camera().projection = context_.viewing.camera.projection;
    return demo().update(seconds);
}

void CollisionMode::panel(Ui& ui) {
    if (std::size_t wanted = chosen_; segments(ui, "demo", std::array{"Shapes", "Tunnelling", "Refining"}, wanted)) {
        choose(static_cast<DemoKind>(wanted));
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
    }
    return words;
}

} // namespace hullscope
