#include "engine/hull/detail/point_block.hpp"

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/hull/detail/point_block.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hullscope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

BlockMasks first_planes(const PointBlock& block, std::span<const FacePlane> planes, BlockHits& hits) {
    const hn::CappedTag<double, PointBlock::capacity> tag;
    const auto bits_of = [&](auto mask) HWY_ATTR {
        std::array<std::uint8_t, 8> bytes{};
        StoreMaskBits(tag, mask, bytes.data());
        return unsigned{bytes[0]};
    };
    BlockMasks masks{0, 0};
    for (std::size_t lane = 0; lane < block.count; lane += Lanes(tag)) {
        const auto x = Load(tag, &block.x[lane]);
        const auto y = Load(tag, &block.y[lane]);
        const auto z = Load(tag, &block.z[lane]);
        auto number = Set(tag, static_cast<double>(planes.size()));
        auto first = number;
        auto first_height = Zero(tag);
        auto first_error = Zero(tag);
        for (std::size_t i = planes.size(); i-- > 0;) {
            const FacePlane& plane = planes[i];
            const auto across = Add(Mul(Set(tag, plane.normal.x), x), Mul(Set(tag, plane.normal.y), y));
            const auto height = Sub(Add(across, Mul(Set(tag, plane.normal.z), z)), Set(tag, plane.offset));
            const auto error = Set(tag, plane.error);
            const auto hit = Ge(height, Neg(error));
            number = Sub(number, Set(tag, 1));
            first = IfThenElse(hit, number, first);
            first_height = IfThenElse(hit, height, first_height);
            first_error = IfThenElse(hit, error, first_error);
        }
        Store(first, tag, &hits.plane[lane]);
        Store(first_height, tag, &hits.height[lane]);
        masks.hit |= bits_of(Gt(first_error, Zero(tag))) << lane;
        masks.surely_in_front |= bits_of(Gt(first_height, first_error)) << lane;
    }
    return masks;
}

} // namespace hullscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hullscope {

HWY_EXPORT(first_planes);

BlockMasks find_first_planes(const PointBlock& block, std::span<const FacePlane> planes, BlockHits& hits) {
    return HWY_DYNAMIC_DISPATCH(first_planes)(block, planes, hits);
}

} // namespace hullscope
#endif
