#include "engine/mesh/generate.hpp"

#include "engine/core/portable_math.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <unordered_map>

namespace hullscope {
namespace {

constexpr double turn = 2 * std::numbers::pi;

Vec3 turned(const Vec3& point, const Vec3& unit_axis, double radians) {
    const Vec3 along = unit_axis * dot(unit_axis, point);
    return along + (point - along) * portable::cos(radians) + cross(unit_axis, point) * portable::sin(radians);
}

void add_quad(Soup& soup, Index a, Index b, Index c, Index d) {
    soup.triangles.push_back({a, b, c});
    soup.triangles.push_back({a, c, d});
}

} // namespace

Soup make_grid(const std::function<Vec3(double, double)>& surface, Index u_steps, Index v_steps, Seam u_seam,
               Seam v_seam) {
    const Index rows = u_steps + (u_seam == Seam::open ? 1 : 0);
    const Index columns = v_steps + (v_seam == Seam::open ? 1 : 0);
    Soup soup;
    for (Index i = 0; i < rows; ++i) {
        for (Index j = 0; j < columns; ++j) {
            soup.positions.push_back(surface(static_cast<double>(i) / u_steps, static_cast<double>(j) / v_steps));
        }
    }
    const auto at = [&](Index i, Index j) {
        return i % rows * columns + (i == rows && u_seam == Seam::reversed ? v_steps - j : j) % columns;
    };
    for (Index i = 0; i < u_steps; ++i) {
        for (Index j = 0; j < v_steps; ++j) {
            add_quad(soup, at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1));
        }
    }
    return soup;
}

Soup make_box(const Vec3& min, const Vec3& max) {
    Soup soup;
    for (unsigned i = 0; i < 8; ++i) {
        soup.positions.emplace_back(i & 1U ? max.x : min.x, i & 2U ? max.y : min.y, i & 4U ? max.z : min.z);
    }
    constexpr std::array<std::array<Index, 4>, 6> sides{
        {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
    for (const auto& [a, b, c, d] : sides) {
        add_quad(soup, a, b, c, d);
    }
    return soup;
}

Soup make_sphere(double radius, int subdivisions) {
    // Two poles, and between them a zigzag of ten vertices.
    Soup soup;
    for (Index i = 0; i < 10; ++i) {
        const bool upper = i % 2 == 0;
        const Index next = (i + 1) % 10;
        const Index after = (i + 2) % 10;
        soup.positions.emplace_back(portable::sin(turn * i / 10), upper ? 0.5 : -0.5, portable::cos(turn * i / 10));
        soup.triangles.push_back(upper ? Triangle{i, next, after} : Triangle{i, after, next});
        soup.triangles.push_back(upper ? Triangle{i, after, 10} : Triangle{after, i, 11});
    }
    soup.positions.emplace_back(0, 1, 0);
    soup.positions.emplace_back(0, -1, 0);
    const auto project = [&](const Vec3& point) { return normalize(point) * radius; };
    soup = transformed(std::move(soup), project);
    for (int level = 0; level < subdivisions; ++level) {
        soup = transformed(subdivided(std::move(soup)), project);
    }
    return soup;
}

Soup make_torus(double major_radius, double minor_radius, Index around, Index across) {
    const auto surface = [&](double u, double v) {
        const double radius = major_radius + minor_radius * portable::cos(turn * v);
        return Vec3{radius * portable::sin(turn * u), minor_radius * portable::sin(turn * v),
                    radius * portable::cos(turn * u)};
    };
    return make_grid(surface, around, across, Seam::joined, Seam::joined);
}

Soup make_tube(const std::function<Vec3(double)>& curve, double radius, Index along, Index across) {
    const auto tangent = [&](double t) { return normalize(curve(t + 0.1 / along) - curve(t - 0.1 / along)); };
    // Carry a normal around the curve, then spread the twist that it comes back with over the whole length.
    const Vec3 start = tangent(0);
    std::vector<Vec3> normals{normalize(cross(start, std::abs(start.x) < 0.5 ? Vec3{1, 0, 0} : Vec3{0, 1, 0}))};
    for (Index i = 1; i <= along; ++i) {
        const Vec3 ahead = tangent(static_cast<double>(i) / along);
        normals.push_back(normalize(normals.back() - ahead * dot(ahead, normals.back())));
    }
    const double twist =
        portable::atan2(dot(cross(normals.back(), normals[0]), start), dot(normals.back(), normals[0]));
    const auto surface = [&](double u, double v) {
        return curve(u) + radius * turned(normals[std::lround(u * along)], tangent(u), twist * u - turn * v);
    };
    return make_grid(surface, along, across, Seam::joined, Seam::joined);
}

Soup make_lathe(std::span<const Vec2> profile, Index around) {
    const auto steps = static_cast<Index>(profile.size() - 1);
    const auto surface = [&](double u, double v) {
        const Vec2 point = profile[std::lround(v * steps)];
        return Vec3{point.x * portable::sin(turn * u), point.y, point.x * portable::cos(turn * u)};
    };
    Soup soup = make_grid(surface, around, steps, Seam::joined);
    std::erase_if(soup.triangles, [&](const Triangle& t) {
        const std::vector<Vec3>& at = soup.positions;
        return at[t[0]] == at[t[1]] || at[t[1]] == at[t[2]] || at[t[2]] == at[t[0]];
    });
    return soup;
}

Soup subdivided(Soup soup) {
    std::unordered_map<std::uint64_t, Index> midpoints;
    const auto midpoint = [&](Index a, Index b) {
        const auto [entry, is_new] = midpoints.try_emplace(std::uint64_t{std::min(a, b)} << 32 | std::max(a, b),
                                                           static_cast<Index>(soup.positions.size()));
        if (is_new) {
            soup.positions.push_back((soup.positions[a] + soup.positions[b]) / 2.0);
        }
        return entry->second;
    };
    const auto quarter = [](auto& triples, auto middle) {
        std::remove_reference_t<decltype(triples)> result;
        for (const auto& [a, b, c] : triples) {
            const auto ab = middle(a, b);
            const auto bc = middle(b, c);
            const auto ca = middle(c, a);
            result.insert(result.end(), {{a, ab, ca}, {ab, b, bc}, {ca, bc, c}, {ab, bc, ca}});
        }
        triples = std::move(result);
    };
    quarter(soup.triangles, midpoint);
    quarter(soup.uvs, [](const glm::vec2& a, const glm::vec2& b) { return (a + b) / 2.0F; });
    for (Part& part : soup.parts) {
        part.first_triangle *= 4;
        part.triangle_count *= 4;
    }
    return soup;
}

Soup transformed(Soup soup, const std::function<Vec3(const Vec3&)>& move) {
    std::ranges::transform(soup.positions, soup.positions.begin(), move);
    return soup;
}

Soup translated(Soup soup, const Vec3& offset) {
    return transformed(std::move(soup), [&](const Vec3& point) { return point + offset; });
}

Soup rotated(Soup soup, const Vec3& axis, double radians) {
    return transformed(std::move(soup), [&](const Vec3& point) { return turned(point, normalize(axis), radians); });
}

void append(Soup& soup, const Soup& piece, std::string name, Index material) {
    const auto first_triangle = static_cast<Index>(soup.triangles.size());
    if (soup.parts.empty() && first_triangle > 0) {
        soup.parts.push_back({.triangle_count = first_triangle});
    }
    soup.parts.push_back({std::move(name), first_triangle, static_cast<Index>(piece.triangles.size()), material});
    const auto base = static_cast<Index>(soup.positions.size());
    soup.positions.insert(soup.positions.end(), piece.positions.begin(), piece.positions.end());
    for (const auto& [a, b, c] : piece.triangles) {
        soup.triangles.push_back({base + a, base + b, base + c});
    }
}

} // namespace hullscope
