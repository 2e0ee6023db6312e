// Four convex hull algorithms in the plane, exact, and recorded step by step for teaching: QuickHull (Eddy, 1977),
// Graham's scan (1972), gift wrapping (Jarvis, 1973) and Chan's algorithm (1996).
#pragma once

#include "engine/core/predicates.hpp"

#include <span>
#include <vector>

namespace hullscope {

enum class PlanarAlgorithm { quickhull, graham_scan, gift_wrapping, chan };

/// One orientation test: going from `a` to `b` and on to `c`. Positive is a left turn.
struct Turn {
    Index a;
    Index b;
    Index c;
    Sign sign;
};

struct PlanarStep {
    enum class Kind {
        split,   ///< QuickHull: the line between the leftmost and rightmost points splits the rest.
        extend,  ///< QuickHull: the furthest point outside an edge joins the hull.
        sort,    ///< Graham: the points are sorted by angle around the leftmost.
        scan,    ///< Graham: the next point pops all that it makes a right turn of, and is pushed.
        wrap,    ///< Gift wrapping and Chan: the next corner is found.
        group,   ///< Chan: the points are split into groups, and each gets its own hull.
        give_up, ///< Chan: the hull has more corners than was guessed.
        trivial, ///< There is only one distinct point.
    };

    Kind kind;
    Index point = no_index;   ///< The one that the step is about.
    std::vector<Index> chain; ///< The hull so far, counter-clockwise.
    bool closed = false;      ///< Whether its last point joins its first.
    std::vector<Turn> turns;  ///< The tests that the step made. Those of sorting are only counted.
    std::vector<Index> dropped;
    std::size_t tests = 0; ///< In all steps so far.
    Index round = 0;       ///< Of Chan's algorithm.
};

struct ChanRound {
    std::size_t group_size;
    std::vector<std::vector<Index>> groups;
    std::vector<std::vector<Index>> hulls; ///< One for each group.
};

struct PlanarRun {
    /// The strictly extreme points, counter-clockwise from the leftmost. Of equal points, the first is used.
    std::vector<Index> hull;
    std::size_t tests = 0;
    std::vector<PlanarStep> steps;
    std::vector<Index> sorted;     ///< Graham's order.
    std::vector<ChanRound> rounds; ///< Chan's guesses.
};

/// The steps take memory of up to n·h, so they are for clouds of the size that can be watched.
enum class Recording { count_only, steps };

/// The points must be finite. Without any, the run is empty.
PlanarRun planar_hull(std::span<const Vec2> points, PlanarAlgorithm algorithm, Recording recording = Recording::steps);

} // namespace hullscope
