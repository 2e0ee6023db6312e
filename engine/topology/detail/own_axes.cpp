// Each stage improves on the last by Jacobi's rotations, and leaves alone what it cannot decide: a square has no
// principal axes, and a ball no right angles.
#include "engine/topology/detail/own_axes.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <complex>
#include <span>
#include <tuple>

namespace hullscope {
namespace {

/// By the first vertices that are far from the centre and from each other. Their order is kept by any turn.
glm::dmat3 axes_by_vertex_order(const Mesh& mesh, const Sphere& bounds) {
    const auto first_long = [&](const Vec3& across) {
        const auto offset = [&](const Vec3& position) {
            const Vec3 spoke = (position - bounds.center) * (1 / bounds.radius);
            return spoke - across * dot(spoke, across);
        };
        double longest = 0;
        for (const Vec3& position : mesh.positions) {
            longest = std::max(longest, dot(offset(position), offset(position)));
        }
        const auto found = std::ranges::find_if(mesh.positions, [&](const Vec3& position) {
            return dot(offset(position), offset(position)) >= 0.377 * longest; // no ratio that a model is built on
        });
        return longest > 1e-12 ? normalize(offset(*found)) : Vec3(0);
    };
    const Vec3 x = first_long(Vec3(0));
    const Vec3 y = first_long(x);
    return y == Vec3(0) ? glm::dmat3(1) : glm::dmat3(x, y, cross(x, y));
}

/// Takes about `wanted` triangles of a large mesh. It is odd, so as to take both halves of quads.
std::size_t stride_for(const Mesh& mesh, std::size_t wanted) {
    return mesh.triangles.size() / wanted | 1;
}

/// The covariance of the surface, which subdividing does not change, scaled to a trace of 1.
glm::dmat3 surface_covariance(const Mesh& mesh, const Sphere& bounds) {
    glm::dmat3 second(0);
    Vec3 first{0};
    double total = 0;
    const double scale = 1 / bounds.radius;
    for (std::size_t number = 0; number < mesh.triangles.size(); number += stride_for(mesh, 100'000)) {
        const Triangle& triangle = mesh.triangles[number];
        const Vec3 a = (mesh.positions[triangle[0]] - bounds.center) * scale;
        const Vec3 b = (mesh.positions[triangle[1]] - bounds.center) * scale;
        const Vec3 c = (mesh.positions[triangle[2]] - bounds.center) * scale;
        const Vec3 sum = a + b + c;
        const double weight = length(cross(b - a, c - a));
        for (int axis = 0; axis < 3; ++axis) {
            second[axis] += (a * a[axis] + b * b[axis] + c * c[axis] + sum * sum[axis]) * weight;
        }
        first += sum * weight;
        total += weight;
    }
    const Vec3 mean = first / (3 * total);
    const glm::dmat3 covariance = second / (12 * total) - glm::outerProduct(mean, mean);
    const double trace = covariance[0][0] + covariance[1][1] + covariance[2][2];
    return trace > 0 ? covariance / trace : glm::dmat3(0);
}

/// Turns each pair of axes by `angle_for(u, v)` in its plane, until none needs it.
glm::dmat3 settled(glm::dmat3 axes, auto angle_for) {
    for (int step = 0, at_rest = 0; step < 60 && at_rest < 3; ++step) {
        Vec3& u = axes[step % 3];
        Vec3& v = axes[(step + 1) % 3];
        const double angle = angle_for(u, v);
        std::tie(u, v) =
            std::pair(u * std::cos(angle) + v * std::sin(angle), v * std::cos(angle) - u * std::sin(angle));
        at_rest = std::abs(angle) < 1e-9 ? at_rest + 1 : 0;
    }
    return axes;
}

/// The angle at which a harmonic of that order peaks. Of two that are equally near, rounding must not choose.
double peak_of(std::complex<double> harmonic, int order) {
    constexpr double bias = 0.0123;
    return (std::arg(harmonic * std::polar(1.0, -bias)) + bias) / order;
}

/// The sides at the right-angled corners of some thousands of triangles, in radii.
std::vector<Vec3> square_sides(const Mesh& mesh, double radius) {
    std::vector<Vec3> sides;
    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); triangle += stride_for(mesh, 4000)) {
        const std::array<Vec3, 3> p = mesh.corners(triangle);
        for (std::size_t k = 0; k < 3; ++k) {
            const Vec3 a = (p[(k + 1) % 3] - p[k]) / radius;
            const Vec3 b = (p[(k + 2) % 3] - p[k]) / radius;
            if (std::abs(dot(a, b)) < 0.01 * length(a) * length(b)) {
                sides.insert(sides.end(), {a, b});
            }
        }
    }
    return sides;
}

double angle_to_square_up(std::span<const Vec3> sides, const Vec3& u, const Vec3& v) {
    std::complex<double> harmonic;
    double total = 0;
    for (const Vec3& side : sides) {
        const std::complex<double> way = std::complex(dot(side, u), dot(side, v)) / length(side);
        harmonic += length(side) * (way * way) * (way * way);
        total += length(side) * std::norm(way * way);
    }
    return std::abs(harmonic) > 0.3 * total ? peak_of(harmonic, 4) : 0;
}

} // namespace

glm::dmat3 own_axes(const Mesh& mesh, const Sphere& bounds) {
    const glm::dmat3 covariance = surface_covariance(mesh, bounds);
    const auto spread = [&](const Vec3& axis) { return dot(axis, covariance * axis); };
    const glm::dmat3 principal = settled(axes_by_vertex_order(mesh, bounds), [&](const Vec3& u, const Vec3& v) {
        const std::complex harmonic(spread(u) - spread(v), 2 * dot(u, covariance * v));
        return std::abs(harmonic) > 1e-3 ? peak_of(harmonic.real() < 0 ? -harmonic : harmonic, 2) : 0;
    });
    const std::vector<Vec3> sides = square_sides(mesh, bounds.radius);
    glm::dmat3 axes = settled(principal, [&](const Vec3& u, const Vec3& v) { return angle_to_square_up(sides, u, v); });
    for (const int axis : {0, 1, 0}) {
        if (spread(axes[axis + 1]) > spread(axes[axis]) + 1e-3) {
            std::swap(axes[axis], axes[axis + 1]);
        }
    }
    return axes;
}

} // namespace hullscope
