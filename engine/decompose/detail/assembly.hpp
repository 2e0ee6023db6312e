// The pieces that make up the bodies at one time.
#pragma once

#include "engine/decompose/detail/workpiece.hpp"

#include <deque>

namespace hullscope::decomposition {

/// Each piece that there has ever been has a number of its own.
class Assembly {
public:
    /// `bodies` must outlive this object. It has no pieces yet.
    explicit Assembly(const std::deque<Workpiece>& bodies) : bodies_(bodies) {}

    /// The new piece is not in use until `replace` names it.
    Index make(Index body, Piece piece);
    void replace(std::span<const Index> old_pieces, std::span<const Index> new_pieces);

    /// Frees those that are not in use, so that there is no going back to them.
    void settle();

    [[nodiscard]] const std::vector<Index>& alive() const { return alive_; }
    [[nodiscard]] std::size_t ever_made() const { return members_.size(); }
    [[nodiscard]] bool is_alive(Index number) const { return members_[number].is_alive; }
    [[nodiscard]] const Piece& operator[](Index number) const { return members_[number].piece; }
    [[nodiscard]] Index body_of(Index number) const { return members_[number].body; }
    [[nodiscard]] const Workpiece& workpiece_of(Index number) const { return bodies_[body_of(number)]; }
    [[nodiscard]] double cost_of(Index number) const { return members_[number].cost; }

    /// The piece that costs most.
    [[nodiscard]] Index worst() const;
    [[nodiscard]] double worst_cost() const { return cost_of(worst()); }

    /// The others of its body that are nearest to it, and of those to `place`.
    [[nodiscard]] std::vector<Index> neighbours_of(Index number, const Vec3& place, std::size_t most) const;

private:
    struct Member {
        Piece piece;
        Index body;
        double cost;
        bool is_alive = false;
    };

    const std::deque<Workpiece>& bodies_;
    std::deque<Member> members_;
    std::vector<Index> alive_;
    std::vector<Index> unsettled_;
};

double gap_between(const Aabb& a, const Aabb& b);

} // namespace hullscope::decomposition
