#include "engine/hull/detail/direction_map.hpp"

#include <algorithm>
#include <bit>

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/hull/detail/direction_map.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hullscope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t batch = 64;

/// Points after the map. That needs doubles, but from there on floats are fine enough, and twice as many fit a vector.
struct Batch {
    std::array<float, batch> x;
    std::array<float, batch> y;
    std::array<float, batch> z;
};

void map_batch(const AffineMap frame, const double* coordinates, Batch& mapped) {
#if !HWY_HAVE_FLOAT64 // as for WebAssembly, where the compiler vectorises this by itself
    const auto& [first, second, third] = frame.rows;
    for (std::size_t i = 0; i < batch; ++i) {
        const double x = coordinates[3 * i] - frame.center.x;
        const double y = coordinates[3 * i + 1] - frame.center.y;
        const double z = coordinates[3 * i + 2] - frame.center.z;
        mapped.x[i] = static_cast<float>(x * first.x);
        mapped.y[i] = static_cast<float>(x * second.x + y * second.y);
        mapped.z[i] = static_cast<float>(x * third.x + y * third.y + z * third.z);
    }
#else
    const hn::CappedTag<double, 8> tag;
    const hn::Rebind<float, decltype(tag)> narrow;
    for (std::size_t i = 0; i < batch; i += Lanes(tag)) {
        auto x = Zero(tag);
        auto y = x;
        auto z = x;
        LoadInterleaved3(tag, coordinates + 3 * i, x, y, z);
        x = Sub(x, Set(tag, frame.center.x));
        y = Sub(y, Set(tag, frame.center.y));
        z = Sub(z, Set(tag, frame.center.z));
        const auto& [first, second, third] = frame.rows;
        const auto from_x = [&](const Vec3& row) HWY_ATTR { return Mul(x, Set(tag, row.x)); };
        const auto from_xy = [&](const Vec3& row) HWY_ATTR { return Add(from_x(row), Mul(y, Set(tag, row.y))); };
        StoreU(DemoteTo(narrow, from_x(first)), narrow, &mapped.x[i]);
        StoreU(DemoteTo(narrow, from_xy(second)), narrow, &mapped.y[i]);
        StoreU(DemoteTo(narrow, Add(from_xy(third), Mul(z, Set(tag, third.z)))), narrow, &mapped.z[i]);
    }
#endif
}

/// Bit i is set if point i is surely inside. It is not for a NaN or a huge coordinate.
std::uint64_t find_inner(const DirectionMap& map, const Batch& mapped) {
    const hn::CappedTag<float, 8> tag;
    const hn::Rebind<std::int32_t, decltype(tag)> whole;
    const auto count = Set(tag, static_cast<float>(map.cells));
    const auto half = Mul(count, Set(tag, 0.5F));
    const auto last = Sub(count, Set(tag, 1));
    std::uint64_t inner = 0;
    for (std::size_t i = 0; i < batch; i += Lanes(tag)) {
        const auto x = LoadU(tag, &mapped.x[i]);
        const auto y = LoadU(tag, &mapped.y[i]);
        const auto z = LoadU(tag, &mapped.z[i]);
        const auto x_leads = Ge(Abs(x), Max(Abs(y), Abs(z)));
        const auto y_leads = Ge(Abs(y), Abs(z));
        const auto choose = [&](auto if_x, auto if_y, auto if_z)
                                HWY_ATTR { return IfThenElse(x_leads, if_x, IfThenElse(y_leads, if_y, if_z)); };
        const auto lead = choose(x, y, z);
        const auto side =
            Add(choose(Zero(tag), Set(tag, 2), Set(tag, 4)), IfThenElseZero(Lt(lead, Zero(tag)), Set(tag, 1)));
        const auto scale = Div(half, Max(Abs(lead), Set(tag, 1e-10F)));
        const auto cell_of = [&](auto across)
                                 HWY_ATTR { return Floor(Max(Zero(tag), Min(last, Add(Mul(across, scale), half)))); };
        const auto cell = Add(Mul(Add(Mul(side, count), cell_of(choose(y, z, x))), count), cell_of(choose(z, x, y)));

        const auto sound = Lt(Add(Add(Abs(x), Abs(y)), Abs(z)), Set(tag, 1e30F));
        const auto reach = GatherIndex(tag, map.reach.data(), ConvertTo(whole, IfThenElseZero(sound, cell)));
        std::array<std::uint8_t, 8> bits{};
        StoreMaskBits(tag, And(sound, Lt(Abs(lead), reach)), bits.data());
        inner |= std::uint64_t{bits[0]} << i;
    }
    return inner;
}

std::size_t keep_outer(const DirectionMap& map, std::span<const Vec3> points, std::span<Index> kept) {
    static_assert(sizeof(Vec3) == 3 * sizeof(double));
    Batch mapped;
    std::size_t count = 0;
    Index first = 0;
    for (; first + batch <= points.size(); first += batch) {
        const double* ahead = &points[std::min(first + 3 * batch, points.size() - batch)].x;
        for (std::size_t i = 0; i < 3 * batch; i += 8) {
            hwy::Prefetch(ahead + i);
        }
        map_batch(map.frame, &points[first].x, mapped);
        for (std::uint64_t outer = ~find_inner(map, mapped); outer != 0; outer &= outer - 1) {
            kept[count++] = first + std::countr_zero(outer);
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
