// Seeded random numbers that are the same with every standard library, which those of <random>'s distributions are
// not. The generator is SplitMix64 (Steele, Lea and Flood, 2014).
#pragma once

#include "engine/core/portable_math.hpp"
#include "engine/core/vec.hpp"

#include <cmath>

namespace hullscope {

class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t bits() {
        std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    /// From 0 to `count` − 1.
    Index below(std::size_t count) { return static_cast<Index>(((bits() >> 32) * count) >> 32); }

    double uniform(double low = 0, double high = 1) {
        return low + (high - low) * static_cast<double>(bits() >> 11) * 0x1p-53;
    }

    /// In the cube from −1 to 1.
    Vec3 in_cube() { return Vec3{uniform(-1, 1), uniform(-1, 1), uniform(-1, 1)}; }

    Vec3 in_ball() {
        Vec3 point = in_cube();
        while (dot(point, point) > 1) {
            point = in_cube();
        }
        return point;
    }

    Vec3 on_sphere() { return normalize(in_ball()); }

    /// Normally distributed, with mean 0 and deviation 1.
    double gauss() {
        const double radius = std::sqrt(-2 * portable::log(1 - uniform()));
        return radius * portable::cos(uniform(0, 6.283185307179586));
    }

private:
    std::uint64_t state_;
};

} // namespace hullscope
