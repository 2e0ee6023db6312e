#include "engine/topology/detail/curve_sums.hpp"

#include "engine/core/progress.hpp"

#include <algorithm>

namespace hullscope {

CurveSpan::CurveSpan(CurveList curves, Progress* progress) : curves_(std::move(curves)) {
    for (Index tag = 0; tag < curves_.size(); ++tag) {
        report_progress(progress, "Choosing loops", tag / static_cast<double>(curves_.size()));
        Chain chain = tagged_.reduced(chain_sum({tag}, shifted(curves_[tag]->homology)));
        if (chain.back() >= curves_.size()) {
            tagged_.add(std::move(chain));
        }
    }
}

std::optional<CurveList> CurveSpan::terms_of(const Chain& homology) const {
    CurveList terms;
    for (const Index tag : tagged_.reduced(shifted(homology))) {
        if (tag >= curves_.size()) {
            return std::nullopt;
        }
        terms.push_back(curves_[tag]);
    }
    return terms;
}

Chain CurveSpan::shifted(Chain chain) const {
    std::ranges::for_each(chain, [&](Index& index) { index += static_cast<Index>(curves_.size()); });
    return chain;
}

NearbyCurves::NearbyCurves(const CurveList& curves, Index size) : meeting_(size) {
    constexpr std::size_t few = 12;
    for (const Curve* curve : curves) {
        for (const Index dual_loop : curve->homology) {
            if (meeting_[dual_loop].size() < few) {
                meeting_[dual_loop].push_back(curve);
            }
        }
    }
}

std::optional<CurveList> NearbyCurves::terms_of(const Chain& part, const Curve& whole) const {
    constexpr int most_steps = 3;
    constexpr std::size_t most_curves = 200; // from which to take a further step
    CurveList near{&whole};
    std::vector<Index> dual_loops = chain_sum(part, whole.homology);
    for (int step = 0; step < most_steps && near.size() <= most_curves; ++step) {
        for (const Index dual_loop : dual_loops) {
            near.insert(near.end(), meeting_[dual_loop].begin(), meeting_[dual_loop].end());
        }
        std::ranges::sort(near, is_shorter);
        near.erase(std::ranges::unique(near).begin(), near.end());
        if (std::optional<CurveList> terms = CurveSpan(near, nullptr).terms_of(part)) {
            return terms;
        }
        for (const Curve* curve : near) {
            dual_loops.insert(dual_loops.end(), curve->homology.begin(), curve->homology.end());
        }
        std::ranges::sort(dual_loops);
        dual_loops.erase(std::ranges::unique(dual_loops).begin(), dual_loops.end());
    }
    return std::nullopt;
}

} // namespace hullscope
