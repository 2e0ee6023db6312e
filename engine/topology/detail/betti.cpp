// A set of triangles without boundary holds all of a patch or none of it, and no patch that has a free edge. So b2 is
// the nullity of a small matrix, with a column for each other patch and a row for each junction. Most of its rank is
// found without arithmetic, by the coreductions of Mrozek and Batko ("Coreduction Homology Algorithm", 2009).
#include "engine/topology/detail/betti.hpp"

#include "engine/core/progress.hpp"
#include "engine/mesh/buckets.hpp"
#include "engine/topology/detail/chains.hpp"

#include <algorithm>

namespace hullscope {
namespace {

std::vector<bool> patches_with_free_edges(const Gluing& gluing) {
    std::vector<bool> at_junction(gluing.mate.size());
    for (const Junction& junction : gluing.junctions) {
        for (const Index side : junction.sides) {
            at_junction[side] = true;
        }
    }
    std::vector<bool> open(gluing.first_triangles.size());
    for (Index side = 0; side < gluing.mate.size(); ++side) {
        if (gluing.mate[side] == no_index && !at_junction[side]) {
            open[gluing.patch_of_triangle[side / 3]] = true;
        }
    }
    return open;
}

/// The junctions outside a spanning forest of them, in breadth-first order. A cycle is known from these alone.
std::vector<Index> junctions_off_forest(std::size_t vertex_count, const std::vector<Junction>& junctions) {
    const Buckets<> at_vertex(vertex_count, [&](auto put) {
        for (Index junction = 0; junction < junctions.size(); ++junction) {
            put(junctions[junction].edge[0], junction);
            put(junctions[junction].edge[1], junction);
        }
    });
    std::vector<bool> reached(vertex_count);
    std::vector<bool> seen(junctions.size());
    std::vector<Index> off_forest;
    for (const Junction& seed : junctions) {
        if (reached[seed.edge[0]]) {
            continue;
        }
        reached[seed.edge[0]] = true;
        std::vector<Index> queue{seed.edge[0]};
        for (std::size_t head = 0; head < queue.size(); ++head) {
            for (const Index junction : at_vertex[queue[head]]) {
                const Index other = junctions[junction].edge[0] ^ junctions[junction].edge[1] ^ queue[head];
                if (!reached[other]) {
                    reached[other] = true;
                    queue.push_back(other);
                } else if (!seen[junction]) {
                    off_forest.push_back(junction);
                }
                seen[junction] = true;
            }
        }
    }
    return off_forest;
}

/// `lines` lists the ones of each column and then of each row, in one numbering. A line with a single one is a pivot
/// that causes no fill; what is left after those goes through elimination.
std::size_t matrix_rank(const Buckets<>& lines, std::size_t column_count, Progress* progress) {
    std::vector<Index> ones(lines.size());
    std::vector<Index> single;
    for (Index line = 0; line < lines.size(); ++line) {
        ones[line] = static_cast<Index>(lines[line].size());
        if (ones[line] == 1) {
            single.push_back(line);
        }
    }
    const auto live = [&](Index line) { return ones[line] > 0; };
    std::size_t rank = 0;
    for (std::size_t head = 0; head < single.size(); ++head) {
        if (!live(single[head])) {
            continue;
        }
        const Index across = *std::ranges::find_if(lines[single[head]], live);
        ones[across] = 0;
        ++rank;
        for (const Index line : lines[across]) {
            if (live(line) && --ones[line] == 1) {
                single.push_back(line);
            }
        }
    }
    Basis rest;
    for (Index column = 0; column < column_count; ++column) {
        if (live(column)) {
            report_progress(progress, "Finding Betti numbers", column / static_cast<double>(column_count));
            Chain chain;
            std::ranges::copy_if(lines[column], std::back_inserter(chain), live);
            rest.add(std::move(chain));
        }
    }
    return rank + rest.rank();
}

} // namespace

std::int64_t second_betti_number(const Mesh& mesh, const Gluing& gluing, Progress* progress) {
    const std::vector<bool> open = patches_with_free_edges(gluing);
    const std::int64_t candidates = std::count(open.begin(), open.end(), false);
    if (gluing.junctions.empty()) {
        return candidates;
    }
    const auto patch_of = [&](Index side) { return gluing.patch_of_triangle[side / 3]; };
    const std::vector<Index> rows = junctions_off_forest(mesh.positions.size(), gluing.junctions);
    const Buckets<> lines(open.size() + rows.size(), [&](auto put) {
        auto row = static_cast<Index>(open.size());
        for (const Index junction : rows) {
            const std::vector<Index>& sides = gluing.junctions[junction].sides;
            for (auto first = sides.begin(), last = first; first != sides.end(); first = last) {
                const Index patch = patch_of(*first);
                last = std::find_if(first, sides.end(), [&](Index side) { return patch_of(side) != patch; });
                if ((last - first) % 2 == 1 && !open[patch]) {
                    put(patch, row);
                    put(row, patch);
                }
            }
            ++row;
        }
    });
    return candidates - static_cast<std::int64_t>(matrix_rank(lines, open.size(), progress));
}

} // namespace hullscope
