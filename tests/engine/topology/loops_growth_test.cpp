// Loops on surfaces of high genus, and on those made of slivers.

#include "engine/core/progress.hpp"
#include "engine/topology/loops.hpp"
#include "tests/engine/topology/lattices.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <bitset>
#include <numbers>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

const Vec3 skew_axis{1, 2, 3};

Loops loops_of(const Soup& soup) {
    const Mesh mesh = weld(soup);
    return find_loops(mesh, measure_topology(mesh));
}

/// Found on the surface turned and shuffled, and turned back.
Loops loops_askew(const Soup& soup) {
    Loops found = loops_of(shuffled(rotated(soup, skew_axis, 0.7), 1));
    for (Loop& loop : found.loops) {
        for (std::vector<Vec3>& curve : loop.curves) {
            curve = rotated({.positions = curve}, skew_axis, -0.7).positions;
        }
    }
    return found;
}

std::int64_t count_of(const Loops& loops, LoopKind kind) {
    return std::ranges::count(loops.loops, kind, &Loop::kind);
}

using LoopSet = std::bitset<512>;

/// Paths from the centre of one cube to the next, and the loops that pass over each. The paths within a solid of cubes
/// hold all of its cycles, and those in the air all of the air's.
class Paths {
public:
    Paths(const Blocks& blocks, const Loops& found)
        : blocks_(blocks), size_(blocks.size + 2), over_(3 * static_cast<std::size_t>(size_.x * size_.y * size_.z)) {
        const Vec3 shift{0.5123, 0.5271, 0.5}; // puts the centres at whole numbers, but for a nudge that avoids ties
        for (std::size_t loop = 0; loop < found.loops.size(); ++loop) {
            for (const std::vector<Vec3>& curve : found.loops[loop].curves) {
                for (std::size_t i = 0; i < curve.size(); ++i) {
                    add_segment(curve[i] + shift, curve[(i + 1) % curve.size()] + shift, loop);
                }
            }
        }
    }

    /// For enough cycles to span those of the solid, or of the air, the loops that link each.
    [[nodiscard]] std::vector<LoopSet> links(bool solid) const {
        std::vector<LoopSet> cycles;
        std::vector<std::optional<LoopSet>> on_the_way(over_.size() / 3);
        std::vector<glm::ivec3> cubes{glm::ivec3(solid ? 1 : 0)};
        on_the_way[index_of(cubes[0])].emplace();
        for (std::size_t head = 0; head < cubes.size(); ++head) {
            for (int step = 0; step < 6; ++step) {
                const glm::ivec3 from = cubes[head];
                glm::ivec3 to = from;
                const int axis = step % 3;
                to[axis] += step < 3 ? 1 : -1;
                if (to[axis] < 0 || to[axis] == size_[axis] || blocks_.is_solid(to - 1) != solid) {
                    continue;
                }
                const LoopSet sum = *on_the_way[index_of(from)] ^ over_[3 * index_of(step < 3 ? from : to) + axis];
                if (std::optional<LoopSet>& known = on_the_way[index_of(to)]; !known) {
                    known = sum;
                    cubes.push_back(to);
                } else if (step < 3 && *known != sum) {
                    cycles.push_back(*known ^ sum);
                }
            }
        }
        return cycles;
    }

private:
    [[nodiscard]] std::size_t index_of(const glm::ivec3& cube) const {
        return cube.x + size_.x * (cube.y + size_.y * cube.z);
    }

    void add_segment(const Vec3& p, const Vec3& q, std::size_t loop) {
        for (const auto& [along, across] : {std::pair(0, 1), std::pair(1, 0)}) {
            const auto [low, high] = std::minmax(p[across], q[across]);
            for (int row = static_cast<int>(low) + 1; row <= high; ++row) {
                glm::ivec3 below = p + (q - p) * ((row - p[across]) / (q[across] - p[across]));
                for (below[across] = row; below.z >= 0; --below.z) {
                    over_[3 * index_of(below) + along].flip(loop);
                }
            }
        }
    }

    const Blocks& blocks_;
    glm::ivec3 size_; ///< With a layer of air all round.
    std::vector<LoopSet> over_;
};

std::size_t rank_of(std::span<const LoopSet> sets) {
    std::vector<std::pair<std::size_t, LoopSet>> pivots;
    for (LoopSet set : sets) {
        for (const auto& [bit, pivot] : pivots) {
            if (set[bit]) {
                set ^= pivot;
            }
        }
        if (set.any()) {
            pivots.emplace_back(set.size() - 1 - set.to_string().find('1'), set);
        }
    }
    return pivots.size();
}

/// By Alexander duality, a loop's class is known by the cycles that it links in the solid and in the air. A handle
/// links none in the air, and a tunnel none in the solid.
void check_basis(const Blocks& blocks, const Loops& found, int genus) {
    REQUIRE(std::ssize(found.loops) == 2 * genus);
    const Paths paths(blocks, found);
    std::vector<LoopSet> cycles;
    for (const bool solid : {true, false}) {
        LoopSet linked;
        for (const LoopSet& cycle : paths.links(solid)) {
            linked |= cycles.emplace_back(cycle);
        }
        int of_wrong_kind = 0;
        for (std::size_t i = 0; i < found.loops.size(); ++i) {
            of_wrong_kind += linked[i] && found.loops[i].kind == (solid ? LoopKind::tunnel : LoopKind::handle) ? 1 : 0;
        }
        CHECK(of_wrong_kind == 0);
    }
    CHECK(rank_of(cycles) == found.loops.size());
}

void check_handles_and_tunnels(const Blocks& blocks, const Loops& found, int genus) {
    CHECK(count_of(found, LoopKind::handle) == genus);
    CHECK(count_of(found, LoopKind::tunnel) == genus);
    check_basis(blocks, found, genus);
}

double longest(const Loops& found) {
    return std::ranges::max(found.loops, {}, &Loop::length).length;
}

} // namespace

TEST_CASE("the loops of lattices and perforated plates go round one bar or one hole") {
    for (const glm::ivec3 nodes : {glm::ivec3(3, 3, 3), {5, 5, 4}, {12, 12, 1}, {110, 2, 1}}) {
        CAPTURE(nodes.x);
        const Blocks blocks = lattice(nodes);
        for (const Loops& found : {loops_of(blocks.surface()), loops_askew(blocks.surface())}) {
            check_handles_and_tunnels(blocks, found, genus_of_lattice(nodes));
            CHECK(longest(found) == doctest::Approx(4));
        }
    }
}

TEST_CASE("a lattice with bars missing at random has a basis of each kind") {
    const Blocks blocks = ragged_lattice(glm::ivec3(6));
    const std::int64_t genus = measure_topology(weld(blocks.surface())).genus;
    REQUIRE(genus > 100);
    check_handles_and_tunnels(blocks, loops_askew(blocks.surface()), static_cast<int>(genus));
}

TEST_CASE("where lattices interlock a tunnel is a sum of a few curves") {
    const Blocks blocks = interlocked_lattices({4, 4, 3});
    const Loops found = loops_askew(blocks.surface());
    check_handles_and_tunnels(blocks, found, 2 * genus_of_lattice({4, 4, 3}));
    std::size_t curves = 0;
    for (const Loop& loop : found.loops) {
        curves += loop.curves.size();
    }
    // A hole with a bar of the other lattice through it needs a second curve, round that bar.
    CHECK(curves > found.loops.size());
    CHECK(curves < 3 * found.loops.size());
}

TEST_CASE("an open lattice has a basis of generators, and both notes") {
    const Blocks blocks = lattice({5, 5, 4});
    Soup soup = blocks.surface();
    for (const int triangle : {1900, 1000, 500, 0}) {
        soup.triangles.erase(soup.triangles.begin() + triangle);
    }
    const Loops found = loops_askew(soup);
    CHECK(count_of(found, LoopKind::generator) == std::ssize(found.loops));
    check_basis(blocks, found, genus_of_lattice({5, 5, 4}));
    REQUIRE(found.notes.size() == 2);
    CHECK(found.notes[0].starts_with("1 patch is open"));
    CHECK(found.notes[1].starts_with("1 patch has a genus above 100"));
}

TEST_CASE("a one-sided tube adds two generators to those of a lattice") {
    const Loops found = loops_askew(with_one_sided_tube(lattice({5, 5, 4}).surface()));
    CHECK(count_of(found, LoopKind::generator) == 2 * genus_of_lattice({5, 5, 4}) + 2);
    CHECK(found.notes.at(0).starts_with("1 patch is non-orientable"));
}

TEST_CASE("a note counts the patches whose genus is above 100") {
    Soup soup = lattice({11, 11, 1}).surface();
    CHECK(loops_of(soup).notes.empty());
    for (const double z : {2, 4}) {
        append(soup, translated(lattice({102, 2, 1}).surface(), {0, 0, z}));
    }
    const Loops found = loops_of(soup);
    CHECK(found.loops.size() == 2 * (100 + 101 + 101));
    CHECK(found.notes ==
          std::vector<std::string>{"2 patches have a genus above 100, where loops are shortened less to "
                                   "save time: none is missing, but some may be longer than they need be"});
}

TEST_CASE("a torus of slivers has a handle and a tunnel whichever way the slivers run") {
    constexpr double turn = 2 * std::numbers::pi;
    const double square = 4 * std::numbers::sqrt2; // the way round one, if its corners are 1 from its centre
    const Loops square_tube = loops_askew(make_torus(1, 0.3, 600, 4));
    REQUIRE(count_of(square_tube, LoopKind::handle) == 1);
    CHECK(square_tube.loops.at(0).length == doctest::Approx(0.3 * square).epsilon(0.001));
    CHECK(square_tube.loops.at(1).length == doctest::Approx(0.7 * turn).epsilon(0.001));
    const Loops square_ring = loops_askew(make_torus(1, 0.3, 4, 600));
    REQUIRE(count_of(square_ring, LoopKind::handle) == 1);
    CHECK(square_ring.loops.at(0).length < 0.3 * turn);
    CHECK(square_ring.loops.at(1).length == doctest::Approx(0.7 * square).epsilon(0.03));
}

TEST_CASE("one vertex that is pushed through the far wall is found among slivers") {
    Random random(2);
    for (int round = 0; round < 12; ++round) {
        CAPTURE(round);
        Soup soup = round % 2 == 0 ? make_torus(1, 0.3, 100, 4) : make_torus(1, 0.3, 4, 100);
        // It goes through the centre, and so far that its edges must cross the other side of the ring.
        Vec3& vertex = soup.positions[random.below(soup.positions.size())];
        vertex = Vec3{-2 * vertex.x, -vertex.y, -2 * vertex.z} + random.in_ball() * 0.01;
        const Loops found = loops_askew(soup);
        REQUIRE(found.notes.size() == 1);
        CHECK(found.notes[0].starts_with("1 patch is self-intersecting"));
    }
}

TEST_CASE("the search for loops can be cancelled") {
    const Mesh mesh = weld(lattice({3, 3, 3}).surface());
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(find_loops(mesh, measure_topology(mesh), &progress), Cancelled);
}
