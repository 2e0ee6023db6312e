// The edits of the Plane tab's points: their undo, and the file that keeps them.
#pragma once

#include "engine/core/vec.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hullscope {

using PlanePoints = std::vector<Vec2>;

class PlaneEdits {
public:
    /// Call it before each edit, with the points as they still are.
    void record(PlanePoints before);

    /// These return the points to show in place of `now`, if there are any.
    std::optional<PlanePoints> undo(const PlanePoints& now) { return move_one(past_, future_, now); }
    std::optional<PlanePoints> redo(const PlanePoints& now) { return move_one(future_, past_, now); }

    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }

private:
    static std::optional<PlanePoints> move_one(std::vector<PlanePoints>& from, std::vector<PlanePoints>& to,
                                               const PlanePoints& now);

    std::vector<PlanePoints> past_;
    std::vector<PlanePoints> future_;
};

/// A point list that reads back exactly, and opens on the Plane tab.
std::string plane_points_file(std::span<const Vec2> points);

} // namespace hullscope
