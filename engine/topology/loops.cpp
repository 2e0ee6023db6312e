#include "engine/topology/loops.hpp"

#include "engine/core/progress.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "engine/topology/detail/linking.hpp"
#include "engine/topology/detail/straightener.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace hullscope {
namespace {

/// A sum of curves.
struct Candidate {
    Chain homology;
    double length = 0;
    std::vector<const Curve*> curves;
};

/// The shortest that are independent and span what all of them span.
std::vector<Candidate> shortest_basis(std::vector<Candidate> candidates) {
    std::ranges::sort(candidates, {}, [](const Candidate& c) { return std::tie(c.length, c.homology); });
    std::vector<Candidate> chosen;
    Basis basis;
    for (Candidate& candidate : candidates) {
        if (basis.add(candidate.homology)) {
            chosen.push_back(std::move(candidate));
        }
    }
    return chosen;
}

double length_around(const std::vector<Vec3>& points) {
    double sum = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        sum += distance(points[i], points[(i + 1) % points.size()]);
    }
    return sum;
}

/// Where to search next for a shorter curve. A loop that is found passes near its source, so where the curve's own
/// points have failed, the vertices beside it let all of it slide sideways.
std::vector<Index> sources_for(const Curve& curve, std::size_t failures, const CurveSearch& search) {
    const std::size_t count = curve.arcs.size();
    if (failures == 0) {
        return {curve.arcs[count / 2].from};
    }
    return failures == 1 ? search.vertices_beside(curve.arcs[count / 4]) : std::vector<Index>{};
}

class PatchLoops {
public:
    PatchLoops(const Surface& surface, Progress* progress)
        : surface_(surface), basis_(surface, table_), progress_(progress) {}

    /// Returns whether the surface bounds a solid. It must be closed and orientable.
    bool classify() {
        if (!crosses_itself(surface_, progress_)) {
            tunnel_part_ = find_tunnel_projection(surface_, basis_, table_, progress_);
        }
        return tunnel_part_.has_value();
    }

    /// Searches from a few vertices, then again and again from points on the best curves so far.
    void shorten() {
        CurveSearch search(surface_, basis_, table_);
        Random random(1);
        for (int seed = 0; seed < 6; ++seed) {
            search.search(random.below(surface_.positions.size()), std::numeric_limits<double>::max(), curves_,
                          progress_);
        }
        struct Effort {
            double length = std::numeric_limits<double>::infinity();
            std::size_t failures = 0; ///< Searches since the curve last got shorter.
        };
        std::map<Index, Effort> efforts;
        constexpr int most_rounds = 40;
        for (int round = 0, active = 1; round < most_rounds && active > 0; ++round) {
            report_progress(progress_, "Shortening loops", round / (round + 4.0));
            keep_only_useful_curves();
            active = 0;
            for (const auto& [homology, curve] : std::map(curves_)) {
                Effort& effort = efforts[homology];
                effort = {curve.length, curve.length < 0.998 * effort.length ? 0 : effort.failures + 1};
                for (const Index source : sources_for(curve, effort.failures, search)) {
                    search.search(source, 0.6 * curve.length, curves_, progress_);
                    ++active;
                }
            }
        }
    }

    void add_to(std::vector<Loop>& loops, Index patch) {
        Straightener straightener(surface_, basis_, table_);
        const auto first = std::ssize(loops);
        for (const LoopKind kind :
             tunnel_part_ ? std::vector{LoopKind::handle, LoopKind::tunnel} : std::vector{LoopKind::generator}) {
            std::vector<Candidate> candidates = single_curves(kind);
            if (kind != LoopKind::generator) {
                std::ranges::move(sums_of_curves(kind), std::back_inserter(candidates));
            }
            for (const Candidate& chosen : shortest_basis(std::move(candidates))) {
                report_progress(progress_, "Shortening loops", 1);
                Loop& loop = loops.emplace_back(Loop{kind, patch});
                for (const Curve* curve : chosen.curves) {
                    loop.length += length_around(loop.curves.emplace_back(straightener.points_of(*curve)));
                }
            }
        }
        std::ranges::sort(loops.begin() + first, loops.end(), {},
                          [](const Loop& loop) { return std::pair(loop.kind, loop.length); });
    }

private:
    [[nodiscard]] Chain part_of(const Chain& homology, LoopKind kind) const {
        if (kind == LoopKind::generator) {
            return homology;
        }
        const Chain tunnel = (*tunnel_part_)(homology);
        return kind == LoopKind::tunnel ? tunnel : chain_sum(homology, tunnel);
    }

    [[nodiscard]] std::vector<Candidate> single_curves(LoopKind kind) const {
        std::vector<Candidate> candidates;
        for (const auto& [homology, curve] : curves_) {
            if (part_of(table_[homology], kind) == table_[homology]) {
                candidates.push_back({table_[homology], curve.length, {&curve}});
            }
        }
        return candidates;
    }

    /// Single curves may not span a family. These do: its part of each short generator, as a sum of those generators.
    [[nodiscard]] std::vector<Candidate> sums_of_curves(LoopKind kind) const {
        const std::vector<Candidate> generators = shortest_basis(single_curves(LoopKind::generator));
        // The classes move up to make room for tags, which record the generators that elimination adds.
        const auto shifted = [&](Chain chain) {
            std::ranges::for_each(chain, [&](Index& index) { index += basis_.size; });
            return chain;
        };
        Basis tagged;
        for (Index tag = 0; tag < generators.size(); ++tag) {
            tagged.add(chain_sum({tag}, shifted(generators[tag].homology)));
        }
        std::vector<Candidate> sums;
        for (const Candidate& generator : generators) {
            Candidate& sum = sums.emplace_back(Candidate{part_of(generator.homology, kind)});
            for (const Index tag : tagged.reduced(shifted(sum.homology))) {
                sum.length += generators.at(tag).length;
                sum.curves.push_back(generators.at(tag).curves[0]);
            }
        }
        return sums;
    }

    void keep_only_useful_curves() {
        std::map<Index, Curve> useful;
        for (const LoopKind kind : {LoopKind::generator, LoopKind::handle, LoopKind::tunnel}) {
            if (kind == LoopKind::generator || tunnel_part_) {
                for (const Candidate& chosen : shortest_basis(single_curves(kind))) {
                    useful.emplace(chosen.curves[0]->homology, *chosen.curves[0]);
                }
            }
        }
        curves_ = std::move(useful);
    }

    const Surface& surface_;
    ChainTable table_;
    LoopBasis basis_;
    Progress* progress_;
    std::optional<TunnelProjection> tunnel_part_;
    std::map<Index, Curve> curves_; ///< The shortest known of each class.
};

enum class Obstacle { open, one_sided, self_crossing };

std::string note_on(Obstacle obstacle, std::size_t patches) {
    constexpr std::array faults{"open", "non-orientable", "self-intersecting"};
    return counted(patches, "patch is", "patches are") + " " + faults.at(static_cast<std::size_t>(obstacle)) +
           ", with no inside and outside to tell handles from tunnels, so plain generators are shown";
}

} // namespace

Loops find_loops(const Mesh& mesh, const Topology& topology, Progress* progress) {
    Loops result;
    if (topology.genus == 0) {
        return result;
    }
    const Gluing gluing = glue(mesh, progress);
    const Buckets<> triangles_of(gluing.first_triangles.size(), [&](auto put) {
        for (Index triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
            put(gluing.patch_of_triangle[triangle], triangle);
        }
    });
    std::map<Obstacle, std::size_t> obstacles;
    for (Index index = 0; index < topology.patches.size(); ++index) {
        const Patch& patch = topology.patches[index];
        if (patch.genus == 0) {
            continue;
        }
        const Surface surface =
            extract_surface(mesh, gluing, triangles_of[gluing.patch_of_triangle[patch.first_triangle]]);
        PatchLoops loops(surface, progress);
        if (!patch.orientable) {
            ++obstacles[Obstacle::one_sided];
        } else if (patch.boundary_loops > 0) {
            ++obstacles[Obstacle::open];
        } else if (!loops.classify()) {
            ++obstacles[Obstacle::self_crossing];
        }
        loops.shorten();
        loops.add_to(result.loops, index);
    }
    for (const auto& [obstacle, patches] : obstacles) {
        result.notes.push_back(note_on(obstacle, patches));
    }
    return result;
}

} // namespace hullscope
