#include "engine/hull/detail/point_block.hpp"

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/hull/detail/point_block.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hullscope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void first_planes(const PointBlock& block, std::span<const FacePlane> planes, BlockHits& hits) {
    const hn::CappedTag<double, PointBlock::capacity> tag;
    for (std::size_t lane = 0; lane < block.count; lane += Lanes(tag)) {
        const auto x = Load(tag, &block.x[lane]);
        const auto y = Load(tag, &block.y[lane]);
        const auto z = Load(tag, &block.z[lane]);
        auto number = Set(tag, static_cast<double>(planes.size()));
        auto first = number;
        auto first_height = Zero(tag);
        for (std::size_t i = planes.size(); i-- > 0;) {
            const FacePlane& plane = planes[i];
            const auto across = Add(Mul(Set(tag, plane.normal.x), x), Mul(Set(tag, plane.normal.y), y));
            const auto height = Sub(Add(across, Mul(Set(tag, plane.normal.z), z)), Set(tag, plane.offset));
            const auto hit = Ge(height, Set(tag, -plane.error));
            number = Sub(number, Set(tag, 1));
            first = IfThenElse(hit, number, first);
            first_height = IfThenElse(hit, height, first_height);
        }
        Store(first, tag, &hits.plane[lane]);
        Store(first_height, tag, &hits.height[lane]);
    }
}

} // namespace hullscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hullscope {

HWY_EXPORT(first_planes);

void find_first_planes(const PointBlock& block, std::span<const FacePlane> planes, BlockHits& hits) {
    HWY_DYNAMIC_DISPATCH(first_planes)(block, planes, hits);
}

} // namespace hullscope
#endif
