// One of each mode, and which is shown.
#pragma once

#include "app/modes/mode.hpp"
#include "app/modes/mode_kind.hpp"

namespace hullscope {

class Tabs {
public:
    /// `kinds` must outlive this object. The first is shown.
    Tabs(std::span<const ModeKind> kinds, const ModeContext& context, const ModeFlags& flags);

    [[nodiscard]] Mode& mode() const { return *modes_[shown_]; }
    [[nodiscard]] const ModeKind& kind() const { return kinds_[shown_]; }
    [[nodiscard]] std::vector<const char*> names() const;
    [[nodiscard]] std::size_t number() const { return shown_; }

    /// After the last comes the first.
    void choose(std::size_t number) { shown_ = number % modes_.size(); }

    void go_to_home_of(InputKind input);

    /// Tells every mode of a new asset, and goes to the tab that suits it, unless the one shown should stay.
    void open(const Asset& asset, Arrival arrival);

private:
    [[nodiscard]] bool goes_home(const Asset& asset, Arrival arrival) const;

    std::span<const ModeKind> kinds_;
    std::vector<std::unique_ptr<Mode>> modes_;
    std::size_t shown_ = 0;
    InputKind last_input_ = InputKind::cloud;
};

} // namespace hullscope
