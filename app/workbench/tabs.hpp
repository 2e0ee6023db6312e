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
    [[nodiscard]] std::size_t number() const { return shown_; }

    /// The numbers of the modes that have a tab now.
    [[nodiscard]] std::vector<std::size_t> offered() const;

    /// If that mode has no tab, the next that has. After the last comes the first.
    void choose(std::size_t number);

    /// Tells the modes of what the document has taken in, and goes to the tab that suits it, unless the one shown
    /// should stay.
    void open(Arrival arrival);

private:
    void go_to_home_of(InputKind input);
    [[nodiscard]] bool goes_home(const Asset& asset, Arrival arrival) const;

    std::span<const ModeKind> kinds_;
    const Document& document_;
    std::vector<std::unique_ptr<Mode>> modes_;
    std::size_t shown_ = 0;
    InputKind last_input_ = InputKind::cloud;
};

} // namespace hullscope
