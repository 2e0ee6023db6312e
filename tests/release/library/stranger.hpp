// What the parts of the stranger's program share. It runs in tests/release/files.
#pragma once

// What was released may be deprecated, but must go on working.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#include "engine/core/vec.hpp"

#include <cmath>
#include <vector>

/// Prints the condition, and makes the program fail, unless it holds.
#define EXPECT(...) expect((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
void expect(bool holds, const char* condition, const char* file, int line);

inline bool near(double a, double b, double tolerance = 1e-9) {
    return std::abs(a - b) <= tolerance;
}

inline bool near(const hullscope::Vec3& a, const hullscope::Vec3& b, double tolerance = 1e-9) {
    return glm::distance(a, b) <= tolerance;
}

template <class Exception, class Call>
bool throws(Call call) {
    try {
        call();
    } catch (const Exception&) {
        return true;
    }
    return false;
}

/// The corners of the cube from −1 to 1, and then its centre.
inline std::vector<hullscope::Vec3> cube_points() {
    return {{-1, -1, -1}, {1, -1, -1}, {-1, 1, -1}, {1, 1, -1}, {-1, -1, 1},
            {1, -1, 1},   {-1, 1, 1},  {1, 1, 1},   {0, 0, 0}};
}

void use_meshes();
void use_hulls();
void use_collision();
void use_reports();
