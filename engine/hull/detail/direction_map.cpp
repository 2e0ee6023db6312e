#include "engine/hull/detail/direction_map.hpp"

#include <algorithm>
#include <limits>

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/hull/detail/direction_map.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hullscope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t batch = 64;

/// For `batch` points: the cell of each, and its largest mapped coordinate, which is infinite for a bad point.
void locate(const DirectionMap& map, const double* coordinates, std::int32_t* cells, double* sizes) {
    const hn::CappedTag<double, 8> tag;
    const hn::Rebind<std::int32_t, decltype(tag)> whole;
    const AffineMap frame = map.frame;
    const auto count = Set(tag, map.cells);
    const auto half = Set(tag, map.cells / 2.0);
    const auto last = Set(tag, map.cells - 1);
    for (std::size_t i = 0; i < batch; i += Lanes(tag)) {
        auto px = Zero(tag);
        auto py = px;
        auto pz = px;
        LoadInterleaved3(tag, coordinates + 3 * i, px, py, pz);
        px = Sub(px, Set(tag, frame.center.x));
        py = Sub(py, Set(tag, frame.center.y));
        pz = Sub(pz, Set(tag, frame.center.z));
        const auto along = [&](const Vec3& row) HWY_ATTR {
            return Add(Add(Mul(px, Set(tag, row.x)), Mul(py, Set(tag, row.y))), Mul(pz, Set(tag, row.z)));
        };
        const auto x = along(frame.rows[0]);
        const auto y = along(frame.rows[1]);
        const auto z = along(frame.rows[2]);

        const auto x_leads = Ge(Abs(x), Max(Abs(y), Abs(z)));
        const auto y_leads = Ge(Abs(y), Abs(z));
        const auto choose = [&](auto if_x, auto if_y, auto if_z)
                                HWY_ATTR { return IfThenElse(x_leads, if_x, IfThenElse(y_leads, if_y, if_z)); };
        const auto lead = choose(x, y, z);
        const auto side =
            Add(choose(Zero(tag), Set(tag, 2), Set(tag, 4)), IfThenElseZero(Lt(lead, Zero(tag)), Set(tag, 1)));
        const auto scale = Div(half, Max(Abs(lead), Set(tag, 1e-100)));
        const auto cell_of = [&](auto across)
                                 HWY_ATTR { return Floor(Max(Zero(tag), Min(last, Add(Mul(across, scale), half)))); };
        const auto cell = Add(Mul(Add(Mul(side, count), cell_of(choose(y, z, x))), count), cell_of(choose(z, x, y)));

        const auto sound = Lt(Add(Add(Abs(x), Abs(y)), Abs(z)), Set(tag, 1e100));
        StoreU(DemoteTo(whole, IfThenElseZero(sound, cell)), whole, cells + i);
        StoreU(IfThenElse(sound, Abs(lead), Set(tag, std::numeric_limits<double>::infinity())), tag, sizes + i);
    }
}

std::size_t keep_outer(const DirectionMap& map, std::span<const Vec3> points, std::span<Index> kept) {
    static_assert(sizeof(Vec3) == 3 * sizeof(double));
    std::array<std::int32_t, batch> cells;
    std::array<double, batch> sizes;
    const double* reach = map.reach.data();
    std::size_t count = 0;
    Index first = 0;
    for (; first + batch <= points.size(); first += batch) {
        locate(map, &points[first].x, cells.data(), sizes.data());
        for (Index i = 0; i < batch; ++i) {
            kept[count] = first + i;
            count += sizes[i] < reach[cells[i]] ? 0 : 1;
        }
    }
    for (; first < points.size(); ++first) {
        kept[count++] = first;
    }
    return count;
}

} // namespace hullscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hullscope {

HWY_EXPORT(keep_outer);

std::size_t keep_outer_points(const DirectionMap& map, std::span<const Vec3> points, std::span<Index> kept) {
    return HWY_DYNAMIC_DISPATCH(keep_outer)(map, points, kept);
}

} // namespace hullscope
#endif
