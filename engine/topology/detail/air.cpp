#include "engine/topology/detail/air.hpp"

#include "engine/mesh/buckets.hpp"
#include "engine/topology/detail/byte_rows.hpp"

#include <algorithm>
#include <unordered_set>

namespace hullscope {

Air::Air(const Voxels& voxels) : rows_in_layer_(voxels.size.y) {
    find_runs(voxels);
    find_links();
}

void Air::find_runs(const Voxels& voxels) {
    const int width = voxels.size.x;
    for (Index row = 0; row < rows_in_layer_ * voxels.size.z; ++row) {
        first_run_.push_back(static_cast<Index>(runs_.size()));
        const std::uint8_t* line = &voxels.solid[std::size_t{row} * width];
        for (int begin = 0; begin < width; begin = find_byte(line, 0, runs_.back().end, width)) {
            runs_.push_back({begin, find_byte(line, 1, begin, width), row});
        }
    }
    first_run_.push_back(static_cast<Index>(runs_.size()));
}

void Air::find_links() {
    const std::size_t rows = first_run_.size() - 1;
    for (Index run = 0; run < runs_.size(); ++run) {
        first_link_.push_back(static_cast<Index>(links_.size()));
        const int begin = runs_[run].begin;
        const int end = runs_[run].end;
        const Index row = runs_[run].row;
        const auto link_to = [&](Index next) {
            for (Index other = run_at(next, begin); other < first_run_[next + 1] && runs_[other].begin < end; ++other) {
                links_.push_back({run, other});
            }
        };
        if ((row + 1) % rows_in_layer_ != 0) {
            link_to(row + 1);
        }
        if (row + rows_in_layer_ < rows) {
            link_to(row + rows_in_layer_);
        }
    }
    first_link_.push_back(static_cast<Index>(links_.size()));
}

Index Air::run_at(Index row, int x) const {
    Index run = first_run_[row];
    while (runs_[run].end <= x) {
        ++run;
    }
    return run;
}

Index Air::link_between(Index a, Index b) const {
    Index link = first_link_[std::min(a, b)];
    while (links_[link][1] != std::max(a, b)) {
        ++link;
    }
    return link;
}

std::vector<std::array<Index, 4>> Air::squares() const {
    std::vector<std::array<Index, 4>> squares;
    for (Index row = 0; row + rows_in_layer_ + 2 < first_run_.size(); ++row) {
        if ((row + 1) % rows_in_layer_ == 0) {
            continue;
        }
        const Index above = row + rows_in_layer_;
        std::array<Index, 4> ring{first_run_[row], first_run_[row + 1], first_run_[above + 1], first_run_[above]};
        const int width = runs_[first_run_[row + 1] - 1].end; // every row ends in air
        for (int end = 0; end < width;) {
            const auto [a, b, c, d] = ring;
            end = std::min({runs_[a].end, runs_[b].end, runs_[c].end, runs_[d].end});
            if (std::max({runs_[a].begin, runs_[b].begin, runs_[c].begin, runs_[d].begin}) < end) {
                squares.push_back({link_between(a, b), link_between(b, c), link_between(c, d), link_between(d, a)});
            }
            for (Index& run : ring) {
                run += runs_[run].end == end ? 1 : 0;
            }
        }
    }
    return squares;
}

Air::Tree Air::spanning_tree() const {
    const Buckets<> links_at(runs_.size(), [&](auto put) {
        for (Index link = 0; link < links_.size(); ++link) {
            put(links_[link][0], link);
            put(links_[link][1], link);
        }
    });
    Tree tree{{0}, std::vector<Index>(runs_.size(), no_index)};
    for (std::size_t head = 0; head < tree.order.size(); ++head) {
        const Index run = tree.order[head];
        for (const Index link : links_at[run]) {
            const Index other = links_[link][0] ^ links_[link][1] ^ run;
            if (!tree.reaches(other)) {
                tree.parent_link[other] = link;
                tree.order.push_back(other);
            }
        }
    }
    return tree;
}

// The links of a spanning tree are 0. A square with one unlabelled link decides that link, and when no square does, a
// link becomes a new generator. Squares that end up with a sum other than 0 are the relations between generators.
AirClasses::AirClasses(const Voxels& voxels) : air_(voxels), labels_(air_.links().size(), no_index) {
    const Air::Tree tree = air_.spanning_tree();
    const std::vector<std::array<Index, 4>> squares = air_.squares();
    const Buckets<> squares_at(labels_.size(), [&](auto put) {
        for (Index square = 0; square < squares.size(); ++square) {
            for (const Index link : squares[square]) {
                put(link, square);
            }
        }
    });
    std::vector<std::uint8_t> unlabelled(squares.size(), 4);
    std::vector<Index> sums(squares.size());
    std::vector<Index> ready;
    const auto label = [&](Index link, Index value) {
        labels_[link] = value;
        for (const Index square : squares_at[link]) {
            sums[square] = table_.sum(sums[square], value);
            if (--unlabelled[square] == 1) {
                ready.push_back(square);
            }
        }
    };
    for (const Index run : std::span(tree.order).subspan(1)) {
        label(tree.parent_link[run], 0);
    }
    std::size_t head = 0;
    for (Index link = 0; link < labels_.size(); ++link) {
        for (; head < ready.size(); ++head) {
            const Index square = ready[head];
            if (unlabelled[square] == 1) {
                label(*std::ranges::find(squares[square], no_index, [&](Index side) { return labels_[side]; }),
                      sums[square]);
            }
        }
        if (labels_[link] == no_index && tree.reaches(air_.links()[link][0])) {
            label(link, table_.number({generators_++}));
        }
    }
    std::unordered_set<Index> seen;
    for (const Index sum : sums) {
        if (sum != 0 && seen.insert(sum).second) {
            relations_.add(table_[sum]);
        }
    }
}

void AirClasses::add_loops_around(const Voxels& larger, Basis& basis) {
    const Air inner(larger);
    const Air::Tree tree = inner.spanning_tree();
    std::vector<Index> ours(inner.runs().size());
    std::vector<Index> from_root(inner.runs().size());
    for (const Index run : std::span(tree.order).subspan(1)) {
        const auto [a, b] = inner.links()[tree.parent_link[run]];
        const Index parent = a ^ b ^ run;
        ours[run] = air_.run_at(inner.runs()[run].row, inner.runs()[run].begin);
        from_root[run] = table_.sum(from_root[parent], step(ours[parent], ours[run]));
    }
    std::unordered_set<Index> seen;
    for (const auto& [a, b] : inner.links()) {
        if (tree.reaches(a)) {
            const Index loop = table_.sum(table_.sum(from_root[a], step(ours[a], ours[b])), from_root[b]);
            if (loop != 0 && seen.insert(loop).second) {
                basis.add(table_[loop]);
            }
        }
    }
}

} // namespace hullscope
