#include "engine/topology/detail/loop_families.hpp"

#include "engine/core/progress.hpp"

#include <algorithm>
#include <tuple>

namespace hullscope {
namespace {

void allow_cancelling(Progress* progress) {
    if (progress != nullptr && progress->cancelled()) {
        throw Cancelled();
    }
}

} // namespace

std::vector<LoopKind> LoopFamilies::kinds() const {
    return tunnel_part_ ? std::vector{LoopKind::handle, LoopKind::tunnel} : std::vector{LoopKind::generator};
}

std::size_t LoopFamilies::rank_of(LoopKind kind) const {
    return kind == LoopKind::generator ? basis_.size() : basis_.size() / 2;
}

bool LoopFamilies::is_of(LoopKind kind, const Chain& homology) const {
    return kind == LoopKind::generator ||
           (kind == LoopKind::handle ? tunnel_part_->is_handle(homology) : tunnel_part_->is_tunnel(homology));
}

std::vector<Candidate> LoopFamilies::shortest_independent(std::vector<Candidate> candidates, LoopKind kind) const {
    std::ranges::sort(candidates, {}, [](const Candidate& c) { return std::tie(c.length, c.homology); });
    std::vector<Candidate> chosen;
    Basis basis;
    for (Candidate& candidate : candidates) {
        allow_cancelling(progress_);
        if (chosen.size() < rank_of(kind) && basis.add(candidate.homology)) {
            chosen.push_back(std::move(candidate));
        }
    }
    return chosen;
}

std::vector<Candidate> LoopFamilies::single_curves(const Curves& curves, LoopKind kind) const {
    std::vector<Candidate> candidates;
    for (const auto& [fingerprint, curve] : curves) {
        if (is_of(kind, curve.homology)) {
            candidates.push_back({curve.homology, curve.length, {&curve}});
        }
    }
    return shortest_independent(std::move(candidates), kind);
}

/// With the generators that are of this kind already, these span the family: its part of each of the others, as a sum
/// of generators.
std::vector<Candidate> LoopFamilies::sums_of_curves(const Curves& curves, LoopKind kind) const {
    const std::vector<Candidate> generators = single_curves(curves, LoopKind::generator);
    // The classes move up to make room for tags, which record the generators that elimination adds.
    const auto shifted = [&](Chain chain) {
        std::ranges::for_each(chain, [&](Index& index) { index += basis_.size(); });
        return chain;
    };
    Basis tagged;
    for (Index tag = 0; tag < generators.size(); ++tag) {
        allow_cancelling(progress_);
        tagged.add(chain_sum({tag}, shifted(generators[tag].homology)));
    }
    std::vector<Candidate> sums;
    for (const Candidate& generator : generators) {
        allow_cancelling(progress_);
        if (is_of(LoopKind::handle, generator.homology) || is_of(LoopKind::tunnel, generator.homology)) {
            continue;
        }
        const Chain tunnel = (*tunnel_part_)(generator.homology);
        Candidate& sum =
            sums.emplace_back(Candidate{kind == LoopKind::tunnel ? tunnel : chain_sum(generator.homology, tunnel)});
        for (const Index tag : tagged.reduced(shifted(sum.homology))) {
            sum.length += generators.at(tag).length;
            sum.curves.push_back(generators.at(tag).curves[0]);
        }
    }
    return sums;
}

std::vector<Candidate> LoopFamilies::basis_of(const Curves& curves, LoopKind kind) const {
    std::vector<Candidate> candidates = single_curves(curves, kind);
    if (kind == LoopKind::generator) {
        return candidates;
    }
    std::ranges::move(sums_of_curves(curves, kind), std::back_inserter(candidates));
    return shortest_independent(std::move(candidates), kind);
}

Curves LoopFamilies::useful(const Curves& curves) const {
    Curves kept;
    for (const LoopKind kind : {LoopKind::generator, LoopKind::handle, LoopKind::tunnel}) {
        if (kind == LoopKind::generator || tunnel_part_) {
            for (const Candidate& chosen : single_curves(curves, kind)) {
                kept.try_emplace(sum_at(chosen.homology, basis_.fingerprints()), *chosen.curves[0]);
            }
        }
    }
    return kept;
}

} // namespace hullscope
