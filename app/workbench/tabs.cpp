#include "app/workbench/tabs.hpp"

#include <algorithm>

namespace hullscope {
namespace {

InputKind input_kind(const Asset& asset) {
    return asset.coordinates == 2        ? InputKind::points_in_the_plane
           : asset.mesh.is_point_cloud() ? InputKind::cloud
                                         : InputKind::mesh;
}

} // namespace

Tabs::Tabs(std::span<const ModeKind> kinds, const ModeContext& context, const ModeFlags& flags)
    : kinds_(kinds), document_(context.document) {
    for (const ModeKind& each : kinds) {
        modes_.push_back(each.make(context, flags));
    }
}

std::vector<std::size_t> Tabs::offered() const {
    std::vector<std::size_t> numbers;
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
        if (kinds_[i].shown == Shown::always || (!document_.empty() && document_.hull_run()->check)) {
            numbers.push_back(i);
        }
    }
    return numbers;
}

void Tabs::choose(std::size_t number) {
    const std::vector<std::size_t> numbers = offered();
    const auto next = std::ranges::lower_bound(numbers, number);
    shown_ = next != numbers.end() ? *next : numbers.front();
}

void Tabs::go_to_home_of(InputKind input) {
    if (const auto home = std::ranges::find(kinds_, input, &ModeKind::home_of); home != kinds_.end()) {
        choose(home - kinds_.begin());
    }
}

void Tabs::open(Arrival arrival) {
    const HullRun& run = *document_.hull_run();
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
        if (!keeps_asset(arrival) || kinds_[i].shown == Shown::while_checking) {
            modes_[i]->open(arrival);
        }
    }
    choose(shown_);
    if (arrival == Arrival::fresh && run.check) {
        choose(std::ranges::find(kinds_, Shown::while_checking, &ModeKind::shown) - kinds_.begin());
    } else if (arrival == Arrival::replay || (arrival == Arrival::fresh && run.options.replays())) {
        go_to_home_of(InputKind::cloud);
    } else if (!keeps_asset(arrival) && goes_home(*run.asset, arrival)) {
        go_to_home_of(input_kind(*run.asset));
    }
    last_input_ = input_kind(*run.asset);
}

// A mesh after a cloud is there to be inspected, and a cloud after a mesh to be stepped. Points in the plane bring
// their own tab, which the next generated cloud does not take away. A tab that is no input's home was chosen, and
// stays.
bool Tabs::goes_home(const Asset& asset, Arrival arrival) const {
    constexpr InputKind flat = InputKind::points_in_the_plane;
    if (input_kind(asset) == flat) {
        return arrival == Arrival::fresh;
    }
    if (kind().home_of == flat) {
        return last_input_ == flat && !std::holds_alternative<CloudRecipe>(asset.source);
    }
    return kind().home_of && input_kind(asset) != last_input_;
}

} // namespace hullscope
