// The phases of QuickHull (Barber, Dobkin and Huhdanpaa, 1996), which the stepper and `convex_hull` share. They
// differ only in which face they take next.
#pragma once

#include "engine/core/predicates.hpp"
#include "engine/hull/convex_hull.hpp"
#include "engine/hull/detail/half_edge.hpp"
#include "engine/hull/detail/point_block.hpp"
#include "engine/hull/detail/simplex_search.hpp"

namespace hullscope {

/// A closed convex surface of triangles, each with the outside points that it owns. Faces live in slots that are
/// used again. A point sees a face only if it is strictly in front of it, so no face is ever degenerate.
class HullBuilder {
public:
    struct OutsideSet {
        double height = -std::numeric_limits<double>::infinity(); ///< Of the furthest point, along the face's normal.
        Index furthest = no_index;
        Index first_block = no_index;
        Index count = 0;
    };

    /// Makes the four faces of `simplex`, which must have dimension 3, and leaves all other points as orphans.
    HullBuilder(std::span<const Vec3> points, const Simplex& simplex, Arithmetic arithmetic = Arithmetic::exact,
                double epsilon = 0);

    // One iteration is these five calls, in this order.
    Index pick_eye(Index slot);
    void find_seen_faces();
    void find_horizon();
    void join_horizon_to_eye();
    /// Stops once `budget` points are done, and returns how many were. Call again while `has_orphans`.
    std::size_t reassign_orphans(std::size_t budget = all_work);

    [[nodiscard]] bool has_orphans() const { return orphan_lists_ > 0 || next_input_ < points_.size(); }

    /// Always true with exact arithmetic. If it is not, the horizon must not be joined.
    [[nodiscard]] bool horizon_is_one_loop() const;

    /// In place of the join: keeps the seen faces, and takes the eye from its owner.
    void drop_eye();

    /// From now on, notes discarded points and exact tests in `record`, which may be null.
    void log_to(StepRecord* record) { log_ = record; }

    [[nodiscard]] std::span<const Index> seen_slots() const { return {seen_.data(), seen_count_}; }
    [[nodiscard]] std::span<const Index> new_slots() const { return {created_.data(), created_count_}; }
    [[nodiscard]] std::size_t slot_count() const { return faces_.size(); }
    [[nodiscard]] std::size_t face_count() const { return faces_.size() - free_slots_.size(); }
    [[nodiscard]] bool in_use(Index slot) const { return states_[slot] != State::free; }
    [[nodiscard]] Triangle corners(Index slot) const;
    [[nodiscard]] Index neighbour(Index slot, Index corner) const { return slot_of(faces_[slot].twins[corner]); }
    [[nodiscard]] const OutsideSet& outside(Index slot) const { return outside_[slot]; }
    [[nodiscard]] const PointBlock& block(Index index) const { return blocks_[index]; }

    /// How far the face's furthest point is from its plane.
    [[nodiscard]] double furthest_distance(Index slot) const;

    /// The surface so far, with coplanar triangles merged and only strictly extreme vertices kept.
    [[nodiscard]] ConvexHull merged() const;

private:
    struct alignas(64) Face {
        FacePlane plane; ///< For positions relative to `origin_`.
        Triangle vertices;
        std::array<HalfEdge, 3> twins;
    };

    struct Vertex {
        Vec3 position;
        Index point;
        Index new_slot; ///< During a join: the new face whose horizon edge starts here.
    };

    struct HorizonEdge {
        Index from;
        Index to;
        HalfEdge kept_side;
    };

    /// `seen` is the low bit, so that `find_seen_faces` can mark and count a face without a branch.
    enum class State : std::uint8_t { kept = 0, seen = 1, free = 2 };

    [[nodiscard]] HalfEdge twin_of(HalfEdge edge) const { return faces_[slot_of(edge)].twins[corner_of(edge)]; }
    [[nodiscard]] Index start_of(HalfEdge edge) const { return faces_[slot_of(edge)].vertices[corner_of(edge)]; }
    [[nodiscard]] Index vertex_opposite(HalfEdge edge) const {
        return faces_[slot_of(edge)].vertices[previous_corner(corner_of(edge))];
    }
    void link(HalfEdge a, HalfEdge b);

    void make_tetrahedron(std::array<Index, 4> corners);
    [[nodiscard]] std::span<const HorizonEdge> horizon() const { return {horizon_.data(), horizon_count_}; }
    /// Frees their slots, and makes orphans of their points.
    void remove_seen_faces();
    /// One face on each horizon edge, linked to the face that is kept beyond it.
    void make_cone();
    void link_cone_sides();

    void make_room_for_faces(std::size_t count);
    /// Fills the slot `created_[number]`.
    void make_face(Index number, const Triangle& corners);
    /// The height of a point that is too near the face for its plane to tell.
    [[nodiscard]] SignedValue close_height(Index slot, Index point) const;

    /// Enough for each point of one block to start another.
    void make_room_for_blocks();
    PointBlock next_input_block();
    void assign(const PointBlock& block);
    /// Looks closely at a point that is too near a plane to tell. Returns whether it sees a new face, and which in
    /// `hits`.
    bool settle_doubt(const PointBlock& block, int lane, BlockHits& hits) const;
    void give(Index slot, const PointBlock& block, int lane, double height);

    [[nodiscard]] HalfEdgeSet find_flat_edges() const;
    void measure(ConvexHull& hull) const;

    std::span<const Vec3> points_;
    Arithmetic arithmetic_;
    float epsilon_;
    Vec3 origin_;
    Vec3 error_weights_; ///< Turn the sizes of a normal's products into `FacePlane::error`.
    double least_error_;
    StepRecord* log_ = nullptr;

    std::vector<Vertex> vertices_;
    std::vector<Face> faces_;
    std::vector<OutsideSet> outside_;
    std::vector<State> states_;
    std::vector<Index> free_slots_;
    std::vector<PointBlock> blocks_;
    std::vector<Index> free_blocks_;
    std::size_t free_block_count_ = 0;

    // The iteration under way. These vectors only grow; the counts say how much of each is in use.
    Index eye_ = no_index;
    std::vector<Index> seen_;
    std::vector<HorizonEdge> horizon_;
    std::vector<Index> created_;
    std::vector<FacePlane> created_planes_;
    std::vector<Index> orphans_; ///< The first block of each list.
    std::size_t seen_count_ = 0;
    std::size_t horizon_count_ = 0;
    std::size_t created_count_ = 0;
    std::size_t orphan_lists_ = 0;
    Index next_input_ = 0; ///< Input points from here on have never had an owner.
};

} // namespace hullscope
