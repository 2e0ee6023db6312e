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

Tabs::Tabs(std::span<const ModeKind> kinds, const ModeContext& context, const ModeFlags& flags) : kinds_(kinds) {
    for (const ModeKind& each : kinds) {
        modes_.push_back(each.make(context, flags));
    }
}

std::vector<const char*> Tabs::names() const {
    std::vector<const char*> all(kinds_.size());
    std::ranges::transform(kinds_, all.begin(), &ModeKind::name);
    return all;
}

void Tabs::go_to_home_of(InputKind input) {
    if (const auto home = std::ranges::find(kinds_, input, &ModeKind::home_of); home != kinds_.end()) {
        choose(home - kinds_.begin());
    }
}

void Tabs::open(const Asset& asset, Arrival arrival) {
    for (const std::unique_ptr<Mode>& each : modes_) {
        each->open(arrival);
    }
    if (goes_home(asset, arrival)) {
        go_to_home_of(input_kind(asset));
    }
    last_input_ = input_kind(asset);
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
