// The empty space around a voxel solid, and the homology classes of the loops in it. By Alexander duality it has as
// many independent loops as the solid has with its sealed cavities filled: one passes through each hole.
#pragma once

#include "engine/topology/detail/chains.hpp"
#include "engine/topology/detail/voxels.hpp"

namespace hullscope {

/// Empty voxels in maximal runs along X. Runs that touch side by side are linked, and four that touch around one edge
/// bound a square. That complex has the shape of the empty space, in a hundredth of the cells.
class Air {
public:
    struct Run {
        int begin;
        int end;
        Index row; ///< y + z · the grid's size in Y.
    };

    explicit Air(const Voxels& voxels);

    [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }

    /// Pairs of runs, ascending.
    [[nodiscard]] const std::vector<Edge>& links() const { return links_; }

    /// The run that holds the voxel or, if that is solid, the next one in its row.
    [[nodiscard]] Index run_at(Index row, int x) const;

    /// The two must be linked.
    [[nodiscard]] Index link_between(Index a, Index b) const;

    /// The four links of each.
    [[nodiscard]] std::vector<std::array<Index, 4>> squares() const;

    struct Tree {
        std::vector<Index> order;       ///< The runs that can be reached from outside, nearest first.
        std::vector<Index> parent_link; ///< For each run. `no_index` for the root and in cavities.

        [[nodiscard]] bool reaches(Index run) const { return run == 0 || parent_link[run] != no_index; }
    };

    [[nodiscard]] Tree spanning_tree() const;

private:
    void find_runs(const Voxels& voxels);
    void find_links();

    Index rows_in_layer_;
    std::vector<Run> runs_;
    std::vector<Index> first_run_; ///< Of each row, and one more.
    std::vector<Edge> links_;
    std::vector<Index> first_link_; ///< Of each run, and one more.
};

/// Labels each link of the outside air so that the labels along a loop add up to its homology class.
class AirClasses {
public:
    explicit AirClasses(const Voxels& voxels);

    [[nodiscard]] const Air& air() const { return air_; }
    [[nodiscard]] ChainTable& table() { return table_; }

    /// The sums of labels that stand for the class zero.
    [[nodiscard]] const Basis& relations() const { return relations_; }

    [[nodiscard]] bool has_loops() const { return generators_ > relations_.rank(); }

    /// The number in `table` of the label on a step between two runs, which are the same or linked.
    [[nodiscard]] Index step(Index from, Index to) const {
        return from == to ? 0 : labels_[air_.link_between(from, to)];
    }

    /// Adds to `basis` the classes of all loops in the air around `larger`, a solid that contains ours.
    void add_loops_around(const Voxels& larger, Basis& basis);

private:
    Air air_;
    ChainTable table_;
    std::vector<Index> labels_;
    Index generators_ = 0;
    Basis relations_;
};

} // namespace hullscope
