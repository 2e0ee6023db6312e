// Which of a file's objects the window speaks of: the one that is selected, or else all that are not hidden.
#pragma once

#include "engine/mesh/outline.hpp"

#include <set>

namespace hullscope {

struct ObjectChoice {
    std::optional<Index> selected; ///< Any member.
    std::set<Index> hidden;        ///< Measured members.

    /// Empty if all are hidden.
    [[nodiscard]] std::vector<Index> members(const Outline& outline) const;

    /// The measured member that the selected one is or belongs to, or `no_index`.
    [[nodiscard]] Index owner(const Outline& outline) const {
        return selected ? outline.members[*selected].owner : no_index;
    }

    /// The same by name, for a file that has been read again. What is gone is forgotten.
    [[nodiscard]] ObjectChoice carried_over(const Outline& from, const Outline& to) const;

    bool operator==(const ObjectChoice&) const = default;
};

} // namespace hullscope
