#include "engine/topology/detail/loop_families.hpp"

#include "engine/core/progress.hpp"

#include <algorithm>

namespace hullscope {
namespace {

CurveList shortest_first(const Curves& curves) {
    CurveList list;
    for (const auto& [fingerprint, curve] : curves) {
        list.push_back(&curve);
    }
    std::ranges::sort(list, is_shorter);
    return list;
}

Candidate candidate_of(Chain homology, CurveList curves) {
    double length = 0;
    for (const Curve* curve : curves) {
        length += curve->length;
    }
    return {std::move(homology), length, std::move(curves)};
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

/// Those of a kind that are no sum of earlier ones. Handles or tunnels may be too few for a basis.
CurveList LoopFamilies::independent(const CurveList& curves, LoopKind kind) const {
    CurveList chosen;
    Basis basis;
    for (const Curve* curve : curves) {
        check_progress(progress_);
        if (chosen.size() < rank_of(kind) && is_of(kind, curve->homology) && basis.add(curve->homology)) {
            chosen.push_back(curve);
        }
    }
    return chosen;
}

/// What the single curves of a family may lack: its part of each short generator that is of neither kind.
std::vector<Candidate> LoopFamilies::sums_of(const CurveList& curves, LoopKind kind) const {
    const CurveList generators = independent(curves, LoopKind::generator);
    const NearbyCurves nearby(curves, basis_.size());
    std::optional<CurveSpan> everywhere;
    std::vector<Candidate> sums;
    for (const Curve* generator : generators) {
        check_progress(progress_);
        const Chain& whole = generator->homology;
        if (is_of(LoopKind::handle, whole) || is_of(LoopKind::tunnel, whole)) {
            continue;
        }
        const Chain tunnel = (*tunnel_part_)(whole);
        const Chain part = kind == LoopKind::tunnel ? tunnel : chain_sum(whole, tunnel);
        std::optional<CurveList> terms = nearby.terms_of(part, *generator);
        if (!terms) {
            terms = (everywhere ? *everywhere : everywhere.emplace(generators, progress_)).terms_of(part);
        }
        sums.push_back(candidate_of(part, std::move(terms).value()));
    }
    return sums;
}

std::vector<Candidate> LoopFamilies::basis_of(const Curves& curves, LoopKind kind) const {
    const CurveList sorted = shortest_first(curves);
    std::vector<Candidate> candidates = kind == LoopKind::generator ? std::vector<Candidate>{} : sums_of(sorted, kind);
    for (const Curve* curve : independent(sorted, kind)) {
        candidates.push_back(candidate_of(curve->homology, {curve}));
    }
    std::ranges::sort(candidates, {}, [](const Candidate& c) {
        return std::tuple<double, std::size_t, const Chain&>(c.length, c.curves.size(), c.homology);
    });
    std::vector<Candidate> chosen;
    Basis basis;
    for (Candidate& candidate : candidates) {
        check_progress(progress_);
        if (chosen.size() < rank_of(kind) && basis.add(candidate.homology)) {
            chosen.push_back(std::move(candidate));
        }
    }
    return chosen;
}

std::vector<Curve> LoopFamilies::useful(const Curves& curves) const {
    const CurveList sorted = shortest_first(curves);
    CurveList list = independent(sorted, LoopKind::generator);
    if (tunnel_part_) {
        for (const LoopKind kind : kinds()) {
            std::ranges::copy(independent(sorted, kind), std::back_inserter(list));
        }
    }
    std::ranges::sort(list, {}, &Curve::homology);
    list.erase(std::ranges::unique(list).begin(), list.end());
    std::vector<Curve> copies;
    std::ranges::transform(list, std::back_inserter(copies), [](const Curve* curve) { return *curve; });
    return copies;
}

} // namespace hullscope
