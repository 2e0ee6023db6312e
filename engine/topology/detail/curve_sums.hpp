// Writes a homology class as a sum of known curves.
#pragma once

#include "engine/topology/detail/curve_search.hpp"

#include <optional>

namespace hullscope {

using CurveList = std::vector<const Curve*>;

/// The classes that are sums of some curves.
class CurveSpan {
public:
    /// A curve that is a sum of earlier ones is never used.
    CurveSpan(CurveList curves, Progress* progress);

    /// The curves that add up to `homology`, if any do.
    [[nodiscard]] std::optional<CurveList> terms_of(const Chain& homology) const;

private:
    /// Moved up to make room for one index a curve, which records that elimination has added that curve.
    [[nodiscard]] Chain shifted(Chain chain) const;

    CurveList curves_;
    Basis tagged_;
};

/// In one basis for the whole surface, a short curve that was left out may be the sum of a great many. So this looks
/// among all curves, but only near the class.
class NearbyCurves {
public:
    /// `curves` are shortest first, and their classes have indices below `size`.
    NearbyCurves(const CurveList& curves, Index size);

    /// Short curves that add up to `part`, which is the handle or tunnel part of `whole`, if there are any near it.
    [[nodiscard]] std::optional<CurveList> terms_of(const Chain& part, const Curve& whole) const;

private:
    std::vector<CurveList> meeting_; ///< For each dual loop, the shortest few that meet it.
};

} // namespace hullscope
