#include "app/modes/collision/collision_mode.hpp"

#include "app/modes/collision/arena_demo.hpp"
#include "app/modes/collision/field_demo.hpp"
#include "app/ui/widgets.hpp"

namespace hullscope {

CollisionMode::CollisionMode(Workspace& workspace, DemoKind first) : workspace_(workspace) {
    choose(first);
    workspace.on_open([this]() -> Preparation {
        return [this](const SharedDocument& document, Arrival, Progress&) {
            return [this, document] {
                for (const std::unique_ptr<Demo>& each : demos_) {
                    if (each) {
                        each->open(document);
                    }
                }
            };
        };
    });
}

void CollisionMode::choose(DemoKind kind) {
    chosen_ = static_cast<std::size_t>(kind);
    if (demos_[chosen_]) {
        return;
    }
    if (kind == DemoKind::refining) {
        demos_[chosen_] = std::make_unique<FieldDemo>(workspace_);
    } else {
        demos_[chosen_] = std::make_unique<ArenaDemo>(workspace_, kind);
    }
    if (workspace_.document()) {
        demo().open(workspace_.document());
    }
}

bool CollisionMode::update(double seconds) {
    camera().projection = workspace_.camera.projection;
    refining_ = demo().update(seconds);
    return refining_;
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
        words->insert(words->end(), {"--demo", demo_names[chosen_]});
    }
    return words;
}

} // namespace hullscope
